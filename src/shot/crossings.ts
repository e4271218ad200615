// What the lines of fire at one `aside` cross, and at which heights. silhouette.ts defines `aside`, `z` and `t`.
import { edgeCount } from '../geometry/outline.ts';
import { clamp } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import type { Occluder } from './occluders.ts';
import { type Corner, NEAREST, type Silhouette, type View } from './silhouette.ts';

export class Crossing {
  occluder: Occluder;
  /** The `t` at which the lines enter and leave its outline. */
  enter = NaN;
  leave = NaN;
  /** The same in metres, at the aside at which thickness is measured. */
  near = NaN;
  far = NaN;
  /** The `z` between which lines strike it, and how each rises for a metre of aside. */
  bottom = NaN;
  top = NaN;
  bottomSlope = NaN;
  topSlope = NaN;
  /**
   * For the line being followed: how many layers (see `LAYER`) begin in it, and the metres from the muzzle to
   * the first.
   */
  layers = 0;
  start = NaN;

  constructor(occluder: Occluder) {
    this.occluder = occluder;
  }
}

/** Where a line cuts an edge. Along an edge, 1 / t is linear in aside, which keeps silhouettes' edges straight. */
class Cut {
  inverse = NaN;
  slope = NaN;
  /** Its `t` at the aside at which thickness is measured. */
  measured = NaN;

  /** At one `t` whatever the aside. */
  level(t: number): this {
    this.inverse = 1 / t;
    this.slope = 0;
    this.measured = t;
    return this;
  }
}

/** An edge that spans fewer metres than this along the line of fire is treated as lying at its middle depth. */
const SHALLOW = 0.4;

export function isDeep({ metres }: View, p: Corner, q: Corner): boolean {
  return Math.abs(p.t - q.t) * metres > SHALLOW;
}

const AT_MUZZLE = new Cut().level(NEAREST);

/** Casts lines in one view. Crossing objects are pooled, as allocating them would be most of a table's work. */
export class Caster {
  private readonly view: View;
  private readonly atReach: Cut;
  private readonly cuts: Cut[] = [];
  private readonly pool: Crossing[] = [];

  constructor(view: View) {
    this.view = view;
    this.atReach = new Cut().level(view.reach);
  }

  /** Nearest first, and valid until the next cast. Deep edges are measured at the aside `measuredAt`. */
  cast(aside: number, measuredAt = aside): Crossing[] {
    const { view, cuts, atReach } = this;
    const crossings: Crossing[] = [];
    for (const silhouette of view.silhouettes) {
      if (aside < silhouette.left || aside > silhouette.right) continue;
      const { occluder } = silhouette;
      const count = this.cut(silhouette, aside - view.muzzleAside, measuredAt - aside);
      const step = occluder.outline.closed ? 2 : 1;
      // A line that leaves an outline more often than it enters began inside.
      for (let n = 0 - (count % step); n < count; n += step) {
        const first = n < 0 ? AT_MUZZLE : cuts[n]!;
        const exit = cuts[n + step - 1]!;
        if (first.inverse < atReach.inverse) break;
        const crossing = (this.pool[crossings.length] ??= new Crossing(occluder));
        this.fill(crossing, occluder, first, exit.inverse < atReach.inverse ? atReach : exit);
        let place = crossings.length;
        for (; place > 0 && crossings[place - 1]!.near > crossing.near; place--)
          crossings[place] = crossings[place - 1]!;
        crossings[place] = crossing;
      }
    }
    return crossings;
  }

  /** Puts a line's cuts of an outline at the head of `cuts`, nearest first, and counts them. */
  private cut({ occluder, corners }: Silhouette, across: number, shift: number): number {
    const { cuts } = this;
    let count = 0;
    for (let edge = edgeCount(occluder.outline) - 1; edge >= 0; edge--) {
      const p = corners[edge]!;
      const q = corners[edge + 1 === corners.length ? 0 : edge + 1]!;
      if (p.across > across * p.t === q.across > across * q.t) continue;
      const area = p.t * q.across - p.across * q.t;
      const slope = (p.t - q.t) / area;
      const inverse = (q.across - p.across) / area + slope * across;
      if (!(inverse > 0 && inverse < Infinity)) continue;
      const cut = cuts[count] ?? new Cut();
      cut.inverse = inverse;
      cut.slope = slope;
      if (isDeep(this.view, p, q)) {
        const measured = 1 / Math.max(inverse + slope * shift, 1 / Math.max(p.t, q.t));
        cut.measured = Math.max(measured, Math.min(p.t, q.t));
      } else cut.measured = (p.t + q.t) / 2;
      let place = count++;
      for (; place > 0 && cuts[place - 1]!.inverse < inverse; place--) cuts[place] = cuts[place - 1]!;
      cuts[place] = cut;
    }
    return count;
  }

  private fill(crossing: Crossing, occluder: Occluder, first: Cut, last: Cut): void {
    const { muzzle, metres } = this.view;
    const under = occluder.elevation - SEAL - muzzle.z;
    const over = occluder.elevation + occluder.height + SEAL - muzzle.z;
    const lowest = under < 0 ? first : last;
    const highest = over > 0 ? first : last;
    crossing.occluder = occluder;
    crossing.enter = 1 / first.inverse;
    crossing.leave = 1 / last.inverse;
    crossing.near = first.measured * metres;
    crossing.far = (last.measured > first.measured ? last.measured : first.measured) * metres;
    crossing.bottom = muzzle.z + under * lowest.inverse;
    crossing.top = muzzle.z + over * highest.inverse;
    crossing.bottomSlope = under * lowest.slope;
    crossing.topSlope = over * highest.slope;
  }
}

/** A single cast, whose crossings stay valid. */
export function crossingsAt(view: View, aside: number): Crossing[] {
  return new Caster(view).cast(aside);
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
