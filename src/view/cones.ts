import type { Pose } from '../game/poses.ts';
import { type Point, between, distance, moved } from '../geometry/point.ts';
import { CONE, inCone } from '../rules/perception/alarm.ts';
import { SUSPICIOUS } from '../rules/exploring/suspicion.ts';
import { isUp } from '../rules/state/unit.ts';
import { DIRECTIONS, horizonFrom } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';
import { COLOUR } from './colours.ts';
import type { Pen } from './pen.ts';

/** A cone's rim has a point at every so many bearings, and wherever its length jumps. */
const RIM_STRIDE = 12;
/** Metres from the guard. */
const ROOTS = [1.2, 2.4];

function rimOf(world: World, at: Point, facing: Point): Point[] {
  const { metres } = horizonFrom(world, at, CONE.range);
  const count = DIRECTIONS.length;
  const within = (bearing: number): boolean => inCone(facing, DIRECTIONS[bearing % count]!);
  const first = DIRECTIONS.findIndex((_, bearing) => within(bearing) && !within(bearing + count - 1));
  const rim: Point[] = [];
  for (let bearing = first; within(bearing); bearing++) {
    const [before, here, after] = [count - 1, 0, 1].map((offset) => metres[(bearing + offset) % count]!);
    const kept =
      bearing % RIM_STRIDE === 0 ||
      bearing === first ||
      !within(bearing + 1) ||
      Math.abs(before! + after! - 2 * here!) > 0.03;
    if (kept) rim.push(moved(at, DIRECTIONS[bearing % count]!, here!));
  }
  return rim;
}

/** Where each unaware guard in sight is looking. The dark lies over the cones, so in it they are drawn stronger. */
export function drawCones(pen: Pen, world: World, poses: readonly Pose[], darkness: number): void {
  for (const { unit, at, facing } of poses) {
    if (unit.side !== 'enemy' || unit.alert || !isUp(unit)) continue;
    const colour = unit.suspicion >= SUSPICIOUS ? COLOUR.enemy : COLOUR.gold;
    const cone = [at, ...rimOf(world, at, facing), at];
    const alpha = (0.11 + 0.14 * unit.suspicion) * (1 + darkness);
    pen.fill(cone, colour, alpha);
    // A brighter root tells whose cone it is where several cross.
    for (const metres of ROOTS)
      pen.fill(
        cone.map((point) => between(at, point, Math.min(1, metres / (distance(at, point) || 1)))),
        colour,
        alpha * 0.6,
      );
    pen.line(cone, { colour, alpha: 0.5 + 0.5 * darkness, width: 1 + darkness / 2 });
  }
}
