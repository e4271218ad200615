// A folder of pieces with its tables. A setting's pieces are read when it is first needed, and then kept.
import { suggestion } from '../../content/near-miss.ts';
import type { LoadedPack } from '../../level/load-pack.ts';
import { resolvePath, type MapFiles, type ReadFile } from '../../tiled/files.ts';
import { MapError, quoted } from '../../tiled/problems.ts';
import { loadJobTables, type JobSetting, type JobTables } from '../tables.ts';
import { loadPalette, type Palette } from './palette.ts';
import type { MapPiece } from './piece.ts';
import { readPiece } from './read-piece.ts';

export const TABLES_FILE = 'jobs.yaml';
const COMMON_FOLDER = 'common';
export const MAP_ENDING = /\.tm[jx]$/i;

/** All that the maps of one setting are made from. */
export interface PieceSet {
  readonly palette: Palette;
  readonly setting: JobSetting;
  /** Its own, and its extras. */
  readonly pieces: readonly MapPiece[];
  /** One that the tables name. */
  readonly common: (name: string) => MapPiece;
  /** The bit that stands for a terrain in a piece's corners. */
  readonly terrainBit: (name: string) => number;
}

export interface PieceLibrary {
  readonly folder: string;
  readonly tables: JobTables;
  /** The path of the pack that its maps name. */
  readonly pack?: string;
  /** The source that it was opened on, reading each file once. */
  readonly files: MapFiles;
  readonly setOf: (setting: string) => Promise<PieceSet>;
}

function cached<T>(make: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    // A fetch that failed may work the next time.
    value.catch(() => known.delete(key));
    return value;
  };
}

/** Throws for any piece that cannot be used, without waiting for a map that needs it. */
export async function readAllPieces({ tables, setOf }: PieceLibrary): Promise<void> {
  for (const setting of Object.keys(tables.settings)) await setOf(setting);
}

/** `paths` are those of the files in `folder`, from there, in any order. What is wrong is thrown, naming its file. */
export async function openPieces(
  source: MapFiles,
  folder: string,
  paths: readonly string[],
  pack?: Pick<LoadedPack, 'path' | 'content'>,
): Promise<PieceLibrary> {
  const read: ReadFile = cached(source.read);
  const tablesPath = `${folder}/${TABLES_FILE}`;
  const tables = await loadJobTables(tablesPath, read, pack?.content);
  const tilesets = tables.tilesets.map((written) => resolvePath(tablesPath, written));
  const paletteOnce = cached(() => loadPalette(tilesets, read));
  const pieceAt = cached(async (path) => readPiece(`${folder}/${path}`, read, await paletteOnce('')));
  const mapsIn = (inner: string): string[] =>
    paths
      .filter((path) => path.startsWith(`${inner}/`) && !path.includes('/.') && MAP_ENDING.test(path))
      .sort();
  const commonPaths = new Map(
    mapsIn(COMMON_FOLDER).map((path) => [path.slice(COMMON_FOLDER.length + 1).replace(MAP_ENDING, ''), path]),
  );

  async function setOf(name: string): Promise<PieceSet> {
    const setting = tables.settings[name];
    if (!setting) throw new MapError(tablesPath, `there is no setting ${quoted(name)}.`);
    const lacking = (what: string, typed: string, known: string[]): never => {
      const where = `${tablesPath}, setting ${quoted(name)}`;
      throw new MapError(where, `there is no ${what} ${quoted(typed)}. ${suggestion(typed, known)}`);
    };
    const { decals, crossings, extras, trees, undergrowth, cover, roadblocks, lamp } = setting;
    const named = [
      tables.alarm,
      decals,
      lamp,
      crossings,
      extras,
      trees,
      undergrowth,
      cover,
      roadblocks,
    ].flat();
    const namedPaths = named.map(
      (one) => commonPaths.get(one) ?? lacking('common piece', one, [...commonPaths.keys()]),
    );
    const [palette, own, shared] = await Promise.all([
      paletteOnce(''),
      Promise.all(mapsIn(name).map(pieceAt)),
      Promise.all(namedPaths.map(pieceAt)),
    ]);
    if (!own.some(({ area }) => area))
      throw new MapError(`${folder}/${name}`, 'a setting needs a piece with an Objective in its folder.');
    const common = (one: string): MapPiece => shared[named.indexOf(one)]!;
    const terrains = palette.terrains.map((terrain) => terrain.name);
    const terrainBit = (one: string): number =>
      terrains.includes(one) ? 1 << terrains.indexOf(one) : lacking('terrain', one, terrains);
    return { palette, setting, pieces: [...own, ...extras.map(common)], common, terrainBit };
  }

  return { folder, tables, pack: pack?.path, files: { ...source, read }, setOf: cached(setOf) };
}
