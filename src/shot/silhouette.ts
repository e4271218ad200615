// An outline as the muzzle sees it against the mark: which lines of fire it crosses, seen from above.
import type { Span } from '../geometry/box.ts';
import { type Outline, edgeCount, edgeEnd, encloses } from '../geometry/outline.ts';
import { type Point, type Point3, distance } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import { type Ray, rightOf } from './five-rays.ts';
import type { Shot } from './shot.ts';

/** The lines from a ray's muzzle to every part of the mark. Asides are metres right of the centreline. */
export interface Wedge {
  readonly muzzle: Point3;
  readonly right: Point;
  readonly metres: number;
  readonly muzzleAside: number;
  /** Where the ray itself ends. */
  readonly aimAside: number;
  readonly halfWidth: number;
}

/** Hides the mark from `left` to `right`, and stands over `span` of the way to it. */
export interface Band {
  readonly left: number;
  readonly right: number;
  readonly span: Span;
}

/** The share of the way to the mark before which nothing counts, so that nothing is divided by 0. */
export const NEAREST = 1e-6;
/** As thick as the corner of the skin that rays touch. */
const SKIN = 1.5 * SEAL;

export function wedgeOf({ shooter, mark }: Shot, ray: Ray): Wedge {
  const right = rightOf(shooter.at, mark.at);
  const aside = ({ x, y }: Point): number => (x - shooter.at.x) * right.x + (y - shooter.at.y) * right.y;
  return {
    muzzle: ray.from,
    right,
    metres: Math.max(NEAREST, distance(shooter.at, mark.at)),
    muzzleAside: aside(ray.from),
    aimAside: aside(ray.to),
    halfWidth: mark.width / 2,
  };
}

/** One band for each edge that lies in the wedge. */
export function bandsOf(outline: Outline, wedge: Wedge): Band[] {
  const { muzzle, right, metres, muzzleAside, halfWidth } = wedge;
  if (encloses(outline, muzzle)) return [{ left: -halfWidth, right: halfWidth, span: [0, 1] }];
  const along = ({ x, y }: Point): number => ((x - muzzle.x) * right.y - (y - muzzle.y) * right.x) / metres;
  const across = ({ x, y }: Point): number => (x - muzzle.x) * right.x + (y - muzzle.y) * right.y;

  const bands: Band[] = [];
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const [p, q] = [outline.points[edge]!, edgeEnd(outline, edge)];
    const [t0, u0, t1, u1] = [along(p), across(p), along(q), across(q)];
    let [enter, leave] = [0, 1];
    /** Cuts the edge down to where a quantity, given at its two ends, is not negative. */
    const keep = (atP: number, atQ: number): void => {
      if (atP < 0 && atQ < 0) leave = -1;
      else if (atP < 0) enter = Math.max(enter, atP / (atP - atQ));
      else if (atQ < 0) leave = Math.min(leave, atP / (atP - atQ));
    };
    keep(t0 - NEAREST, t1 - NEAREST);
    keep(1 - t0, 1 - t1);
    keep(u0 + (halfWidth + muzzleAside) * t0, u1 + (halfWidth + muzzleAside) * t1);
    keep((halfWidth - muzzleAside) * t0 - u0, (halfWidth - muzzleAside) * t1 - u1);
    if (enter > leave) continue;

    const [ta, tb] = [t0 + (t1 - t0) * enter, t0 + (t1 - t0) * leave];
    const [ua, ub] = [u0 + (u1 - u0) * enter, u0 + (u1 - u0) * leave];
    bands.push({
      left: muzzleAside + Math.min((ua - SKIN) / ta, (ub - SKIN) / tb),
      right: muzzleAside + Math.max((ua + SKIN) / ta, (ub + SKIN) / tb),
      span: [Math.min(ta, tb), Math.max(ta, tb)],
    });
  }
  return bands;
}

/** How far to each side of the ray's end the bands reach without a break. */
export function unbroken(bands: readonly Band[], { aimAside }: Wedge): Pick<Band, 'left' | 'right'> {
  let [left, right] = [aimAside, aimAside];
  for (const band of bands.toSorted((a, b) => a.left - b.left))
    if (band.left <= right) right = Math.max(right, band.right);
  for (const band of bands.toSorted((a, b) => b.right - a.right))
    if (band.right >= left) left = Math.min(left, band.left);
  return { left, right };
}
