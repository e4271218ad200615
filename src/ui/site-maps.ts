// The maps that are served beside the page.
import { GENERATED_MAP, type GameSetup } from '../save/format/setup.ts';
import type { MapIndex, SiteMenu } from '../save/map-archive.ts';
import { TROUBLE_TEXT } from '../text/title.ts';
import { type MapFiles, withTextFile } from '../tiled/files.ts';
import { readArchived, siteManifest } from './archived-maps.ts';
import { type Fetched, fetched } from './authoring/fetched.ts';
import { exportedAdventure } from './exported.ts';

export type { SiteMenu };

const FOLDER = 'maps/';

/** A map and where its files come from. */
export interface MapSource {
  /** Tells a designer's files from any others of the same name. The site's own have none. */
  readonly id?: string;
  /** What saves call it: for a map of the site, its path in maps/ without its extension. */
  readonly name: string;
  readonly path: string;
  readonly files: MapFiles & Partial<Fetched>;
  readonly setup?: GameSetup;
  /** The ending's, for a dropped export. */
  readonly credits?: readonly string[];
  /** Set for a zip or an export, which is for a player and not for its designer. An export has its own title. */
  readonly shared?: { readonly title?: string; readonly picture?: Blob; readonly isExport?: true };
}

export function nameOf(path: string): string {
  return path.replace(/\.[^./]*$/, '');
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** What saves call a map that is not one of the site's, so that it is never taken for one. */
export function ownName(path: string): string {
  return `./${nameOf(path)}`;
}

export function projectsAmong(paths: readonly string[]): string[] {
  return paths.filter((path) => path.endsWith('.tiled-project'));
}

/** The `.tiled-project` in the map's folder, or the nearest above it. */
export function nearestProject(projects: readonly string[], map: string): string | undefined {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  return projects
    .toSorted()
    .sort((a, b) => folderOf(b).length - folderOf(a).length)
    .find((project) => map.startsWith(folderOf(project)));
}

export async function siteIndex(): Promise<MapIndex> {
  const manifest = siteManifest();
  if (manifest) return manifest;
  const response = await fetch(`${FOLDER}index.json`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(TROUBLE_TEXT.noIndex(response.status));
  return (await response.json()) as MapIndex;
}

/** All that is in maps/, by paths that begin with that folder. */
export function siteMapFiles(index: MapIndex): MapSource['files'] {
  const manifest = siteManifest();
  const projects = index.projects.map((project) => FOLDER + project);
  return {
    ...(manifest
      ? { read: (path: string) => readArchived(manifest, path.slice(FOLDER.length)) }
      : fetched((path) => path.split('/').map(encodeURIComponent).join('/'))),
    findProject: (map) => Promise.resolve(nearestProject(projects, map)),
  };
}

export async function siteSource(name: string): Promise<MapSource> {
  if (name.startsWith('./')) throw new Error(TROUBLE_TEXT.notOurMap(name));
  const [index, exported] = [await siteIndex(), exportedAdventure()];
  const listed = index.maps.find((map) => nameOf(map) === name || map === name);
  if (listed === undefined) throw new Error(TROUBLE_TEXT.noSuchMap(name));
  const files = siteMapFiles(index);
  return exported
    ? { name: listed, path: FOLDER + exported.map, files }
    : { name: nameOf(listed), path: FOLDER + listed, files };
}

/** It uses the site's tilesets, but no project, whose defaults could make one seed differ between machines. */
export async function generatedSource(text: string): Promise<MapSource> {
  const [{ read }, path] = [siteMapFiles(await siteIndex()), `${FOLDER}${GENERATED_MAP}.tmj`];
  return { name: GENERATED_MAP, path, files: withTextFile({ read }, path, text) };
}

export async function siteMenu(): Promise<SiteMenu> {
  return (
    siteManifest()?.menu ??
    fetch(`${FOLDER}game.json`, { cache: 'no-cache' })
      .then((response) => response.json() as Promise<SiteMenu>)
      .catch(() => ({}))
  );
}
