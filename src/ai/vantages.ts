// Where an opponent could get to before it shoots.
import { heading } from '../geometry/exact.ts';
import { moved, type Point } from '../geometry/point.ts';
import { isFree } from '../world/world.ts';
import { floodFrom } from './flood.ts';
import type { Outlook } from './sightline.ts';
import type { Situation } from './situation.ts';
import type { FireLines } from './fire-lines.ts';

export interface Vantage {
  readonly outlook: Outlook;
  /** On foot. */
  readonly metres: number;
}

export const COMPASS = Array.from({ length: 12 }, (_, n) => heading(n * 30));
/** Moves that an opponent may make, likeliest first: [30° steps away from its victim's bearing, share of its stride]. */
const MOVES = [
  [2, 1],
  [-2, 1],
  [0, 1],
  [3, 0.3],
  [-3, 0.3],
  [1, 1],
  [-1, 1],
  [3, 1],
  [-3, 1],
] as const;
/** Metres: the shortest move that counts, and by how much one that cannot be made is shortened. */
const SHORTEST = 0.6;

/** They depend only on the victim's bearing. `spare` is the metres that it could walk and still attack. */
export function vantagesOf(
  { ways, mind }: Situation,
  lines: FireLines,
  from: Point,
  spare: number,
): (victim: Point) => Vantage[] {
  const stride = Math.min(mind.weights.stride, spare);
  const moveAlong = (way: Point, most: number): Vantage[] => {
    for (let metres = most; metres > SHORTEST; metres -= SHORTEST) {
      const at = moved(from, way, metres);
      if (!isFree(lines.world, at)) continue;
      const onFoot = floodFrom(ways, from, mind.weights.stride + SHORTEST).metresTo(at);
      if (onFoot <= stride + SHORTEST)
        return [{ outlook: lines.outlook(at), metres: Math.min(stride, onFoot) }];
    }
    return [];
  };
  const byBearing: Vantage[][] = [];
  return ({ x, y }) => {
    let bearing = 0;
    let most = -Infinity;
    for (let n = 0; n < COMPASS.length; n++) {
      const along = COMPASS[n]!.x * (x - from.x) + COMPASS[n]!.y * (y - from.y);
      if (along <= most) continue;
      most = along;
      bearing = n;
    }
    return (byBearing[bearing] ??= [
      { outlook: lines.outlook(from), metres: 0 },
      ...MOVES.slice(0, mind.vantages).flatMap(([steps, share]) =>
        moveAlong(COMPASS.at((bearing + steps) % COMPASS.length)!, stride * share),
      ),
    ]);
  };
}
