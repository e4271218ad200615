import { edgeCount, edgeEnd, nearestOn } from '../geometry/outline.ts';
import { type Point, between, direction, distance, moved } from '../geometry/point.ts';
import { type Shape, stopsSight } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { castRay } from './ray.ts';
import { isSmokeBetween } from './smoke.ts';

/** Metres between the places on an outline that are looked at. */
const SPACING = 0.4;
/** Metres short of the outline at which a ray ends, so that the wall round a door does not hide it. */
const SHORT_BY = 0.02;

/** Whether some part of a shape's outline is in sight within `range`. The shape need not be in the world. */
export function seesShape(world: World, from: Point, { id, outline }: Shape, range: number): boolean {
  const stops = (other: Shape): boolean => other.id !== id && stopsSight(other);
  const reaches = (to: Point): boolean =>
    distance(from, to) <= range &&
    !isSmokeBetween(world, from, to) &&
    castRay(world, from, moved(to, direction(to, from), SHORT_BY), stops) !== 'stopped';
  const nearest = nearestOn(outline, from);
  if (distance(from, nearest) > range) return false;
  if (reaches(nearest)) return true;
  // An outline with many short edges, such as an ellipse's, is looked at no more closely than any other.
  let along = SPACING / 2;
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const [start, end] = [outline.points[edge]!, edgeEnd(outline, edge)];
    const length = distance(start, end);
    for (; along < length; along += SPACING) if (reaches(between(start, end, along / length))) return true;
    along -= length;
  }
  return false;
}
