// The maps that are served beside the page.
import type { MapFiles } from '../tiled/files.ts';
import { type Fetched, fetched } from './authoring/fetched.ts';

/** `maps/index.json`, which stands in for the folder listing that a static host cannot give. Paths are within maps/. */
export interface MapIndex {
  readonly maps: readonly string[];
  readonly projects: readonly string[];
}

const FOLDER = 'maps/';

/** A map and where its files come from. */
export interface MapSource {
  /** Tells a designer's files from any others of the same name. The site's own have none. */
  readonly id?: string;
  /** What saves call it: for a map of the site, its path in maps/ without its extension. */
  readonly name: string;
  readonly path: string;
  readonly files: MapFiles & Partial<Fetched>;
}

export async function siteIndex(): Promise<MapIndex> {
  const response = await fetch(`${FOLDER}index.json`, { cache: 'no-cache' });
  if (!response.ok)
    throw new Error(`${FOLDER}index.json, the list of maps, could not be loaded (${response.status}).`);
  return (await response.json()) as MapIndex;
}

export function nameOf(path: string): string {
  return path.replace(/\.[^./]*$/, '');
}

/** What saves call a map that is not one of the site's, so that it is never taken for one. */
export function ownName(path: string): string {
  return `./${nameOf(path)}`;
}

/** The `.tiled-project` in the map's folder, or the nearest above it. */
export function nearestProject(projects: readonly string[], map: string): string | undefined {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  return projects
    .toSorted()
    .sort((a, b) => folderOf(b).length - folderOf(a).length)
    .find((project) => map.startsWith(folderOf(project)));
}

export async function siteSource(name: string): Promise<MapSource> {
  if (name.startsWith('./'))
    throw new Error(
      `"${name}" is not one of the game's maps. Drop it on this page first, or serve it with long-odds play.`,
    );
  const index = await siteIndex();
  const path = index.maps.find((map) => nameOf(map) === name || map === name);
  if (path === undefined) throw new Error(`There is no map named "${name}" in maps/.`);
  const projects = index.projects.map((project) => FOLDER + project);
  const files = {
    ...fetched((file) => file.split('/').map(encodeURIComponent).join('/')),
    findProject: (map: string) => Promise.resolve(nearestProject(projects, map)),
  };
  return { name: nameOf(path), path: FOLDER + path, files };
}

/** `maps/game.json`: the maps that the title screen starts. */
export type SiteMenu = Partial<Record<'campaign' | 'skirmish' | 'range', string>>;

export function siteMenu(): Promise<SiteMenu> {
  return fetch(`${FOLDER}game.json`, { cache: 'no-cache' })
    .then((response) => response.json() as Promise<SiteMenu>)
    .catch(() => ({}));
}
