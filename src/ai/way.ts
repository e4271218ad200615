// The way on foot from a unit to a place, were nobody in the way.
import { distance, type Point } from '../geometry/point.ts';
import { runToEnd } from '../world/coroutine.ts';
import { canWalk } from '../world/ground.ts';
import { CELL } from '../world/measures.ts';
import { regionAt } from '../world/regions.ts';
import { cutRoute, routeLength, searchRouteToward } from '../world/route.ts';
import { nearestSpot } from '../world/spots.ts';
import type { World } from '../world/world.ts';
import { floodFrom } from './flood.ts';
import { Memo } from './memo.ts';

export interface Approach {
  /** Metres that are left from a place near the unit. */
  readonly metresFrom: (at: Point) => number;
  /** Places along it, for at least so many metres. */
  readonly along: (metres: number) => readonly Point[];
}

/** Metres on foot within which a flood gives the way, and the radius of that flood. */
const NEAR = { metres: 26, flood: 34 } as const;
/** Of a longer way, places are taken so many metres apart, and so many of them. */
const SAMPLES = { apart: 1, most: 24 } as const;
/** Multiplies the metres back to a long way from somewhere that has no straight walk to it. */
const ROUNDABOUT = 3;

const routes = new Memo<Approach>(64);

/** From anywhere near its start, the way is a straight walk to one of its places and then on along it. */
function longWay(world: World, from: Point, to: Point): Approach {
  const ground = { world, bodies: [] };
  const route = runToEnd(searchRouteToward(ground, from, to));
  const length = routeLength(route);
  const whole = length + distance(route.at(-1)!, to);
  const count = Math.min(SAMPLES.most, Math.ceil(length / SAMPLES.apart));
  const places = Array.from({ length: count }, (_, n) => cutRoute(route, (n + 1) * SAMPLES.apart).at(-1)!);
  const leftAt = (n: number): number => whole - Math.min(length, (n + 1) * SAMPLES.apart);
  const metresFrom = (at: Point): number => {
    for (let n = count - 1; n >= 0; n -= n > 3 ? 3 : 1)
      if (canWalk(ground, at, places[n]!)) return distance(at, places[n]!) + leftAt(n);
    return whole + ROUNDABOUT * distance(at, from);
  };
  return { metresFrom, along: (metres) => places.slice(0, Math.ceil(metres / SAMPLES.apart)) };
}

export function wayTo(world: World, from: Point, to: Point): Approach {
  if (distance(from, to) < NEAR.metres) {
    const goal = nearestSpot({ world, bodies: [] }, to, regionAt(world, from)) ?? from;
    const flood = floodFrom(world, goal, NEAR.flood);
    if (flood.metresTo(from) < NEAR.metres)
      return {
        metresFrom: (at) => {
          const metres = flood.metresTo(at);
          // Where only a leap can get to, it is taken to be straight on.
          const isAcross = metres === Infinity && regionAt(world, at) !== regionAt(world, from);
          return isAcross ? distance(at, to) : Math.min(NEAR.flood, metres) + distance(goal, to);
        },
        along: (metres) => flood.pathFrom(from, metres / CELL),
      };
  }
  return routes.get(world, `${from.x},${from.y},${to.x},${to.y}`, () => longWay(world, from, to));
}
