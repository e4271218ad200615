// Walking distances in eight directions: up to 8% longer than world/reach.ts finds, in a tenth of the time.
import { type Point, distance } from '../geometry/point.ts';
import { type Ground, bodiesOverlap } from '../world/ground.ts';
import { CELL } from '../world/measures.ts';
import { gateCell } from '../world/search.ts';
import { type World, cellCentre, columnOf, isFreeCell, rowOf } from '../world/world.ts';
import { Memo } from './memo.ts';

/** Lengths are counted in fifths of a cell, so that a diagonal is a whole number too. */
const [STRAIGHT, DIAGONAL] = [5, 7];
const METRES = CELL / STRAIGHT;
/** Opening a door costs about as much as walking a metre. */
const DOOR = 1 / METRES;
const UNREACHED = 0xffff;
const [TAKEN, FREE, DOORWAY] = [0, 1, 2];

export class Flood {
  /** The cells that were reached, nearest first. */
  readonly cells: number[] = [];
  private readonly world: World;
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly height: number;
  private readonly lengths: Uint16Array;
  private readonly parents: Int32Array;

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
    this.parents = new Int32Array(this.lengths.length);
    const gate = gateCell(ground, from);
    if (!gate) return;
    const start = cellCentre(world, ...gate);
    this.spread(this.floor(ground, shut), this.cellAt(start), distance(from, start), limit);
  }

  metres(cell: number): number {
    const length = this.lengths[cell] ?? UNREACHED;
    return length === UNREACHED ? Infinity : length * METRES;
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

  /** The centres of the cells from the start to a point that was reached. */
  pathTo(point: Point): Point[] {
    const path: Point[] = [];
    for (let cell = this.cellAt(point); cell >= 0; cell = this.parents[cell]!) path.push(this.place(cell));
    return path.reverse();
  }

  /** -1 outside the window. */
  cellAt({ x, y }: Point): number {
    const [column, row] = [columnOf(this.world, x) - this.left, rowOf(this.world, y) - this.top];
    return column < 0 || row < 0 || column >= this.width || row >= this.height
      ? -1
      : row * this.width + column;
  }

  /** Marks the cells that can be walked on. The window's rim stays blocked, so the flood needs no bounds checks. */
  private floor({ world, bodies }: Ground, shut: World): Uint8Array {
    const { left, top, width, height } = this;
    const floor = new Uint8Array(width * height);
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        if (isFreeCell(shut, left + x, top + y)) floor[y * width + x] = FREE;
        else if (isFreeCell(world, left + x, top + y)) floor[y * width + x] = DOORWAY;
      }
    }
    for (const body of bodies) {
      for (let n = 0; n < 25; n++) {
        const cell = this.cellAt({
          x: body.x + ((n % 5) - 2) * CELL,
          y: body.y + (Math.floor(n / 5) - 2) * CELL,
        });
        if (cell >= 0 && bodiesOverlap(body, this.place(cell))) floor[cell] = TAKEN;
      }
    }
    return floor;
  }

  private spread(floor: Uint8Array, start: number, lead: number, limit: number): void {
    const { lengths, parents, width, cells } = this;
    const most = Math.floor(limit / METRES);
    const waiting: (number[] | undefined)[] = Array.from({ length: most + 1 });
    const offer = (from: number, to: number, step: number): void => {
      if (floor[to] === TAKEN) return;
      const length = lengths[from]! + step + (floor[to]! > floor[from]! ? DOOR : 0);
      if (length > most || length >= lengths[to]!) return;
      lengths[to] = length;
      parents[to] = from;
      (waiting[length] ??= []).push(to);
    };
    lengths[start] = Math.ceil(lead / METRES);
    parents[start] = -1;
    waiting[lengths[start]] = [start];
    for (let length = 0; length <= most; length++) {
      for (const cell of waiting[length] ?? []) {
        if (lengths[cell] !== length) continue;
        cells.push(cell);
        for (let side = -1; side <= 1; side += 2) {
          offer(cell, cell + side, STRAIGHT);
          offer(cell, cell + side * width, STRAIGHT);
          if (floor[cell + side] === TAKEN) continue;
          if (floor[cell - width] !== TAKEN) offer(cell, cell + side - width, DIAGONAL);
          if (floor[cell + width] !== TAKEN) offer(cell, cell + side + width, DIAGONAL);
        }
      }
    }
  }
}

/** Metres beyond which a flood takes megabytes, and fewer are kept. */
const WIDE = 50;
const [narrow, wide] = [new Memo<Flood>(32), new Memo<Flood>(5)];

/** How far it is from a place to everywhere within `limit` metres, were nobody in the way. */
export function floodFrom(world: World, from: Point, limit: number): Flood {
  return (limit > WIDE ? wide : narrow).get(
    world,
    `${from.x},${from.y},${limit}`,
    () => new Flood({ world, bodies: [] }, from, limit),
  );
}
