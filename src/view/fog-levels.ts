// How dark the fog is on each square of the view.
import type { Explored } from '../game/explored.ts';
import type { Box } from '../geometry/box.ts';
import { clamp } from '../geometry/point.ts';
import type { Squares } from '../visibility/horizon.ts';

/** How dark, from 0 to 255, ground is that has been seen before, and that never has. */
const DARK = { remembered: 96, unknown: 200 } as const;
/** Metres beyond the map's edge over which the fog evens out, so that no shadow runs on as a band. */
const EVENS_OUT = 4;

/** Marked squares are clear. Beyond the map, the fog fades from what it is at the edge to remembered ground. */
export function fogLevels(
  { left, top, step, columns, marks }: Squares,
  explored: Pick<Explored, 'has'>,
  map: Box,
): Uint8Array {
  const dark = new Uint8Array(marks.length);
  // The first and last squares whose centres lie between two lines.
  const within = (from: number, to: number): [number, number] => [
    Math.ceil(from / step - 0.5),
    Math.ceil(to / step - 0.5) - 1,
  ];
  const [firstColumn, lastColumn] = within(map.left - left, map.right - left);
  const [firstRow, lastRow] = within(map.top - top, map.bottom - top);
  for (let down = 0, n = 0; n < dark.length; down++) {
    const row = clamp(down, firstRow, lastRow);
    for (let across = 0; across < columns; across++, n++) {
      const column = clamp(across, firstColumn, lastColumn);
      const own =
        marks[row * columns + column] === 1
          ? 0
          : explored.has(left + (column + 0.5) * step, top + (row + 0.5) * step)
            ? DARK.remembered
            : DARK.unknown;
      const beyond = Math.max(Math.abs(across - column), Math.abs(down - row));
      dark[n] = beyond === 0 ? own : own + (DARK.remembered - own) * Math.min(1, (beyond * step) / EVENS_OUT);
    }
  }
  return dark;
}
