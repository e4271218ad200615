// Where a thrown thing may land. There are few enough places to show every one, with its chance.
import type { Ability } from '../../content/schema/abilities.ts';
import { heading, turned } from '../../geometry/exact.ts';
import { type Point, atHeight, direction, distance, moved } from '../../geometry/point.ts';
import { BURST_HEIGHT } from '../../shot/blast.ts';
import { firstWall } from '../../shot/solid.ts';
import { castRay } from '../../visibility/ray.ts';
import type { World } from '../../world/world.ts';

export interface LandingSpot {
  readonly at: Point;
  readonly chance: number;
}

const ON_THE_SPOT = 0.4;
/** The ways in which a throw can miss, as turns from its own direction. */
const MISSES = [0, 60, 120, 180, 240, 300].map(heading);
/** Metres from a wall at which something that meets it stops. */
const REBOUND = 0.2;

export function shortOfWalls(world: World, from: Point, to: Point): Point {
  const share = firstWall(world, atHeight(from, BURST_HEIGHT), atHeight(to, BURST_HEIGHT));
  return share > 1 ? to : moved(from, direction(from, to), Math.max(0, share * distance(from, to) - REBOUND));
}

/** A miss that would lie behind a wall, from the spot or from the thrower, lands on this side of it. */
export function landingsOf(world: World, { scatter, range }: Ability, from: Point, at: Point): LandingSpot[] {
  if (scatter === 0) return [{ at, chance: 1 }];
  const [way, metres] = [direction(from, at), scatter * Math.min(1, distance(from, at) / range)];
  const misses = MISSES.map((turn) => shortOfWalls(world, at, moved(at, turned(way, turn), metres)));
  return [
    { at, chance: ON_THE_SPOT },
    ...misses.map((miss) => ({
      at: castRay(world, from, miss) === 'stopped' ? at : miss,
      chance: (1 - ON_THE_SPOT) / MISSES.length,
    })),
  ];
}
