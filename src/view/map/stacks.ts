import type { Box } from '../../geometry/box.ts';
import { overlap, type Stroke, union } from './stroke.ts';

/** Strokes that share a depth and fade as one, and so can share a canvas. */
export interface Stack {
  readonly depth: number;
  readonly fade: Stroke['fade'];
  box: Box;
  /** An imprint is painted only where the stack already has something. */
  readonly coats: { readonly stroke: Stroke; readonly imprint: boolean }[];
}

/** A tiny depth offset that keeps stacks of equal depth in the order in which they began. */
const NUDGE = 1e-6;

/**
 * Sorting by foot alone would hide a poster behind the wall that it hangs on. So each stroke is also
 * imprinted on the earlier art that sorts in front of it: with nobody about, the stacks then add up to
 * exactly Tiled's picture, and figures still sort by their feet.
 */
export function stacksOf(strokes: readonly Stroke[], area: Box, groundDepth: number): Stack[] {
  const stacks = new Map<unknown, Stack>();
  for (const stroke of strokes) {
    const box = overlap(stroke.box, area);
    if (!box) continue;
    const depth = stroke.depth ?? groundDepth;
    const key = stroke.fade?.group ?? depth;
    const own = stacks.get(key) ?? { depth: depth + stacks.size * NUDGE, fade: stroke.fade, box, coats: [] };
    stacks.set(key, own);
    own.box = union(own.box, box);
    own.coats.push({ stroke, imprint: false });

    if (stroke.showsOver === undefined) continue;
    for (const other of stacks.values()) {
      if (other.depth > own.depth && other.depth < stroke.showsOver && overlap(other.box, box)) {
        other.coats.push({ stroke, imprint: true });
      }
    }
  }
  return [...stacks.values()];
}
