// Finds where a corner of one wall comes close to another, and what lies through such a gap.
import { boxHolds, grown } from '../../geometry/box.ts';
import { touches } from '../../geometry/crossing.ts';
import { type Outline, nearestOn, polyline } from '../../geometry/outline.ts';
import { type Point, between, direction, distance, moved } from '../../geometry/point.ts';
import { shapesAlong, shapesIn } from '../../world/nearby.ts';
import { SEAL, type Shape, stopsWalking } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import type { Layout } from './plan.ts';

/** Metres. A doorway this wide can be passed at any slant. */
export const WIDE_ENOUGH = 1.4;
/** Shapes and edges looked at before the search gives up, which keeps it to seconds on any map. */
const MOST_WORK = 60_000_000;
/** Metres: the steps in which a passage is followed, and how far. */
const PASSAGE = { step: 0.15, longest: 3 } as const;

export interface Gap {
  readonly walls: readonly [Shape, Shape];
  /** A corner of the first wall, and the nearest point of the second. */
  readonly ends: readonly [Point, Point];
  readonly middle: Point;
  readonly width: number;
}

/** A wall with a corner of its own near a point. Only a line can leave a gap against itself, at its ends. */
function facing(wall: Shape, corner: number, other: Shape): Outline | undefined {
  if (other !== wall) return other.outline;
  const { points, closed } = wall.outline;
  if (closed || points.length < 4) return undefined;
  if (corner === 0) return polyline(points.slice(2));
  return corner === points.length - 1 ? polyline(points.slice(0, -2)) : undefined;
}

/** Calls `meet` with every gap under `WIDE_ENOUGH`, until it returns true. False if there was too much to search. */
export function findGaps({ loaded, world, fleeting }: Layout, meet: (gap: Gap) => boolean): boolean {
  const counts = (shape: Shape): boolean =>
    shape.id >= 0 && shape.kind === 'wall' && stopsWalking(shape) && !fleeting.has(shape.id);
  let work = 0;
  for (const wall of loaded.level.shapes.filter(counts)) {
    for (const other of shapesIn(world, grown(wall.outline.box, WIDE_ENOUGH))) {
      work += wall.outline.points.length;
      if (!counts(other)) continue;
      const near = grown(other.outline.box, WIDE_ENOUGH);
      for (const [n, corner] of wall.outline.points.entries()) {
        const outline = boxHolds(near, corner) && facing(wall, n, other);
        if (!outline) continue;
        if ((work += outline.points.length) > MOST_WORK) return false;
        const nearest = nearestOn(outline, corner);
        const width = distance(corner, nearest);
        if (width <= 2 * SEAL || width >= WIDE_ENOUGH) continue;
        const middle = between(corner, nearest, 0.5);
        if (meet({ walls: [wall, other], ends: [corner, nearest], middle, width })) return true;
      }
    }
  }
  return true;
}

export function meets(
  world: World,
  a: Point,
  b: Point,
  solid: (shape: Shape) => boolean,
  skin = SEAL,
): boolean {
  for (const shape of shapesAlong(world, a, b))
    if (solid(shape) && touches(shape.outline, a, b, skin)) return true;
  return false;
}

/** The places, `beyond` metres out, at which the way through a gap opens on each side; undefined if it is closed. */
export function mouthsOf(
  world: World,
  { ends, middle, width }: Gap,
  solid: (shape: Shape) => boolean,
  beyond: number,
): Point[] | undefined {
  const across = direction(...ends);
  const isHemmed = (at: Point): boolean =>
    [-1, 1].every((side) => meets(world, at, moved(at, across, side * (width / 2 + PASSAGE.step)), solid));
  const mouths: Point[] = [];
  for (const side of [-1, 1]) {
    const along = { x: -across.y * side, y: across.x * side };
    if (meets(world, middle, moved(middle, along, PASSAGE.step), solid)) return undefined;
    let depth = PASSAGE.step;
    while (depth < PASSAGE.longest && isHemmed(moved(middle, along, depth))) depth += PASSAGE.step;
    const mouth = moved(middle, along, depth + beyond);
    if (meets(world, middle, mouth, solid)) return undefined;
    mouths.push(mouth);
  }
  return mouths;
}
