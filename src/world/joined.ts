import { outlinesTouch } from '../geometry/crossing.ts';
import { chunksUnder, shapesOfChunk } from './nearby.ts';
import { SEAL, type Shape } from './shape.ts';
import type { World } from './world.ts';

const wholes = new WeakMap<World, Map<Shape, Shape>>();
/** Which of a chunk's shapes are joined to which. A changed world works this out only for its changed chunks. */
const joints = new WeakMap<Uint32Array, Map<Shape, Shape[]>>();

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

/** The map's edges join nothing. */
function joinedTo(world: World, chunk: Uint32Array, piece: Shape): readonly Shape[] {
  let known = joints.get(chunk);
  if (!known) joints.set(chunk, (known = new Map<Shape, Shape[]>()));
  let others = known.get(piece);
  if (others) return others;
  others = shapesOfChunk(world, chunk).filter(
    (other) =>
      other !== piece &&
      Math.min(other.id, piece.id) >= 0 &&
      alike(piece, other) &&
      outlinesTouch(piece.outline, other.outline, 2 * SEAL),
  );
  known.set(piece, others);
  return others;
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
    for (const chunk of chunksUnder(world, next.outline.box))
      for (const other of joinedTo(world, chunk, next)) pieces.add(other);
  }
  for (const next of pieces) known.set(next, first);
  return first;
}
