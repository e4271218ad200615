// The cost of a metre in each cell of the grid, worked out only where it is asked for.
import { between, distance, type Point } from '../../geometry/point.ts';
import type { Ground } from '../../world/ground.ts';
import { CELL } from '../../world/measures.ts';
import type { Route } from '../../world/route.ts';
import { cellCentre, columnOf, isFreeCell, rowOf, type World } from '../../world/world.ts';
import type { NoticeRisk } from './risk.ts';

/** Cells each way that share the toll of the one in their middle. */
const BLOCK = 3;
/** Metres between the places at which a route is priced. */
const SAMPLE = 2 * CELL;

export class Tolls {
  readonly ground: Ground;
  readonly least: number;
  private readonly world: World;
  private readonly risk: NoticeRisk;
  private readonly tolls: Float64Array;

  constructor(ground: Ground, risk: NoticeRisk) {
    this.ground = ground;
    this.world = ground.world;
    this.risk = risk;
    this.least = risk.leastToll;
    this.tolls = new Float64Array(this.world.columns * this.world.rows);
  }

  /** Seconds a metre. */
  inCell(column: number, row: number): number {
    const { world, tolls } = this;
    const cell = row * world.columns + column;
    if (tolls[cell]! > 0) return tolls[cell]!;
    const x = column - (column % BLOCK) + (BLOCK >> 1);
    const y = row - (row % BLOCK) + (BLOCK >> 1);
    // A middle that is inside something would seem hidden from everyone.
    const shares = (x !== column || y !== row) && isFreeCell(world, x, y);
    return (tolls[cell] = shares ? this.inCell(x, y) : this.risk.toll(cellCentre(world, column, row)));
  }

  /** Seconds for a straight walk. */
  ofLeg(from: Point, to: Point): number {
    const metres = distance(from, to);
    const count = Math.ceil(metres / SAMPLE);
    let seconds = 0;
    for (let n = 0; n < count; n++) {
      const { x, y } = between(from, to, (n + 0.5) / count);
      seconds += (this.inCell(columnOf(this.world, x), rowOf(this.world, y)) * metres) / count;
    }
    return seconds;
  }

  ofRoute(route: Route): number {
    return route.reduce((sum, to, n) => (n === 0 ? 0 : sum + this.ofLeg(route[n - 1]!, to)), 0);
  }
}
