// Walking distances in eight directions: up to 8% longer than world/reach.ts finds, in a tenth of the time.
import { type Point, distance } from '../geometry/point.ts';
import type { Ground } from '../world/ground.ts';
import { CELL, CELLS_PER_METRE } from '../world/measures.ts';
import { forEachCellUnder, gateCell } from '../world/search.ts';
import { CHUNK, CHUNK_BITS, type World, cellCentre, columnOf, freeBits, rowOf } from '../world/world.ts';
import { Memo } from './memo.ts';
import { lowestBit } from '../world/islands.ts';

/** Lengths are counted in fifths of a cell, so that a diagonal is a whole number too. */
const [STRAIGHT, DIAGONAL] = [5, 7];
const METRES = CELL / STRAIGHT;
/** Opening a door costs about as much as walking a metre. */
const DOOR = STRAIGHT * CELLS_PER_METRE;
const [TAKEN, UNREACHED] = [0, 0xffff];
/** More than the longest step, so that lengths can wait their turn in a ring of lists. */
const RING = 32;

/** It spreads only as far as it is asked about. */
export class Flood {
  private readonly world: World;
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly height: number;
  private readonly doorways: Uint8Array | undefined;
  /** For each cell: one more than its length, and the step by which it was reached. */
  private readonly lengths: Uint16Array;
  private readonly steps: Int16Array;
  private readonly settled: number[] = [];
  private readonly waiting: number[][] = [];
  private readonly most: number;
  /** All that is nearer than this length is settled. */
  private front = 0;

  /** `shut` is the same world with its doors as they stand. */
  constructor(ground: Ground, from: Point, limit: number, shut = ground.world) {
    const world = (this.world = ground.world);
    const radius = Math.ceil(limit / CELL) + 2;
    const [column, row] = [columnOf(world, from.x), rowOf(world, from.y)];
    this.left = Math.max(-1, column - radius);
    this.top = Math.max(-1, row - radius);
    this.width = Math.max(0, Math.min(world.columns, column + radius) - this.left + 1);
    this.height = Math.max(0, Math.min(world.rows, row + radius) - this.top + 1);
    this.lengths = new Uint16Array(this.width * this.height).fill(UNREACHED);
    this.steps = new Int16Array(this.lengths.length);
    this.most = Math.floor(limit / METRES);
    for (let n = 0; n < RING; n++) this.waiting.push([]);
    this.markTaken(ground);
    if (shut !== world) this.markBlocked(shut, (this.doorways = new Uint8Array(this.lengths.length)), 1);
    const gate = gateCell(ground, from);
    if (!gate) return;
    const start = cellCentre(world, ...gate);
    const lead = Math.ceil(distance(from, start) / METRES);
    this.lengths[this.cellAt(start)] = lead + 1;
    this.waiting[lead]!.push(this.cellAt(start));
  }

  /** The cells that can be reached, nearest first. */
  get cells(): readonly number[] {
    while (this.front <= this.most) this.advance();
    return this.settled;
  }

  metres(cell: number): number {
    const { lengths } = this;
    if (cell < 0) return Infinity;
    while (this.front <= this.most && lengths[cell]! > this.front) this.advance();
    return lengths[cell] === TAKEN || lengths[cell] === UNREACHED ? Infinity : (lengths[cell]! - 1) * METRES;
  }

  metresTo(point: Point): number {
    return this.metres(this.cellAt(point));
  }

  column(cell: number): number {
    return this.left + (cell % this.width);
  }

  row(cell: number): number {
    return this.top + Math.floor(cell / this.width);
  }

  place(cell: number): Point {
    return cellCentre(this.world, this.column(cell), this.row(cell));
  }

  /** The centres of the cells from a point that was reached back to the start, or the first `most` of them. */
  pathFrom(point: Point, most = Infinity): Point[] {
    let cell = this.cellAt(point);
    const path = [this.place(cell)];
    while (this.steps[cell] !== 0 && path.length <= most) path.push(this.place((cell -= this.steps[cell]!)));
    return path;
  }

  pathTo(point: Point): Point[] {
    return this.pathFrom(point).reverse();
  }

  /** -1 outside the window. */
  cellAt({ x, y }: Point): number {
    const column = columnOf(this.world, x) - this.left;
    const row = rowOf(this.world, y) - this.top;
    return column < 0 || row < 0 || column >= this.width || row >= this.height
      ? -1
      : row * this.width + column;
  }

  private markBlocked(world: World, marks: Uint8Array | Uint16Array, mark: number): void {
    const { left, top, width, height } = this;
    for (let y = 0; y < height; y++) {
      for (let chunk = left >> CHUNK_BITS; chunk * CHUNK < left + width; chunk++) {
        for (let bits = ~freeBits(world, chunk, top + y); bits !== 0; bits &= bits - 1) {
          const x = chunk * CHUNK + lowestBit(bits) - left;
          if (x >= 0 && x < width) marks[y * width + x] = mark;
        }
      }
    }
  }

  /** The window's rim is taken too, which spares the flood any bounds checks. */
  private markTaken({ world, bodies }: Ground): void {
    const { lengths, width } = this;
    this.markBlocked(world, lengths, TAKEN);
    lengths.fill(TAKEN, 0, width).fill(TAKEN, lengths.length - width);
    for (let cell = width; cell < lengths.length; cell += width) lengths[cell] = lengths[cell - 1] = TAKEN;
    for (const body of bodies) {
      forEachCellUnder(world, body, (column, row) => {
        const cell = this.cellAt(cellCentre(world, column, row));
        if (cell >= 0) lengths[cell] = TAKEN;
      });
    }
  }

  /** Settles the cells at the front. */
  private advance(): void {
    const { lengths, steps, doorways, waiting, settled, width, most } = this;
    const front = this.front++;
    const cells = waiting[front % RING]!;
    if (cells.length === 0) return;
    waiting[front % RING] = [];
    const offer = (from: number, step: number, walked: number): void => {
      const to = from + step;
      const length = walked + (doorways && doorways[to]! > doorways[from]! ? DOOR : 0);
      if (length + 1 >= lengths[to]! || length > most) return;
      lengths[to] = length + 1;
      steps[to] = step;
      waiting[length % RING]!.push(to);
    };
    for (const cell of cells) {
      if (lengths[cell] !== front + 1) continue;
      settled.push(cell);
      for (let side = -1; side <= 1; side += 2) {
        offer(cell, side, front + STRAIGHT);
        offer(cell, side * width, front + STRAIGHT);
        if (lengths[cell + side] === TAKEN) continue;
        if (lengths[cell - width] !== TAKEN) offer(cell, side - width, front + DIAGONAL);
        if (lengths[cell + width] !== TAKEN) offer(cell, side + width, front + DIAGONAL);
      }
    }
  }
}

/** Metres beyond which a flood takes megabytes, and fewer are kept. */
const WIDE = 50;
const [narrow, wide] = [new Memo<Flood>(64), new Memo<Flood>(5)];

/** How far it is from a place to everywhere within `limit` metres, were nobody in the way. */
export function floodFrom(world: World, from: Point, limit: number): Flood {
  return (limit > WIDE ? wide : narrow).get(
    world,
    `${from.x},${from.y},${limit}`,
    () => new Flood({ world, bodies: [] }, from, limit),
  );
}
