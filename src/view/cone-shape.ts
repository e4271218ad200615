// The ground that a guard can see.
import { type Point, distance, moved } from '../geometry/point.ts';
import { GUARD_RANGE, type Lighting, type Pool } from '../rules/perception/light.ts';
import { inCone } from '../rules/perception/notice.ts';
import { DIRECTIONS, type Horizon, horizonFrom, inView } from '../visibility/horizon.ts';
import { withSmoke } from '../visibility/smoke.ts';
import type { World } from '../world/world.ts';

/** A cone's rim has a point at every so many bearings, and wherever its length jumps. */
const RIM_STRIDE = 12;
/** A lit patch has one at every so many bearings, and is searched for in steps of so many metres. */
const PATCH = { stride: 3, step: 0.1 } as const;

/** The bearings in a cone, clockwise. */
function bearingsOf(facing: Point): number[] {
  const count = DIRECTIONS.length;
  const within = (bearing: number): boolean => inCone(facing, DIRECTIONS[bearing % count]!);
  const first = DIRECTIONS.findIndex((_, bearing) => within(bearing) && !within(bearing + count - 1));
  const bearings: number[] = [];
  for (let bearing = first; within(bearing); bearing++) bearings.push(bearing % count);
  return bearings;
}

function rimOf({ from, metres }: Horizon, bearings: readonly number[], range: number): Point[] {
  const reach = (n: number): number => Math.min(range, metres[bearings[n]!] ?? Infinity);
  return bearings.flatMap((bearing, n) => {
    const isEnd = n === 0 || n === bearings.length - 1;
    const kept =
      isEnd || bearing % RIM_STRIDE === 0 || Math.abs(reach(n - 1) + reach(n + 1) - 2 * reach(n)) > 0.03;
    return kept ? [moved(from, DIRECTIONS[bearing]!, reach(n))] : [];
  });
}

// By the place of the light, which stays the same object for as long as it shines.
const shadows = new WeakMap<World, WeakMap<Point, Horizon>>();

function horizonOf(world: World, { at, radius }: Pool): Horizon {
  if (!shadows.has(world)) shadows.set(world, new WeakMap());
  const known = shadows.get(world)!;
  if (!known.has(at)) known.set(at, horizonFrom(world, at, radius));
  return known.get(at)!;
}

/** The ground beyond `darkRange` that is both in the cone and in a pool of light. */
function patchesOf(
  { world, darkRange }: Lighting,
  sight: Horizon,
  bearings: readonly number[],
  pool: Pool,
): Point[][] {
  const metres = distance(sight.from, pool.at);
  if (metres - pool.radius > GUARD_RANGE || metres + pool.radius < darkRange) return [];
  const light = horizonOf(world, pool);
  const patches: Point[][] = [[]];
  for (const bearing of bearings.filter((_, n) => n % PATCH.stride === 0 || n === bearings.length - 1)) {
    const at = (along: number): Point => moved(sight.from, DIRECTIONS[bearing]!, along);
    let [near, far] = [
      Math.max(darkRange, metres - pool.radius),
      Math.min(sight.metres[bearing]!, metres + pool.radius),
    ];
    while (near < far && !inView(light, at(near))) near += PATCH.step;
    while (near < far && !inView(light, at(far))) far -= PATCH.step;
    if (near < far) patches[0] = [at(near), ...patches[0]!, at(far)];
    else if (patches[0]!.length > 0) patches.unshift([]);
  }
  return patches.filter((patch) => patch.length > 2);
}

/** The cone that reaches into the dark, and the lit patches beyond it. */
export function coneOf(lighting: Lighting, at: Point, facing: Point): { cone: Point[]; patches: Point[][] } {
  const { world, darkRange, pools } = lighting;
  const [sight, bearings] = [withSmoke(world, horizonFrom(world, at, GUARD_RANGE)), bearingsOf(facing)];
  return {
    cone: [at, ...rimOf(sight, bearings, darkRange)],
    patches: pools.flatMap((pool) => patchesOf(lighting, sight, bearings, pool)),
  };
}

/** The middle of the side that faces the guard, which is the first half of a patch's points. */
export function nearEdgeOf(patch: readonly Point[]): Point {
  return patch[Math.floor(patch.length / 4)]!;
}
