// How things look from a muzzle. A line of fire is named by where it crosses the mark's plane: `aside` metres
// right of the mark's middle, and `z` above the ground. Along it, `t` is 0 at the muzzle and 1 at that plane.
import { edgeCount } from '../geometry/outline.ts';
import { type Point, type Point3, distance } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import { rightOf } from './five-rays.ts';
import type { Occluder } from './occluders.ts';
import type { Shot } from './shot.ts';

/** A corner of an outline: its `t`, and its metres right of the muzzle. */
export interface Corner {
  readonly t: number;
  readonly across: number;
}

export interface Silhouette {
  readonly occluder: Occluder;
  readonly corners: readonly Corner[];
  /** The asides at which its edges bend, and the two between which it lies. */
  readonly bends: readonly number[];
  readonly left: number;
  readonly right: number;
}

export interface View {
  readonly muzzle: Point3;
  readonly muzzleAside: number;
  readonly right: Point;
  /** To the mark's plane. */
  readonly metres: number;
  /** The `t` beyond which nothing counts. */
  readonly reach: number;
  readonly silhouettes: readonly Silhouette[];
}

/** The least `t` that counts, which avoids dividing by 0. */
export const NEAREST = 1e-6;
/** Metres by which a silhouette is wider than its outline, which seals hairline cracks. */
const SKIN = 1.5 * SEAL;
/** Metres. A nearer mark is taken to be this far away. */
const SHORTEST = 0.01;

export function viewFrom(
  { shooter, mark }: Shot,
  muzzle: Point3,
  occluders: readonly Occluder[],
  reach = 1,
): View {
  const right = rightOf(shooter.at, mark.at);
  const silhouettes: Silhouette[] = [];
  const view = {
    muzzle,
    muzzleAside: (muzzle.x - shooter.at.x) * right.x + (muzzle.y - shooter.at.y) * right.y,
    right,
    metres: Math.max(SHORTEST, distance(shooter.at, mark.at)),
    reach,
    silhouettes,
  };
  for (const occluder of occluders) silhouettes.push(silhouetteOf(view, occluder));
  return view;
}

function cornerAt({ muzzle, right, metres }: View, point: Point): Corner {
  const x = point.x - muzzle.x;
  const y = point.y - muzzle.y;
  return { t: (x * right.y - y * right.x) / metres, across: x * right.x + y * right.y };
}

/** The line of fire through a point, and the point's `t`. */
export function lineThrough(view: View, point: Point3): { aside: number; z: number; t: number } {
  const corner = cornerAt(view, point);
  const t = Math.max(NEAREST, corner.t);
  return { aside: view.muzzleAside + corner.across / t, z: view.muzzle.z + (point.z - view.muzzle.z) / t, t };
}

export function pointOn(
  { muzzle, muzzleAside, right, metres }: View,
  aside: number,
  z: number,
  t: number,
): Point3 {
  const across = aside - muzzleAside;
  return {
    x: muzzle.x + (right.y * metres + right.x * across) * t,
    y: muzzle.y + (right.y * across - right.x * metres) * t,
    z: muzzle.z + (z - muzzle.z) * t,
  };
}

/** Moves outwards each corner at which the outline turns back, seen from the muzzle. */
function withSkin(corners: readonly Corner[], closed: boolean): Corner[] {
  const last = corners.length - 1;
  return corners.map((corner, n) => {
    const { t, across } = corner;
    const before = corners[n > 0 ? n - 1 : closed ? last : n]!;
    const after = corners[n < last ? n + 1 : closed ? 0 : n]!;
    const sideBefore = before.across * t - across * before.t;
    const sideAfter = after.across * t - across * after.t;
    if (sideBefore * sideAfter < 0) return corner;
    return { t, across: across + (sideBefore + sideAfter > 0 ? -SKIN : SKIN) };
  });
}

function silhouetteOf(view: View, occluder: Occluder): Silhouette {
  const { muzzleAside, reach } = view;
  const { outline } = occluder;
  const corners = withSkin(
    outline.points.map((point) => cornerAt(view, point)),
    outline.closed,
  );
  const bends: number[] = [];
  for (const { t, across } of corners) if (t >= NEAREST && t <= reach) bends.push(muzzleAside + across / t);
  for (let edge = edgeCount(outline) - 1; edge >= 0; edge--) {
    const p = corners[edge]!;
    const q = corners[(edge + 1) % corners.length]!;
    if (p.t < NEAREST !== q.t < NEAREST) bends.push(muzzleAside + slopeAt(p, q, NEAREST));
    if (p.t > reach !== q.t > reach) bends.push(muzzleAside + slopeAt(p, q, reach));
  }
  let left = Infinity;
  let right = -Infinity;
  for (const bend of bends) {
    left = Math.min(left, bend);
    right = Math.max(right, bend);
  }
  return { occluder, corners, bends, left, right };
}

/** The `across` for each unit of `t` of the line that meets an edge at `t`. */
function slopeAt(p: Corner, q: Corner, t: number): number {
  return (p.across + ((q.across - p.across) * (t - p.t)) / (q.t - p.t)) / t;
}
