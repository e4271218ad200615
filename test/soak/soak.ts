// One seeded game of random commands, with the laws checked after each.
import { readdirSync } from 'node:fs';
import { senderOf } from '../../src/adventure/act.ts';
import { isHalted } from '../../src/adventure/adventure.ts';
import { decide } from '../../src/ai/decide.ts';
import { DISK } from '../../src/cli/disk.ts';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { isOver } from '../../src/rules/state/state.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { bodiesOverlap } from '../../src/world/ground.ts';
import { isFree } from '../../src/world/world.ts';
import { randomCommands } from './monkey.ts';
import { encodeGame } from '../../src/save/encode.ts';

const RANDOM_STEPS = 30;
/** Once the AI has taken over both sides, a fight must end within this many rounds. */
const MOST_ROUNDS = 100;

const library = await piecesOnDisk();

/** Every map that ships, as `[name, scenario]`. */
export function shippedMaps() {
  const paths = readdirSync('maps', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tm[jx]$/.test(path) && !path.startsWith('pieces/'))
    .sort((a, b) => (a < b ? -1 : 1));
  return Promise.all(
    paths.map(async (path) => [path.slice(0, -4), (await loadScenario(`maps/${path}`, DISK)).scenario]),
  );
}

/** Even seeds take the shipped maps in turn, and odd ones a generated job. */
async function mapFor(seed, shipped) {
  if (seed % 2 === 0) return shipped[(seed / 2) % shipped.length];
  const { path, files } = await generateJob(library, drawJob(library.tables, seed));
  return [`job ${seed}`, (await loadScenario(path, files)).scenario];
}

function brokenLaw(scenario, { place, state, talk }) {
  const world = scenario.stage(place).world(state);
  const up = state.units.filter(({ health }) => health > 0);
  // Friends brush past each other while they walk.
  const still = up.filter(({ walk }) => !walk);
  const laws = {
    'AP is never negative': state.units.every(({ ap }) => Number.isInteger(ap) && ap >= 0),
    'health stays in its range': state.units.every(
      ({ health, maxHealth }) => health >= 0 && health <= maxHealth,
    ),
    'nothing is owed': [state.bag, ...state.units.map(({ bag = {} }) => bag)].every((items) =>
      Object.values(items).every((count) => count >= 0),
    ),
    'nobody stands in a wall': up.every(({ at }) => isFree(world, at)),
    'nobody stands in someone else': still.every((one, n) =>
      still.slice(n + 1).every((other) => !bodiesOverlap(one.at, other.at)),
    ),
    'nobody walks in a fight': state.phase !== 'combat' || still.length === up.length,
    'the story has no fault': !talk?.sayings.some(({ type }) => type === 'story-fault'),
  };
  return Object.keys(laws).find((law) => !laws[law]);
}

/** Makes any later write to a state throw, so that neither a refusal nor anything else can change one. */
function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

function play(game, random, count) {
  const { scenario } = game;
  const send = (command) => {
    const before = game.adventure;
    freeze(before);
    const { reason } = game.act(command, senderOf(game.adventure, command));
    count[reason ? 'refused' : 'done']++;
    if (reason && game.adventure !== before) throw new Error('a refusal changed the game');
    const law = reason ? undefined : brokenLaw(scenario, game.adventure);
    if (law) throw new Error(`after ${JSON.stringify(command)}, it is not so that ${law}`);
    return reason;
  };

  const saveAt = Math.floor(random() * RANDOM_STEPS);
  let saved;
  for (let step = 0; step < RANDOM_STEPS; step++) {
    if (step === saveAt) saved = { text: writeSave(game.save(0)), entries: structuredClone(game.entries) };
    if (!isOver(game.adventure.state)) randomCommands(scenario, game.adventure, random).forEach(send);
  }
  const level = random() < 0.1 ? 'veteran' : 'rookie';
  const lastRound = game.adventure.state.round + MOST_ROUNDS;
  while (game.adventure.state.phase === 'combat' && game.adventure.ending === undefined) {
    const { state, place } = game.adventure;
    if (state.round > lastRound) throw new Error(`the fight has not ended after ${MOST_ROUNDS} rounds`);
    if (isHalted(game.adventure)) randomCommands(scenario, game.adventure, random).forEach(send);
    else if (send(decide(scenario.stage(place), knowledgeOf(state, state.turn), level).command))
      send({ type: 'end-turn' });
  }
  return saved;
}

/** The entries that came after `earlier`, whose last run of ticks may have grown since. */
function after(entries, earlier) {
  const last = earlier.length - 1;
  return [
    ...(typeof earlier[last] === 'number' ? [entries[last] - earlier[last]] : []),
    ...entries.slice(last + 1),
  ];
}

/** Gives nothing when all is well, and otherwise the fault with a replay up to it. */
export async function soak(seed, shipped, count = { done: 0, refused: 0 }) {
  const [name, scenario] = await mapFor(seed, shipped);
  const game = new Game(scenario, name, { seed, difficulty: 'normal' });
  try {
    const saved = play(game, rollsFrom(seed), count);
    const replay = readReplay(writeReplay(game.replay()));
    if (!verify(scenario, replay).ok) throw new Error('the replay ends in another state');
    const loaded = verify(scenario, {
      ...replay,
      origin: readSave(saved.text).game,
      entries: after(replay.entries, saved.entries),
    });
    if (digestOf(encodeGame(scenario, loaded.adventure)) !== digestOf(game.save(0).game))
      throw new Error('the game that was saved and loaded ends in another state');
    return undefined;
  } catch (error) {
    return { seed, map: name, fault: error.stack, replay: writeReplay(game.replay()) };
  }
}
