import { grown } from '../geometry/box.ts';
import { outlinesTouch } from '../geometry/crossing.ts';
import { shapesIn } from './nearby.ts';
import { SEAL, type Shape } from './shape.ts';
import type { World } from './world.ts';

const wholes = new WeakMap<World, Map<Shape, Shape>>();

function alike(a: Shape, b: Shape): boolean {
  return (
    a.kind === b.kind &&
    a.elevation === b.elevation &&
    a.height === b.height &&
    a.cover === b.cover &&
    a.soak === b.soak &&
    a.deflection === b.deflection
  );
}

/**
 * Touching shapes with equal properties, such as a hedge painted in tiles, are one obstacle. This gives the
 * same shape, the one with the lowest id, for every piece of it.
 */
export function wholeOf(world: World, piece: Shape): Shape {
  let known = wholes.get(world);
  if (!known) wholes.set(world, (known = new Map<Shape, Shape>()));
  const found = known.get(piece);
  if (found) return found;

  const pieces = new Set([piece]);
  let first = piece;
  for (const next of pieces) {
    if (next.id < first.id) first = next;
    if (next.id < 0) continue;
    for (const other of shapesIn(world, grown(next.outline.box, 4 * SEAL))) {
      if (pieces.has(other) || !alike(next, other)) continue;
      if (outlinesTouch(next.outline, other.outline, 2 * SEAL)) pieces.add(other);
    }
  }
  for (const next of pieces) known.set(next, first);
  return first;
}
