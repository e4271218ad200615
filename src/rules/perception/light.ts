// Which ground is lit, and so how far a guard sees.
import { type Point, distance } from '../../geometry/point.ts';
import { castRay } from '../../visibility/ray.ts';
import type { World } from '../../world/world.ts';
import type { Lamp, Level } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';

/** Metres that a guard sees by day, or into lamplight. */
export const GUARD_RANGE = 14;
/** The share of that which full darkness takes away. */
const DARKNESS_COSTS = 0.8;
/** The share of a lamp's radius that is bright enough to count. */
const BRIGHT = 0.7;
/** Metres beyond its flames that a fire lights. */
const FIRE_GLOW = 2;

export interface Pool {
  readonly at: Point;
  readonly radius: number;
}

export interface Lighting {
  readonly world: World;
  /** Metres that a guard sees where there is no light. */
  readonly darkRange: number;
  readonly pools: readonly Pool[];
}

export function poolOfLamp({ at, radius }: Lamp): Pool {
  return { at, radius: radius * BRIGHT };
}

export function lightingWith({ darkness = 0 }: Level, world: World, pools: readonly Pool[]): Lighting {
  return {
    world,
    darkRange: GUARD_RANGE * (1 - DARKNESS_COSTS * darkness),
    pools: darkness > 0 ? pools : [],
  };
}

/** Those that are there, lit or not. A lamp is gone with the cover that it stands on. */
function lampsOf({ level: { lamps = [] } }: Stage, { absentFixtures, terrain }: State): Lamp[] {
  return lamps.filter(
    ({ id, shapes }) =>
      !absentFixtures.includes(id) && !shapes.some((shape) => terrain.broken.includes(shape)),
  );
}

/** Those that can be put out. By day no lamp matters. */
export function workableLamps(stage: Stage, state: State): Lamp[] {
  return stage.level.darkness ? lampsOf(stage, state).filter(({ fixed }) => !fixed) : [];
}

export function litLamps(stage: Stage, state: State): Lamp[] {
  return lampsOf(stage, state).filter(({ id }) => !state.unlit.includes(id));
}

export function lightingOf(stage: Stage, state: State): Lighting {
  if (!stage.level.darkness) return lightingWith(stage.level, stage.world(state), []);
  const fires = state.zones.flatMap(({ name, at }) => {
    const { spreads, radius } = stage.content.zones[name]!;
    return spreads ? [{ at, radius: radius + FIRE_GLOW }] : [];
  });
  return lightingWith(stage.level, stage.world(state), [...litLamps(stage, state).map(poolOfLamp), ...fires]);
}

function isInPool(world: World, { at, radius }: Pool, point: Point): boolean {
  return distance(at, point) <= radius && castRay(world, at, point) !== 'stopped';
}

// The AI asks about many places in one state.
const litPlaces = new WeakMap<State, { lighting: Lighting; places: WeakMap<Point, boolean> }>();

export function isLit(stage: Stage, state: State, at: Point): boolean {
  if (!stage.level.darkness) return true;
  if (!litPlaces.has(state))
    litPlaces.set(state, { lighting: lightingOf(stage, state), places: new WeakMap() });
  const { lighting, places } = litPlaces.get(state)!;
  if (!places.has(at)) places.set(at, seenFrom(lighting, at) === GUARD_RANGE);
  return places.get(at)!;
}

/** Metres from which a guard can see a place. */
export function seenFrom({ world, darkRange, pools }: Lighting, point: Point): number {
  return pools.some((pool) => isInPool(world, pool, point)) ? GUARD_RANGE : darkRange;
}
