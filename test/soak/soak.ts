// What each seed plays. A seed gives the same game whichever others are played with it.
import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Scenario } from '../../src/adventure/scenario.ts';
import { DISK } from '../../src/cli/disk.ts';
import { scenarioFor } from '../../src/cli/game-file.ts';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { crewClauses, kindsFor } from '../../src/content/content.ts';
import { MOST_CLAUSES } from '../../src/content/schema/people.ts';
import { HOT_SEAT } from '../../src/game/controllers.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { Random } from '../../src/generator/random.ts';
import { jobReport } from '../../src/jobs/fates.ts';
import { startOfJob } from '../../src/jobs/quote.ts';
import { ownSeason } from '../../src/jobs/scenario.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { GENERATED_MAP, type GameSetup } from '../../src/save/format/setup.ts';
import { writeReplay } from '../../src/save/replay.ts';
import { setUpScenario } from '../../src/save/setup.ts';
import { withTextFile } from '../../src/tiled/files.ts';
import { CheckedGame } from './checked-game.ts';
import { play } from './play.ts';
import { randomPack } from './random-pack.ts';
import { playSeason } from './random-season.ts';
import { type Tally, count } from './tally.ts';

/** Seeds take these in turn. A scene is one of the firing range's small maps. */
export const KINDS = [
  'map',
  'job',
  'pack',
  'hot seat',
  'scene',
  'map',
  'job',
  'season',
  'map',
  'scene',
] as const;
/** So many seeds in a row share a generated map and a pack. */
export const BATCH = 50;

const CAMPAIGN = 'campaign/road';

const library = await piecesOnDisk();
const seasons = ownSeason(library);
const shipped = readdirSync('maps', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tm[jx]$/.test(path) && !path.startsWith('pieces/'))
  .map((path) => path.slice(0, -4))
  .sort();
export const SHIPPED = {
  map: shipped.filter((name) => !name.startsWith('scenes/')),
  scene: shipped.filter((name) => name.startsWith('scenes/')),
};

interface Opened {
  readonly map: string;
  readonly scenario: Scenario;
  readonly setup?: GameSetup;
}

const kept = new Map<string, { readonly batch: number; readonly opened: Promise<Opened> }>();

function keptFor(name: string, batch: number, open: () => Promise<Opened>): Promise<Opened> {
  if (kept.get(name)?.batch !== batch) kept.set(name, { batch, opened: open() });
  return kept.get(name).opened;
}

async function open(map: string, setup?: GameSetup): Promise<Opened> {
  return { map, setup, scenario: await scenarioFor({ map, setup }, {}) };
}

/** The campaign is loaded once, as each of its maps would bring all the others and the story again. */
function openShipped(map: string): Promise<Opened> {
  return keptFor(map, 0, async () => {
    if (!map.startsWith('campaign/') || map === CAMPAIGN) return open(map);
    const { levels, script } = (await openShipped(CAMPAIGN)).scenario;
    return { map, scenario: new Scenario(map.slice('campaign/'.length), levels, script) };
  });
}

function jobOf(batch: number): Promise<Opened> {
  return keptFor('job', batch, async () =>
    open(GENERATED_MAP, { mapText: (await generateJob(library, drawJob(library.tables, batch))).text }),
  );
}

/** The batch's job, with its pack. The replay of such a game needs the pack too, so only its seed repeats it. */
function packOf(batch: number): Promise<Opened> {
  return keptFor('pack', batch, async () => {
    const map = JSON.parse((await jobOf(batch)).setup.mapText);
    map.properties.push({ name: 'content', type: 'file', value: 'random.yaml' });
    const files = withTextFile({ read: DISK.read }, 'maps/random.yaml', JSON.stringify(randomPack(batch)));
    const loaded = await loadScenario(
      'maps/job.tmj',
      withTextFile(files, 'maps/job.tmj', JSON.stringify(map)),
    );
    if (!loaded.ok) throw new Error(loaded.problems[0].message);
    return { map: GENERATED_MAP, scenario: loaded.scenario };
  });
}

/** Squads of any kinds with any clauses, on the skirmish or the batch's job. */
async function duelOf(seed: number, batch: number): Promise<Opened> {
  const random = new Random(seed, 'squads');
  const { map, setup, scenario } = await (random.chance(0.5) ? jobOf(batch) : openShipped('skirmish'));
  const kinds = [...kindsFor(scenario.content, 'party'), ...kindsFor(scenario.content, 'enemy')];
  const squad = (side: string): GameSetup['party'] =>
    Array.from({ length: random.whole(1, 4) }, (_, n) => ({
      name: `${side} ${n}`,
      kind: random.pick(kinds),
      skill: 65,
    }));
  const clauses = (): string[] =>
    random.shuffled(crewClauses(scenario.content)).slice(0, random.whole(0, MOST_CLAUSES));
  const squads = {
    party: squad('Ours'),
    enemy: squad('Theirs'),
    clauses: { party: clauses(), enemy: clauses() },
  };
  return { map, setup: { ...setup, ...squads }, scenario: setUpScenario(scenario, squads) };
}

/** Each map of the kind has its turn. */
function shippedFor(seed: number, kind: 'map' | 'scene'): string {
  const among = (kinds: readonly string[]): number => kinds.filter((other) => other === kind).length;
  const turn = Math.floor(seed / KINDS.length) * among(KINDS) + among(KINDS.slice(0, seed % KINDS.length));
  return SHIPPED[kind][turn % SHIPPED[kind].length];
}

export interface Failure {
  readonly seed: number;
  readonly fault: string;
  /** Up to the fault, if that came in a game. */
  readonly replay?: string;
}

/** Gives nothing when all is well. */
export async function soak(seed: number, tally: Tally): Promise<Failure | undefined> {
  const [kind, batch] = [KINDS[seed % KINDS.length], Math.floor(seed / BATCH)];
  let game: CheckedGame | undefined;
  const playOn = ({ map, scenario, setup }: Opened, season?: CheckedGame['season']): CheckedGame => {
    const pitched = kind === 'hot seat';
    const origin = { seed, difficulty: 'normal', pitched } as const;
    game = new CheckedGame(tally, scenario, map, origin, pitched ? HOT_SEAT : undefined);
    [game.setup, game.season] = [setup, season];
    const saved = play(game, rollsFrom(seed));
    const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
    if (
      !isDeepStrictEqual(
        plain([saved.setup, saved.season?.board, saved.season?.job.bets, saved.controllers]),
        plain([setup, season?.board, season?.job.bets, game.controllers]),
      )
    )
      throw new Error('the save has lost its setup, its season or its players');
    count(tally, `game: ${kind}`);
    return game;
  };
  try {
    if (kind === 'job') playOn(await jobOf(batch));
    else if (kind === 'pack') playOn(await packOf(batch));
    else if (kind === 'hot seat') playOn(await duelOf(seed, batch));
    else if (kind === 'season')
      await playSeason(seasons, seed, tally, async (season) => {
        const { scenario, adventure } = playOn(
          await open(GENERATED_MAP, startOfJob(seasons, season).setup),
          season,
        );
        return jobReport(seasons, scenario.stage(adventure.place), adventure.state);
      });
    else {
      const map = shippedFor(seed, kind);
      playOn(await openShipped(map));
    }
    return undefined;
  } catch (error) {
    return {
      seed,
      fault: `${kind} on ${game?.map}: ${error.stack}`,
      replay: game && writeReplay(game.replay()),
    };
  }
}
