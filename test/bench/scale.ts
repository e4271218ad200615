// The game beside itself: the same work on a map ten times the size, and the slowest things that it is asked for.
import groundTiles from '../../maps/tilesets/ground.tsj?raw';
import { beginAdventure } from '../../src/adventure/act.ts';
import { centreOf, rectangle } from '../../src/geometry/outline.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { apply } from '../../src/rules/apply.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { initialDraft } from '../../src/rules/start.ts';
import { markOn } from '../../src/shot/mark.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { wholeOf } from '../../src/world/joined.ts';
import { regionAt } from '../../src/world/regions.ts';
import { findRoute } from '../../src/world/route.ts';
import { SOLID } from '../../src/world/shape.ts';
import { nearestSpot } from '../../src/world/spots.ts';
import { buildWorld, changedWorld } from '../../src/world/world.ts';
import { WALL } from '../wall.ts';
import { levelOf } from '../room.ts';
import { peopled, tiledOf, town } from './town.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { startEffects } from '../../src/rules/effects/over-time.ts';
import { lookAround } from '../../src/rules/perception/perception.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { Scenario } from '../../src/adventure/scenario.ts';
import { Game } from '../../src/game/game.ts';
import { LocalSession } from '../../src/game/local-session.ts';
import { CommandQueue } from '../../src/input/command-queue.ts';
import { Pointing } from '../../src/input/pointing.ts';

/** Metres along a side, guards and party. */
export const SIZES = { small: [156, 100, 10], large: [493, 1000, 100] };

function crowded(side, guards, party) {
  const level = town(side);
  return peopled(level, buildWorld(level.bounds, level.shapes), guards, party);
}

/** From the bytes of a Tiled file to the first state of play. */
function loading(...size) {
  const [map, tiles] = [tiledOf(crowded(...size)), groundTiles].map((text) => new TextEncoder().encode(text));
  return async () => {
    const loaded = await loadScenario('town.tmj', {
      read: async (path) => (path === 'town.tmj' ? map : tiles),
    });
    if (!loaded.ok) throw new Error(loaded.problems[0].message);
    return { loaded, begun: beginAdventure(loaded.scenario, 1) };
  };
}

/** Nobody is ever sure of this party, so every guard goes on looking and no fight begins. */
function exploring(...size) {
  const stage = new Stage(crowded(...size));
  const { state } = initialDraft(stage, 1);
  return { stage, state: { ...state, units: state.units.map((unit) => ({ ...unit, stealth: 1e9 })) } };
}

/** From side to side, aslant, four ways. */
function routing(side) {
  const stage = new Stage(town(side));
  const ground = { world: stage.walkways(initialDraft(stage, 1).state), bodies: [] };
  const street = regionAt(ground.world, { x: 0.5, y: 0.5 });
  const spot = (x, y) => nearestSpot(ground, { x: x * side, y: y * side }, street);
  const ends = [0, 0.3, 0.6, 1].map((share) => [spot(0, share), spot(1, 1 - share)]);
  return () => ends.map(([from, to]) => findRoute(ground, from, to));
}

function ticking(...size) {
  const game = exploring(...size);
  const tick = () => (game.state = apply(game.stage, game.state, { type: 'tick' }, 'party').state);
  for (let n = 0; n < 60; n++) tick();
  return tick;
}

/** A fire burns on one crate in four, and a third of them go out as the party's turn begins. */
function burning(...size) {
  const stage = new Stage(crowded(...size));
  const crates = stage.level.shapes.filter(({ name }) => name === 'crate').filter((_, n) => n % 4 === 0);
  const zones = crates.map(({ outline }, n) => ({
    ...placedZone(stage, 'fire', centreOf(outline), 'party'),
    turns: 1 + (n % 3),
  }));
  const draft = initialDraft(stage, 1);
  draft.set({ zones });
  lookAround(draft);
  return () => startEffects(new MapDraft(stage, draft.state), 'party');
}

export const SCALED = {
  Loading: [loading, 1],
  'A route': [routing, 4],
  'A tick': [ticking, 1],
  'A turn of fire': [burning, 1],
};

function twentyObstacles() {
  const shapes = Array.from({ length: 20 }, (_, id) => {
    const [left, top] = [4 + id * 1.2, 5 - (id % 3) * 0.15];
    const outline = rectangle({ left, top: top - 0.1, right: left + 0.3, bottom: top + 0.5 });
    const porous = id % 2 ? { cover: 0.1, height: 2 } : { soak: 5, deflection: 0.1, height: 1.3 - id * 0.03 };
    return { ...SOLID, id, kind: 'cover', name: `thing ${id}`, outline, elevation: 0, ...porous };
  });
  const world = buildWorld({ left: 0, top: 0, right: 50, bottom: 10 }, shapes);
  const person = (name, x) => ({ name, at: { x, y: 5 }, stance: 'standing', armour: 0 });
  const round = { damage: 30, soakScale: 1, woundScale: 1, critical: 0.1 };
  return () => {
    const shot = {
      shooter: person('A', 1),
      mark: markOn(person('B', 30)),
      spread: 0.02,
      range: 40,
      round,
      bystanders: [],
    };
    const table = outcomeTable(world, shot);
    // All five rays are tried, and the shot leans past the first box.
    if (table.hitList.length !== 19 || !table.possible) throw new Error(`${table.hitList.length} obstacles`);
    return table;
  };
}

