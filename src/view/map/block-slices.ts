import { type Box, spanInBox } from '../../geometry/box.ts';
import { edgeCount, edgeEnd, type Outline } from '../../geometry/outline.ts';
import { between } from '../../geometry/point.ts';

/** Metres. Figures keep farther than this from any outline. */
const COLUMN = 0.25;

/**
 * The ground under an outline, in narrow columns between `from` and `to`. A slanted wall has no one foot:
 * a figure may be in front of one end and behind the other, so each column is sorted by itself.
 */
export function blockSlices(outline: Outline, margin: number, from: number, to: number): Box[] {
  const slices: { left: number; top: number; right: number; bottom: number }[] = [];
  const first = Math.floor(Math.max(from, outline.box.left - margin) / COLUMN) * COLUMN;
  let before: typeof slices = [];
  for (let left = first; left < Math.min(to, outline.box.right + margin); left += COLUMN) {
    const right = left + COLUMN;
    before = spansIn(outline, left - margin, right + margin).map(([top, bottom]) => {
      const same = before.find((slice) => slice.top === top && slice.bottom === bottom);
      if (same) return Object.assign(same, { right });
      slices.push({ left, top, right, bottom });
      return slices.at(-1)!;
    });
  }
  return slices;
}

/** The stretches of y that the outline, or what it encloses, takes up between two values of x. */
function spansIn(outline: Outline, left: number, right: number): [number, number][] {
  const column = { left, right, top: -Infinity, bottom: Infinity };
  const middle = (left + right) / 2;
  const spans: [number, number][] = [];
  const crossings: number[] = [];
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const [a, b] = [outline.points[edge]!, edgeEnd(outline, edge)];
    const ys = spanInBox(column, a, b)?.map((share) => between(a, b, share).y);
    if (ys) spans.push([Math.min(...ys), Math.max(...ys)]);
    if (outline.closed && a.x > middle !== b.x > middle)
      crossings.push(between(a, b, (middle - a.x) / (b.x - a.x)).y);
  }
  crossings.sort((a, b) => a - b);
  for (let n = 1; n < crossings.length; n += 2) spans.push([crossings[n - 1]!, crossings[n]!]);

  const joined: [number, number][] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && span[0] <= last[1] + COLUMN) last[1] = Math.max(last[1], span[1]);
    else joined.push(span);
  }
  return joined;
}
