import type { Span } from '../geometry/box.ts';
import { spansIn } from '../geometry/crossing.ts';
import { insertInOrder } from '../geometry/in-order.ts';
import { distance } from '../geometry/point.ts';
import { wholeOf } from '../world/joined.ts';
import { SEAL, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { Ray } from './five-rays.ts';

/** Metres of open ground after which the same hedge or fence counts as met a second time. */
const SEPARATE_CROSSING = 1.5;

/** One place where a ray, seen from above, crosses one obstacle, however many pieces that is drawn in. */
export interface Crossing {
  /** The piece that the ray enters first. */
  readonly shape: Shape;
  readonly whole: Shape;
  /** The obstacle's pieces that lie near the ray. */
  readonly pieces: readonly Shape[];
  readonly span: Span;
}

type Met = Pick<Crossing, 'shape' | 'span'>;

function soonerFirst(a: Met, b: Met): number {
  return a.span[0] - b.span[0] || a.shape.id - b.shape.id;
}

export function crossingsOf(world: World, ray: Ray, near: readonly Shape[]): Crossing[] {
  const met: Met[] = [];
  for (const shape of near)
    for (const span of spansIn(shape.outline, ray.from, ray.to, SEAL))
      insertInOrder(met, { shape, span }, soonerFirst);
  const apart = SEPARATE_CROSSING / distance(ray.from, ray.to);
  const crossings: Crossing[] = [];
  for (const { shape, span } of met) {
    const whole = wholeOf(world, shape);
    const index = crossings.findLastIndex(
      (other) => other.whole === whole && span[0] - other.span[1] < apart,
    );
    const earlier = crossings[index];
    if (earlier)
      crossings[index] = { ...earlier, span: [earlier.span[0], Math.max(earlier.span[1], span[1])] };
    else {
      const pieces = near.filter((piece) => piece.height === shape.height && wholeOf(world, piece) === whole);
      crossings.push({ shape, whole, pieces, span });
    }
  }
  return crossings;
}
