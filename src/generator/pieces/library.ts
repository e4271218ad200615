// A folder of pieces with its tables. A setting's pieces are read when it is first needed, and then kept.
import { suggestion } from '../../content/near-miss.ts';
import type { LoadedPack } from '../../level/load-pack.ts';
import { resolvePath, type MapFiles, type ReadFile } from '../../tiled/files.ts';
import { MapError, quoted } from '../../tiled/problems.ts';
import { loadJobTables, type JobSetting, type JobTables } from '../tables.ts';
import { loadPalette, type Palette, type TerrainBrush } from './palette.ts';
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
  readonly wallBrush: (name: string) => TerrainBrush;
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

function commonPiecesOf(setting: JobSetting): string[] {
  const { decals = [], lamp, crossings, extras, trees, undergrowth, cover, roadblocks, layout } = setting;
  const scattered = [lamp, trees, undergrowth, cover, roadblocks];
  return [decals, crossings, extras, ...scattered, layout.landmarks, ...layout.rows].flat();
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
    const brushAmong = (what: string, brushes: readonly TerrainBrush[], one: string): TerrainBrush =>
      brushes.find((brush) => brush.name === one) ??
      lacking(
        what,
        one,
        brushes.map((brush) => brush.name),
      );
    const named = [tables.alarm, ...commonPiecesOf(setting)];
    const namedPaths = named.map(
      (one) => commonPaths.get(one) ?? lacking('common piece', one, [...commonPaths.keys()]),
    );
    const tilesets = [...tables.tilesets, ...setting.tilesets].map((path) => resolvePath(tablesPath, path));
    const whole = await loadPalette(tilesets, read);
    const terrains =
      setting.terrains?.map((one) => brushAmong('terrain', whole.terrains, one)) ?? whole.terrains;
    const palette = { ...whole, terrains };
    const pieceAt = cached((path) => readPiece(`${folder}/${path}`, read, palette));
    const [own, shared] = await Promise.all([
      Promise.all(mapsIn(name).map(pieceAt)),
      Promise.all(namedPaths.map(pieceAt)),
    ]);
    if (!own.some(({ area }) => area))
      throw new MapError(`${folder}/${name}`, 'a setting needs a piece with an Objective in its folder.');
    const common = (one: string): MapPiece => shared[named.indexOf(one)]!;
    const terrainBit = (one: string): number => 1 << terrains.indexOf(brushAmong('terrain', terrains, one));
    const wallBrush = (one: string): TerrainBrush => brushAmong('wall brush', palette.walls, one);
    const pieces = [...own, ...setting.extras.map(common)];
    return { palette, setting, pieces, common, terrainBit, wallBrush };
  }

  return { folder, tables, pack: pack?.path, files: { ...source, read }, setOf: cached(setOf) };
}
