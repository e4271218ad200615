// One ray's estimate of a line of fire. It only picks the positions that are worth the real odds.
import { spansIn } from '../geometry/crossing.ts';
import { type Point, clamp, distance } from '../geometry/point.ts';
import { walkRay } from '../visibility/ray.ts';
import { BODY_HEIGHT, EYE_HEIGHT, type Stance } from '../world/measures.ts';
import { SEAL, type Shape, stopsSight } from '../world/shape.ts';
import { type World, codeAt } from '../world/world.ts';
import { Memo } from './memo.ts';

/** The share of a body, by its stance, that shows to someone standing at the other end. */
export type Showing = Record<Stance, number>;

export interface Sightline {
  readonly metres: number;
  readonly near: Showing;
  readonly far: Showing;
  /** Of the stoutest thing in the way; 0 with nothing there. */
  readonly soak: number;
}

/** `share` is how far along the line from the eye the shape is left, and `metres` how far it is from the body. */
function hide(showing: Showing, shape: Shape, share: number, metres: number): void {
  const shadow = EYE_HEIGHT + (shape.height + shape.elevation - EYE_HEIGHT) / Math.max(share, 0.01);
  const density = Math.min(1, shape.cover * Math.max(1, metres * 0.7));
  for (const stance of ['standing', 'crouched'] as const) {
    const hidden = density * clamp(shadow / BODY_HEIGHT[stance], 0, 1);
    showing[stance] = density < 1 ? showing[stance] * (1 - hidden) : Math.min(showing[stance], 1 - hidden);
  }
}

function trace(world: World, from: Point, to: Point): Sightline | undefined {
  const metres = distance(from, to);
  const line = { metres, near: { standing: 1, crouched: 1 }, far: { standing: 1, crouched: 1 }, soak: 0 };
  const met: Shape[] = [];
  let last = 0;
  const walled = walkRay(world, from, to, (column, row) => {
    const code = codeAt(world, column, row);
    if (code === last) return false;
    for (const shape of world.listings.shapes((last = code))) {
      if (shape.kind === 'blocker' || shape.elevation > EYE_HEIGHT || shape.material === 'glass') continue;
      if (met.includes(shape)) continue;
      met.push(shape);
      const [span] = spansIn(shape.outline, from, to, SEAL);
      if (!span) continue;
      if (stopsSight(shape)) return true;
      hide(line.far, shape, span[1], (1 - span[0]) * metres);
      hide(line.near, shape, 1 - span[0], span[1] * metres);
      line.soak = Math.max(line.soak, shape.kind === 'wall' ? Infinity : shape.soak);
    }
    return false;
  });
  return walled ? undefined : line;
}

/** The line from one fixed place, its near end, to any other. Undefined through a wall. */
export type Outlook = (to: Point) => Sightline | undefined;

const outlooks = new Memo<Outlook>(120);

export function outlookFrom(world: World, from: Point): Outlook {
  return outlooks.get(world, `${from.x},${from.y}`, () => {
    const columns = new Map<number, Map<number, Sightline | undefined>>();
    return (to) => {
      let lines = columns.get(to.x);
      if (!lines) columns.set(to.x, (lines = new Map()));
      if (!lines.has(to.y)) lines.set(to.y, trace(world, from, to));
      return lines.get(to.y);
    };
  });
}
