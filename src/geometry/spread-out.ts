import type { Box } from './box.ts';
import { type Point, clamp } from './point.ts';

/** After so many rounds of pushing, it is taken that there is no room. */
const MOST_ROUNDS = 300;
/** Boxes are pushed this much farther than they overlap, so that a crowd settles. */
const SLACK = 1;

/** How far to move each box so that none overlap and all are within `room`. Two part along their shallower overlap. */
export function spreadOut(boxes: readonly Box[], room: Box): Point[] {
  const moves = boxes.map(() => ({ x: 0, y: 0 }));
  const keepIn = (): void =>
    boxes.forEach((box, n) => {
      const move = moves[n]!;
      move.x = clamp(move.x, room.left - box.left, room.right - box.right);
      move.y = clamp(move.y, room.top - box.top, room.bottom - box.bottom);
    });
  /** The least that the second must move along an axis to clear the first, or 0 if it is clear. */
  const escape = (a: number, b: number, axis: 'x' | 'y'): number => {
    const [low, high] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const lead = moves[b]![axis] - moves[a]![axis];
    const [on, back] = [boxes[a]![high] - boxes[b]![low] - lead, boxes[b]![high] - boxes[a]![low] + lead];
    return Math.min(on, back) <= 0 ? 0 : on <= back ? on : -back;
  };
  keepIn();
  for (let round = 0, isCrowded = true; isCrowded && round < MOST_ROUNDS; round++) {
    isCrowded = false;
    for (let a = 0; a < boxes.length; a++) {
      for (let b = a + 1; b < boxes.length; b++) {
        const by = { x: escape(a, b, 'x'), y: escape(a, b, 'y') };
        if (by.x === 0 || by.y === 0) continue;
        // A row or a column that is too long for the room can give way only across itself.
        const isStuck = round % 20 === 19;
        const axis = Math.abs(by.x) < Math.abs(by.y) !== isStuck ? 'x' : 'y';
        const half = by[axis] / 2 + Math.sign(by[axis]) * SLACK;
        moves[a]![axis] -= half;
        moves[b]![axis] += half;
        isCrowded = true;
      }
    }
    keepIn();
  }
  return moves;
}