function framesUntil(pointing, isShown) {
  const frames = [];
  while (!isShown()) {
    if (frames.length > 1000) throw new Error('The preview was never shown.');
    const start = performance.now();
    pointing.update(() => performance.now());
    frames.push(performance.now() - start);
  }
  return frames;
}

/** Answers with the milliseconds of each frame's work, from pointing at `to` until the route is shown. */
function hovering(level, to) {
  const scouts = crowded(64, 0, 4).units.map((unit, n) => ({ ...unit, at: { x: 0.5 + n, y: 0.5 } }));
  const scenario = new Scenario('town', new Map([['town', { ...level, units: scouts }]]));
  const session = new LocalSession(new Game(scenario, 'town', { seed: 1, difficulty: 'normal' }));
  session.update(0);
  const commands = new CommandQueue(session);
  return () => {
    const pointing = new Pointing(session, commands);
    pointing.point = to;
    return framesUntil(pointing, () => pointing.preview);
  };
}

/** The same, until the forecast has settled. Twelve guards stand about, and a fire burns by a keg. */
function forecasting(pitched, point) {
  const rows = [
    'A.B.C.D.......=..a.b.c.d',
    '......%%%....!..........',
    '..=.........=....e.f.g.h',
    '.....$$.........i.j.k.l.',
  ];
  const units = Object.fromEntries('abcdefghijkl'.split('').map((name) => [name, { facing: 0 }]));
  const scenario = new Scenario('yard', new Map([['yard', levelOf(rows.join('\n'), units)]]));
  const game = new Game(scenario, 'yard', { seed: 1, difficulty: 'normal', pitched });
  const zones = [
    { ...placedZone(scenario.stage('yard'), 'fire', { x: 11.6, y: 1.5 }, 'party'), seenBy: ['party'] },
  ];
  game.adventure = { ...game.adventure, state: { ...game.adventure.state, zones } };
  const session = new LocalSession(game);
  session.update(0);
  session.skip();
  const commands = new CommandQueue(session);
  return () => {
    const pointing = Object.assign(new Pointing(session, commands), point);
    return framesUntil(pointing, () => pointing.preview?.forecast?.idle.length > 0);
  };
}

/** A wall down the middle, open at the far end or not at all, so that half of the map is searched. */
function divided(level, bottom) {
  const outline = rectangle({ left: 512, top: 0, right: 513, bottom });
  return {
    ...level,
    shapes: [
      ...level.shapes,
      { ...level.shapes.find(({ name }) => name === 'wall'), id: level.shapes.length, outline },
    ],
  };
}

function breaking() {
  const stage = new Stage(town(1024));
  let { terrain } = initialDraft(stage, 1).state;
  const crates = stage.level.shapes.filter(({ name }) => name === 'crate');
  return () => {
    terrain = { ...terrain, broken: [...terrain.broken, crates.pop().id] };
    return [stage.world({ terrain }), regionAt(stage.walkways({ terrain }), { x: 0.5, y: 0.5 })];
  };
}

/** A lattice of walls across 512 m, all one obstacle, of which a shot has to know the extent. */
function rejoining() {
  const shapes = Array.from({ length: 2 * 64 * 64 }, (_, id) => {
    const [left, top] = [8 * ((id >> 1) % 64), 8 * (id >> 7)];
    const outline = rectangle({ left, top, right: left + (id % 2 ? 8 : 1), bottom: top + (id % 2 ? 1 : 8) });
    return { ...WALL, id, outline };
  });
  const world = buildWorld({ left: 0, top: 0, right: 512, bottom: 512 }, shapes);
  return () => wholeOf(changedWorld(world, [], [shapes[999]]), shapes[0]);
}

function firstTick() {
  const { stage, state } = exploring(256, 2000, 200);
  return () => apply(stage, state, { type: 'tick' }, 'party');
}

export const ALONE = {
  'An outcome table with twenty obstacles': twentyObstacles,
  'A crate breaks on 1024 m: grids and regions': breaking,
  'A door opens in a wall of 8,192 joined pieces': rejoining,
  'A whole tick in which 1,000 of 2,000 guards set off': firstTick,
};

export const HOVERS = {
  'Hovering over a shot, with a fire burning': () => forecasting(true, { locked: 'e' }),
  'Hovering over a walk in a fight, with a fire burning': () =>
    forecasting(true, { point: { x: 8, y: 2.5 } }),
  'Hovering over a walk past guards, with followers': () => forecasting(false, { point: { x: 15, y: 2.5 } }),
  'Hovering from corner to corner of 1024 m': () => hovering(town(1024), { x: 1023, y: 1023 }),
  'Hovering beyond a wall 1 km long': () => hovering(divided(town(1024), 1010), { x: 600, y: 0.5 }),
  'Hovering far beyond a wall with no way round': () =>
    hovering(divided(town(1024), 1024), { x: 1000, y: 500 }),
};
