// The cells of a map that are worth standing in: beside cover, at the corners of walls, and a lattice in the open.
import { distance, type Point } from '../geometry/point.ts';
import type { Stage } from '../rules/state/stage.ts';
import { shapesAt } from '../world/nearby.ts';
import { stopsSight, type Shape } from '../world/shape.ts';
import {
  cellCentre,
  CHUNK,
  CHUNK_BITS,
  columnOf,
  freeBits,
  isFreeCell,
  rowOf,
  type World,
} from '../world/world.ts';

interface Shelter {
  readonly at: Point;
  readonly isOpen: boolean;
  /** The ways in which there is cover beside it. With none, it is a corner or in the open. */
  readonly sides: readonly Point[];
}

/** Metres added to a spot's distance by its sort, when ranking which to examine. */
const HANDICAP = { shelter: 0, corner: 0.5, open: 2 } as const;
/** Cells between spots along a wall, and in the open. */
const [ALONG, OPEN] = [3, 8];
/** Beyond these metres only one spot is kept in each square of this side. */
const THINNED = { metres: 2.5, square: 1.5 } as const;
/** The least cosine between the way to cover and the way to a foe at which it shelters from them. */
const FACING = 0.3;
const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
const CORNERS = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));

function shelterAt(world: World, column: number, row: number): Shelter | undefined {
  const isBlocked = ({ x, y }: Point): boolean => !isFreeCell(world, column + x, row + y);
  const holds = ({ x, y }: Point, test: (shape: Shape) => boolean): boolean =>
    shapesAt(world, cellCentre(world, column + x, row + y)).some((shape) => shape.id >= 0 && test(shape));
  const isOpen = column % OPEN === 0 && row % OPEN === 0;
  const beside = SIDES.some(isBlocked);
  const sides = beside
    ? SIDES.filter(
        (way) =>
          isBlocked(way) &&
          (way.x === 0 ? column : row) % ALONG === 0 &&
          holds(way, ({ kind }) => kind !== 'blocker'),
      )
    : [];
  const isCorner = !beside && CORNERS.some((way) => isBlocked(way) && holds(way, stopsSight));
  if (sides.length === 0 && !isCorner && !isOpen) return undefined;
  return { at: cellCentre(world, column, row), isOpen: isOpen && !isCorner, sides };
}

function sheltersIn(world: World, chunkColumn: number, chunkRow: number): Shelter[] {
  const shelters: Shelter[] = [];
  for (let row = chunkRow * CHUNK; row < (chunkRow + 1) * CHUNK; row++) {
    const clear = clearBits(world, chunkColumn, row);
    for (let bit = 0; bit < CHUNK; bit++) {
      const column = chunkColumn * CHUNK + bit;
      const isPlain = (clear >>> bit) & 1 && (column % OPEN !== 0 || row % OPEN !== 0);
      const shelter = !isPlain && isFreeCell(world, column, row) && shelterAt(world, column, row);
      if (shelter) shelters.push(shelter);
    }
  }
  return shelters;
}

/** A bit for each cell whose eight neighbours are free. It says no at a chunk's side. */
function clearBits(world: World, chunk: number, row: number): number {
  const free =
    freeBits(world, chunk, row - 1) & freeBits(world, chunk, row) & freeBits(world, chunk, row + 1);
  return free & (free << 1) & (free >>> 1);
}

/** By chunk. They are those of the map as it was drawn, so each is found only once. */
const found = new WeakMap<Stage, Map<number, readonly Shelter[]>>();

/** Those within `metres` as the crow flies, with the metres that their sort adds. */
export function sheltersNear(
  stage: Stage,
  from: Point,
  metres: number,
  foes: readonly Point[],
): { at: Point; handicap: number }[] {
  const world = stage.drawn;
  let chunks = found.get(stage);
  if (!chunks) found.set(stage, (chunks = new Map()));
  const span = (first: number, last: number, cells: number): number[] => [
    Math.max(0, first) >> CHUNK_BITS,
    Math.min(cells - 1, last) >> CHUNK_BITS,
  ];
  const [left, right] = span(
    columnOf(world, from.x - metres),
    columnOf(world, from.x + metres),
    world.columns,
  );
  const [top, bottom] = span(rowOf(world, from.y - metres), rowOf(world, from.y + metres), world.rows);
  const kept = new Map<number | Point, { at: Point; handicap: number }>();
  for (let row = top!; row <= bottom!; row++) {
    for (let column = left!; column <= right!; column++) {
      const chunk = row * world.chunkColumns + column;
      if (!chunks.has(chunk)) chunks.set(chunk, sheltersIn(world, column, row));
      for (const { at, isOpen, sides } of chunks.get(chunk)!) {
        const far = distance(from, at);
        if (far > metres) continue;
        const shields = sides.some((side) =>
          foes.some((foe) => side.x * (foe.x - at.x) + side.y * (foe.y - at.y) > FACING * distance(at, foe)),
        );
        if (!shields && !isOpen && sides.length > 0) continue;
        const handicap = HANDICAP[shields ? 'shelter' : isOpen ? 'open' : 'corner'];
        const square =
          far < THINNED.metres
            ? at
            : Math.floor(at.y / THINNED.square) * world.columns + Math.floor(at.x / THINNED.square);
        if (handicap < (kept.get(square)?.handicap ?? Infinity)) kept.set(square, { at, handicap });
      }
    }
  }
  return [...kept.values()];
}
