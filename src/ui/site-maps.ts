// The maps that are served beside the page.
import type { MapFiles } from '../tiled/files.ts';

/** `maps/index.json`, which stands in for the folder listing that a static host cannot give. Paths are within maps/. */
export interface MapIndex {
  readonly maps: readonly string[];
  readonly projects: readonly string[];
}

const FOLDER = 'maps/';

async function read(path: string): Promise<Uint8Array | undefined> {
  const response = await fetch(path.split('/').map(encodeURIComponent).join('/'), { cache: 'no-cache' });
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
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

/** The file of a map that is named by its path in maps/, without its extension. */
export function pathOf(index: MapIndex, name: string): string | undefined {
  const path = index.maps.find((map) => nameOf(map) === name || map === name);
  return path === undefined ? undefined : FOLDER + path;
}

export function siteFiles(index: MapIndex): MapFiles {
  const projects = index.projects.map((path) => FOLDER + path).sort((a, b) => b.length - a.length);
  return {
    read,
    findProject: (map) =>
      Promise.resolve(
        projects.find((project) => map.startsWith(project.slice(0, project.lastIndexOf('/') + 1))),
      ),
  };
}

/** A map and where its files come from. */
export interface MapSource {
  /** What saves call it: for a map of the site, its path in maps/ without its extension. */
  readonly name: string;
  readonly path: string;
  readonly files: MapFiles;
}

export async function siteSource(name: string): Promise<MapSource> {
  const index = await siteIndex();
  const path = pathOf(index, name);
  if (path === undefined) throw new Error(`There is no map named "${name}" in maps/.`);
  return { name: nameOf(path.slice(FOLDER.length)), path, files: siteFiles(index) };
}

/** `maps/game.json`: the maps that the title screen starts. */
export async function siteMenu(): Promise<{ readonly campaign?: string; readonly skirmish?: string }> {
  const response = await fetch(`${FOLDER}game.json`, { cache: 'no-cache' });
  return response.ok ? ((await response.json()) as object) : {};
}
