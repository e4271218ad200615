// With the view's tilt, a wall's picture covers the ground just north of it. Lines in the air there go behind it.
import { type Point3, between3, distance } from '../geometry/point.ts';
import { TILT } from '../input/tilt.ts';
import { contactWith } from '../shot/solid.ts';
import { shapesAlong } from '../world/nearby.ts';
import type { World } from '../world/world.ts';
import { lift } from './map/draw-block.ts';

/** Metres between the places on a line that are tested. */
const STEP = 0.04;
/** Metres up the screen that the tallest wall's picture reaches. */
const TALLEST = lift(Infinity);

/** Tells whether a wall's picture covers a point. It knows the walls near a line, seen from above. */
export function hiddenNear(world: World, from: Point3, to: Point3): (point: Point3) => boolean {
  const shapes = shapesAlong(world, from, to);
  for (const south of [TALLEST / 2, TALLEST])
    shapesAlong(world, { x: from.x, y: from.y + south }, { x: to.x, y: to.y + south }, shapes);
  const drawn = [...shapes]
    .filter(({ kind, id }) => kind === 'wall' && id >= 0)
    .map(({ outline, elevation, height }) => ({
      outline,
      elevation: lift(elevation) / TILT,
      height: (lift(elevation + height) - lift(elevation)) / TILT,
    }));
  return (point) => {
    const towardsViewer = { x: point.x, y: point.y + TALLEST, z: point.z + TALLEST / TILT };
    return drawn.some((wall) => contactWith(wall, point, towardsViewer));
  };
}

/** The stretches of a straight line that no wall's picture covers. */
export function visibleParts(world: World, from: Point3, to: Point3): Point3[][] {
  const isHidden = hiddenNear(world, from, to);
  const steps = Math.max(1, Math.ceil(distance(from, to) / STEP));
  const parts: Point3[][] = [];
  let open: Point3[] | undefined;
  for (let step = 0; step <= steps; step++) {
    const point = between3(from, to, step / steps);
    if (isHidden(point)) open = undefined;
    else if (open) open[1] = point;
    else parts.push((open = [point, point]));
  }
  return parts;
}
