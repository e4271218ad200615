// What the lines of fire at one aside cross, seen from above, and at which heights they strike it.
import { insertInOrder } from '../geometry/in-order.ts';
import { edgeCount } from '../geometry/outline.ts';
import { clamp } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import type { Occluder } from './occluders.ts';
import { NEAREST, type Silhouette, type View } from './silhouette.ts';

export interface Crossing {
  readonly occluder: Occluder;
  /** The `t` at which the lines enter and leave its outline. */
  readonly enter: number;
  readonly leave: number;
  /** The same in metres, at the aside at which thickness is measured. */
  readonly near: number;
  readonly far: number;
  /** The `z` between which lines strike it, and how each rises for a metre of aside. */
  readonly bottom: number;
  readonly top: number;
  readonly bottomSlope: number;
  readonly topSlope: number;
}

/** Where a line cuts an edge. Along an edge, 1 / t is linear in aside, which keeps silhouettes' edges straight. */
interface Cut {
  readonly inverse: number;
  readonly slope: number;
  /** Its `t` at the aside at which thickness is measured. */
  readonly measured: number;
}

const AT_MUZZLE: Cut = { inverse: 1 / NEAREST, slope: 0, measured: 0 };

const soonerCut = (a: Cut, b: Cut): number => b.inverse - a.inverse;
const nearerFirst = (a: Crossing, b: Crossing): number =>
  a.near - b.near || a.occluder.index - b.occluder.index;

function cutsOf({ occluder, corners }: Silhouette, across: number, shift: number): Cut[] {
  const cuts: Cut[] = [];
  for (let edge = edgeCount(occluder.outline) - 1; edge >= 0; edge--) {
    const p = corners[edge]!;
    const q = corners[edge + 1 === corners.length ? 0 : edge + 1]!;
    if (p.across > across * p.t === q.across > across * q.t) continue;
    const area = p.t * q.across - p.across * q.t;
    const slope = (p.t - q.t) / area;
    const inverse = (q.across - p.across) / area + slope * across;
    if (!(inverse > 0 && inverse < Infinity)) continue;
    const measured = 1 / Math.max(inverse + slope * shift, 1 / Math.max(p.t, q.t));
    insertInOrder(cuts, { inverse, slope, measured: Math.max(measured, Math.min(p.t, q.t)) }, soonerCut);
  }
  // A line that leaves an outline more often than it enters began inside.
  if (occluder.outline.closed && cuts.length % 2 === 1) cuts.unshift(AT_MUZZLE);
  return cuts;
}

/** Nearest first. Thickness is measured at `measuredAt`. */
export function crossingsAt(view: View, aside: number, measuredAt = aside): Crossing[] {
  const { muzzle, metres, reach } = view;
  const crossings: Crossing[] = [];
  for (const silhouette of view.silhouettes) {
    if (aside < silhouette.left || aside > silhouette.right) continue;
    const { occluder } = silhouette;
    const cuts = cutsOf(silhouette, aside - view.muzzleAside, measuredAt - aside);
    const under = occluder.elevation - SEAL - muzzle.z;
    const over = occluder.elevation + occluder.height + SEAL - muzzle.z;
    const step = occluder.outline.closed ? 2 : 1;
    for (let n = 0; n < cuts.length && cuts[n]!.inverse * reach >= 1; n += step) {
      const first = cuts[n]!;
      const exit = cuts[n + step - 1]!;
      const last = exit.inverse * reach >= 1 ? exit : { inverse: 1 / reach, slope: 0, measured: reach };
      const lowest = under < 0 ? first : last;
      const highest = over > 0 ? first : last;
      const crossing = {
        occluder,
        enter: 1 / first.inverse,
        leave: 1 / last.inverse,
        near: first.measured * metres,
        far: Math.max(first.measured, last.measured) * metres,
        bottom: muzzle.z + under * lowest.inverse,
        top: muzzle.z + over * highest.inverse,
        bottomSlope: under * lowest.slope,
        topSlope: over * highest.slope,
      };
      insertInOrder(crossings, crossing, nearerFirst);
    }
  }
  return crossings;
}

/** Those that the line at height `z` strikes. */
export function hitsAt(crossings: readonly Crossing[], z: number): Crossing[] {
  const hits: Crossing[] = [];
  for (const crossing of crossings) if (z >= crossing.bottom && z <= crossing.top) hits.push(crossing);
  return hits;
}

/** The `t` at which the line at height `z` first touches what it strikes: on its side, its top or its underside. */
export function entryOf({ muzzle }: View, { occluder, enter, leave }: Crossing, z: number): number {
  const rise = z - muzzle.z;
  if (rise === 0) return enter;
  const face = rise > 0 ? occluder.elevation - SEAL : occluder.elevation + occluder.height + SEAL;
  return clamp((face - muzzle.z) / rise, enter, leave);
}
