import type { Point } from '../../geometry/point.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import { forEachCell } from '../../tiled/chunks.ts';

const UNNUMBERED = -1;

/** Names the roof that a cell belongs to. Overhead tiles that touch, on any layers, are one roof. */
export function roofFinder({ map, scenery }: LoadedMap): (cell: Point) => string | undefined {
  // A border of empty cells keeps the fill from running off one row into the next.
  const { left, top, right, bottom } = map.extent;
  const columns = right - left + 2;
  const indexOf = (x: number, y: number): number => (y - top + 1) * columns + x - left + 1;
  let roofs: Int32Array | undefined;

  for (const [index, roles] of scenery.tiles) {
    const layer = map.layers[index]!;
    if (
      layer.kind !== 'tiles' ||
      !layer.visible ||
      ![...roles.values()].some(({ kind }) => kind === 'overhead')
    )
      continue;
    const cells = (roofs ??= new Int32Array(columns * (bottom - top + 2)));
    const mark = (gid: number, x: number, y: number): void => {
      if (roles.get(gid)?.kind === 'overhead') cells[indexOf(x, y)] = UNNUMBERED;
    };
    forEachCell(layer, mark, map.extent);
  }

  for (let start = 0; roofs && (start = roofs.indexOf(UNNUMBERED, start)) >= 0;) {
    for (const open = [start]; open.length > 0;) {
      const cell = open.pop()!;
      if (roofs[cell] !== UNNUMBERED) continue;
      roofs[cell] = start;
      open.push(cell - 1, cell + 1, cell - columns, cell + columns);
    }
  }

  return ({ x, y }) => {
    const roof = x >= left && x < right ? roofs?.[indexOf(Math.floor(x), Math.floor(y))] : undefined;
    return roof ? `roof ${roof}` : undefined;
  };
}
