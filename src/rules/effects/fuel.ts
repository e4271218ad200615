// The places at which cover burns. They have an index of their own, as going through the grid for each of many fires
// is slowed by waiting for memory.
import { recordOf } from '../../content/content.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { centreOf, edgeCount, edgeEnd } from '../../geometry/outline.ts';
import { type Point, between, distance } from '../../geometry/point.ts';
import type { Shape } from '../../world/shape.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';

/** Metres between the places at which a long shape burns. */
export const FUEL_SPACING = 1.4;
/** Metres along a side of the index's squares. */
const SQUARE = 8;

/** One place at which a shape burns. */
export interface Fuel extends Point {
  readonly shape: Shape;
  /** All of that shape's. */
  readonly places: readonly Point[];
  readonly order: number;
}

/** Its middle if it is small, and otherwise along its outline. */
function placesOn({ outline }: Shape): Point[] {
  const centre = centreOf(outline);
  if (outline.points.every((point) => distance(point, centre) <= FUEL_SPACING)) return [centre];
  const found: Point[] = [];
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const [start, end] = [outline.points[edge]!, edgeEnd(outline, edge)];
    const count = Math.ceil((4 * distance(start, end)) / FUEL_SPACING);
    for (let n = 0; n < count; n++) {
      const point = between(start, end, (n + 0.5) / count);
      if (found.every((other) => distance(other, point) >= FUEL_SPACING)) found.push(point);
    }
  }
  return found;
}

function indexOf({ content }: Stage, shapes: Iterable<Shape>): Buckets<Fuel> {
  const index = new Buckets<Fuel>(SQUARE);
  for (const shape of shapes) {
    if (shape.kind !== 'cover' || !recordOf(content.materials, shape.material)?.burns) continue;
    const places = placesOn(shape);
    places.forEach((at, order) => index.add({ x: at.x, y: at.y, shape, places, order }, at));
  }
  return index;
}

const indexes = new WeakMap<Stage, Buckets<Fuel>>();

/** Gives a look-up of the fuel that stands within so many metres of a point, in the order of its shapes. */
export function fuelOf(stage: Stage, state: State): (at: Point, metres: number) => Fuel[] {
  const drawn = indexes.get(stage) ?? indexOf(stage, stage.level.shapes);
  indexes.set(stage, drawn);
  const { missing, added } = stage.grid(state);
  const others = indexOf(stage, added.values());
  return (at, metres) =>
    [...drawn.around(at, metres), ...others.around(at, metres)]
      .filter((fuel) => distance(fuel, at) <= metres && !missing.has(fuel.shape))
      .sort((a, b) => a.shape.id - b.shape.id || a.order - b.order);
}
