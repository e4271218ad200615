import type { Pose } from '../game/poses.ts';
import { type Point, between, distance, moved } from '../geometry/point.ts';
import { SUSPICIOUS } from '../rules/exploring/tasks.ts';
import { GUARD_RANGE, type Lighting, type Pool } from '../rules/perception/light.ts';
import { inCone } from '../rules/perception/notice.ts';
import { isUp } from '../rules/state/unit.ts';
import { DIRECTIONS, type Horizon, horizonFrom, inView } from '../visibility/horizon.ts';
import { withSmoke } from '../visibility/smoke.ts';
import type { World } from '../world/world.ts';
import { COLOUR } from './colours.ts';
import type { Pen } from './pen.ts';

/** A cone's rim has a point at every so many bearings, and wherever its length jumps. */
const RIM_STRIDE = 12;
/** A lit patch has one at every so many bearings, and is searched for in steps of so many metres. */
const PATCH = { stride: 3, step: 0.1 } as const;
/** Metres from the guard. */
const ROOTS = [1.2, 2.4];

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

/** What each unaware guard in sight can see. The dark lies over the cones, so in it they are drawn stronger. */
export function drawCones(pen: Pen, lighting: Lighting, poses: readonly Pose[], darkness: number): void {
  const { world, darkRange, pools } = lighting;
  for (const { unit, at, facing } of poses) {
    if (unit.side !== 'enemy' || unit.alert || !isUp(unit)) continue;
    const colour = unit.suspicion >= SUSPICIOUS ? COLOUR.enemy : unit.wary ? COLOUR.amber : COLOUR.gold;
    const [sight, bearings] = [withSmoke(world, horizonFrom(world, at, GUARD_RANGE)), bearingsOf(facing)];
    const cone = [at, ...rimOf(sight, bearings, darkRange)];
    const patches = pools.flatMap((pool) => patchesOf(lighting, sight, bearings, pool));
    const alpha = (0.11 + 0.14 * unit.suspicion) * (1 + darkness);
    for (const part of [cone, ...patches]) {
      pen.fill(part, colour, part === cone ? alpha : 0.7 * alpha);
      pen.line([...part, part[0]!], { colour, alpha: 0.5 + 0.5 * darkness, width: 1 + darkness / 2 });
    }
    // A brighter root tells whose cone it is where several cross.
    for (const metres of ROOTS)
      pen.fill(
        cone.map((point) => between(at, point, Math.min(1, metres / (distance(at, point) || 1)))),
        colour,
        alpha * 0.6,
      );
  }
}
