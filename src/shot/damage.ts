import type { Shape } from '../world/shape.ts';
import type { Part } from './mark.ts';
import type { Round } from './shot.ts';
import type { Person } from './person.ts';

export const CRITICAL_SCALE = 1.6;
const PART_SCALE: Readonly<Record<Part, number>> = { body: 1, head: 1.25, legs: 0.7 };

/** The points of a round's damage that a shape absorbs at most. */
export function soakOf(shape: Shape, round: Round): number {
  return shape.kind === 'wall' ? Infinity : shape.soak * round.soakScale;
}

/** Health lost to a round that arrives with `left` points of damage. A hit always costs at least 1. */
export function woundOf(
  person: Person,
  round: Round,
  left: number,
  part: Part = 'body',
  critical = false,
): number {
  const inside = (left - person.armour * round.soakScale) * round.woundScale;
  return Math.max(1, Math.round(inside * PART_SCALE[part] * (critical ? CRITICAL_SCALE : 1)));
}

/** A hit on the head is always critical. */
export function criticalChance(round: Round, part: Part): number {
  return part === 'head' ? 1 : round.critical;
}
