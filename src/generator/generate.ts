// From a job or a duel to an ordinary Tiled map.
import { loadMap } from '../level/load-map.ts';
import { relativePath, resolvePath, withTextFile, type MapFiles } from '../tiled/files.ts';
import { MapError } from '../tiled/problems.ts';
import { drawJob, type Fighter, type Job } from './job.ts';
import type { PieceLibrary } from './pieces/library.ts';
import type { PlainObject, PlainProperties } from './pieces/piece.ts';
import { Random } from './random.ts';
import type { JobSetting } from './tables.ts';
import type { CanvasLayer } from './terrain/canvas.ts';
import { plainHeader, terrainLayers } from './terrain/ground.ts';
import { layOutTerrain, type JobTerrain, type TerrainOptions } from './terrain/lay-out.ts';
import { deployDuel, deployJob, LARGEST_PARTY } from './units/deploy.ts';
import { partyDefends } from './units/enemies.ts';
import { FreeSpots, NoRoom } from './units/spots.ts';
import { writeTiledMap } from './write-map.ts';

export interface GeneratedMap {
  /** Beside the folder of pieces, although no such file is written. */
  readonly path: string;
  /** Tiled's JSON. */
  readonly text: string;
  /** The library's files, with this map among them: `loadScenario(path, files)` opens it. */
  readonly files: MapFiles;
}

export interface DuelSpec {
  readonly seed: number;
  readonly setting?: string;
  readonly night?: boolean;
  readonly party: readonly Fighter[];
  readonly enemy: readonly Fighter[];
}

const NIGHT_DARKNESS = '65%';
const MOST_ATTEMPTS = 12;

function withMap({ files }: PieceLibrary, path: string, text: string): GeneratedMap {
  return { path, text, files: withTextFile(files, path, text) };
}

/** The errors of a terrain that does not load, in the words of the piece that they come from. */
async function faultOf({ files }: PieceLibrary, { canvas }: JobTerrain): Promise<string | undefined> {
  for (const path of new Set(canvas.placed.map(({ piece }) => piece.path))) {
    const { ok, problems } = await loadMap(path, files);
    if (!ok) return problems[0]!.message;
  }
  return undefined;
}

function markerLayers(objects: readonly PlainObject[]): CanvasLayer[] {
  return [
    { header: plainHeader('Units'), objects: objects.filter(({ type }) => type !== 'Objective') },
    { header: plainHeader('Objectives'), objects: objects.filter(({ type }) => type === 'Objective') },
  ];
}

function drawProperties({ properties }: JobSetting, seed: number): PlainProperties {
  const random = new Random(seed, 'properties');
  return Object.fromEntries(
    Object.entries(properties).map(([name, choices]) => [name, random.pick(choices)]),
  );
}

async function generate(
  library: PieceLibrary,
  name: string,
  {
    seed,
    setting,
    night,
    title,
    ambush,
  }: Pick<Job, 'seed' | 'setting' | 'night' | 'title'> & { ambush: boolean },
  options: TerrainOptions,
  deploy: (terrain: JobTerrain, spots: FreeSpots) => PlainObject[],
): Promise<GeneratedMap> {
  const set = await library.setOf(setting);
  const path = resolvePath(library.folder, `${name}-${seed}.tmj`);
  const random = new Random(seed, 'terrain');
  const properties = {
    title,
    ambience: set.setting.ambience,
    ...(night && { darkness: NIGHT_DARKNESS, ambience: set.setting.nightAmbience }),
    ...drawProperties(set.setting, seed),
    ...(ambush && { ambush }),
    content: library.pack && relativePath(path, library.pack),
  };
  const tried = new Set<string>();
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const terrain = layOutTerrain(set, random, options);
    const ground = terrainLayers(terrain.canvas);
    const mapWith = (objects: readonly PlainObject[]): GeneratedMap =>
      withMap(library, path, writeTiledMap(path, terrain.canvas, ground, markerLayers(objects), properties));
    const bare = await loadMap(path, mapWith([]).files);
    if (!bare.ok) throw new Error((await faultOf(library, terrain)) ?? bare.problems[0]!.message);
    try {
      return mapWith(deploy(terrain, new FreeSpots(bare.level)));
    } catch (thrown) {
      if (!(thrown instanceof NoRoom)) throw thrown;
      tried.add(terrain.canvas.placed[0]!.piece.path);
    }
  }
  const cause = `there was no room for everyone in ${MOST_ATTEMPTS} tries. See that the Objective can be walked into: ${[...tried].join(', ')}.`;
  throw new MapError(`${library.folder}/${setting}`, cause);
}

/** The map is the same by day and by night, and for any party. */
export async function generateJob(
  library: PieceLibrary,
  job: Job,
  party: readonly Fighter[] = library.tables.party,
): Promise<GeneratedMap> {
  if (party.length < 1 || party.length > LARGEST_PARTY)
    throw new RangeError(`a party has 1 to ${LARGEST_PARTY} members, not ${party.length}.`);
  const options = { central: partyDefends(job), alarm: job.unseen ? library.tables.alarm : undefined };
  return generate(library, 'job', { ...job, ambush: !job.unseen }, options, (terrain, spots) =>
    deployJob(library.tables, job, party, terrain, spots),
  );
}

/** Two squads at the ends of the road, with no objective. It is by day unless `night` is set. */
export async function generateDuel(library: PieceLibrary, duel: DuelSpec): Promise<GeneratedMap> {
  const { seed, setting, night = false } = duel;
  const place = drawJob(library.tables, seed, { setting, night });
  return generate(library, 'duel', { ...place, ambush: false }, { central: true }, (terrain, spots) =>
    deployDuel(duel, terrain, spots),
  );
}
