// Straight lines in three dimensions against upright solids.
import type { Span } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import type { Outline } from '../geometry/outline.ts';
import { type Point3, inOrder } from '../geometry/point.ts';
import { shapesAlong } from '../world/nearby.ts';
import { SEAL } from '../world/shape.ts';
import type { World } from '../world/world.ts';

export interface Solid {
  readonly outline: Outline;
  readonly elevation: number;
  readonly height: number;
}

/** Of the stretches in which a line crosses a solid from above, the first and last contact at its heights. */
export function contactIn(
  solid: Solid,
  spans: readonly Span[],
  fromZ: number,
  toZ: number,
): Span | undefined {
  const bottom = solid.elevation - SEAL;
  const top = solid.elevation + solid.height + SEAL;
  const rise = toZ - fromZ;
  if (rise === 0 && (fromZ < bottom || fromZ > top)) return undefined;
  const earliest = rise === 0 ? 0 : ((rise > 0 ? bottom : top) - fromZ) / rise;
  const latest = rise === 0 ? 1 : ((rise > 0 ? top : bottom) - fromZ) / rise;
  let contact: Span | undefined;
  for (const span of spans) {
    const enter = Math.max(span[0], earliest);
    const leave = Math.min(span[1], latest);
    if (enter <= leave) contact = [contact?.[0] ?? enter, leave];
  }
  return contact;
}

/** Where the line first and last touches the solid. The same line gives the same answer from either end. */
export function contactWith(solid: Solid, from: Point3, to: Point3): Span | undefined {
  if (inOrder(from, to)) return contactIn(solid, spansIn(solid.outline, from, to, SEAL), from.z, to.z);
  const back = contactWith(solid, to, from);
  return back && [1 - back[1], 1 - back[0]];
}

/** The share of the line that is flown before the first wall; Infinity when there is none. */
export function firstWall(world: World, from: Point3, to: Point3): number {
  let first = Infinity;
  for (const shape of shapesAlong(world, from, to)) {
    if (shape.kind === 'wall') first = Math.min(first, contactWith(shape, from, to)?.[0] ?? Infinity);
  }
  return first;
}
