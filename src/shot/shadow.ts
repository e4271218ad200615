// What a thing on the line hides of the mark, seen from the muzzle.
import type { Span } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import { type Point3, clamp, direction, distance, moved } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import { rightOf } from './five-rays.ts';
import type { Mark } from './mark.ts';
import type { Solid } from './solid.ts';

/** A rectangle on the mark: metres right of its middle, and above the ground. */
export interface Patch {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** Metres of open ground after which the same hedge or fence counts as met a second time. */
export const SEPARATE_CROSSING = 1.5;

/** The height on the mark at which a line from the muzzle arrives, if it is at `z` after a share `t`. */
function projected(muzzleZ: number, z: number, t: number): number {
  return muzzleZ + (z - muzzleZ) / Math.max(t, 1e-6);
}

export function heightsHidden(
  solid: Solid,
  [enter, leave]: Span,
  muzzleZ: number,
): Pick<Patch, 'bottom' | 'top'> {
  const top = solid.elevation + solid.height;
  return {
    bottom: Math.min(projected(muzzleZ, solid.elevation, enter), projected(muzzleZ, solid.elevation, leave)),
    top: Math.max(projected(muzzleZ, top, enter), projected(muzzleZ, top, leave)),
  };
}

/** The bounding box, from the muzzle, of those pieces of one obstacle that lie round a crossing. */
export function shadowOf(
  pieces: readonly Solid[],
  span: Span,
  origin: Point3,
  muzzle: Point3,
  mark: Mark,
): Patch {
  const ahead = direction(origin, mark.at);
  const across = rightOf(origin, mark.at);
  const metres = distance(origin, mark.at);
  const muzzleAside = (muzzle.x - origin.x) * across.x + (muzzle.y - origin.y) * across.y;
  const nearest = span[0] - SEPARATE_CROSSING / metres;
  const farthest = Math.min(1, span[1] + SEPARATE_CROSSING / metres);
  const half = mark.width / 2;

  let left = clamp(muzzleAside, -half, half);
  let right = left;
  for (const { outline } of pieces) {
    const reaches = (aside: number): boolean =>
      spansIn(outline, muzzle, moved(mark.at, across, aside), SEAL).some(
        ([enter, leave]) => leave >= nearest && enter <= farthest,
      );
    if (left > -half && reaches(-half)) left = -half;
    if (right < half && reaches(half)) right = half;
    if (left === -half && right === half) break;
    for (const { x, y } of outline.points) {
      const t = ((x - muzzle.x) * ahead.x + (y - muzzle.y) * ahead.y) / metres;
      if (t <= 0 || t < nearest || t > farthest) continue;
      const aside = muzzleAside + ((x - muzzle.x) * across.x + (y - muzzle.y) * across.y) / t;
      if (Math.abs(aside) <= half) [left, right] = [Math.min(left, aside), Math.max(right, aside)];
    }
  }
  return { left, right, ...heightsHidden(pieces[0]!, span, muzzle.z) };
}

export function patchHolds(patch: Patch, aside: number, z: number): boolean {
  return aside >= patch.left && aside <= patch.right && z >= patch.bottom && z <= patch.top;
}

/** A piece of the mark that lies wholly in or out of every patch. */
export interface Facet {
  readonly aside: number;
  readonly z: number;
  /** Its share of the mark. */
  readonly share: number;
}

/** Cuts the mark along the patches' edges. Two crates that hide the same legs then hide them only once. */
export function facetsOf(mark: Mark, patches: readonly Patch[]): Facet[] {
  const columns = strips(
    -mark.width / 2,
    mark.width / 2,
    patches.flatMap(({ left, right }) => [left, right]),
  );
  const rows = strips(
    mark.bottom,
    mark.top,
    patches.flatMap(({ bottom, top }) => [bottom, top]),
  );
  return columns.flatMap(([aside, width]) =>
    rows.map(([z, height]) => ({ aside, z, share: width * height })),
  );
}

/** Slivers thinner than this, in metres, are only rounding. */
const THINNEST = 1e-6;

function strips(from: number, to: number, cuts: readonly number[]): [middle: number, share: number][] {
  const edges = [from];
  for (const cut of cuts.toSorted((a, b) => a - b)) {
    if (cut > edges.at(-1)! + THINNEST && cut < to - THINNEST) edges.push(cut);
  }
  return edges.map((edge, n) => {
    const next = edges[n + 1] ?? to;
    return [(edge + next) / 2, (next - edge) / (to - from)];
  });
}
