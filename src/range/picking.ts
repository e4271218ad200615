import { nearestOn } from '../geometry/outline.ts';
import { type Point, distance } from '../geometry/point.ts';
import { CAPSULE, pickUnit } from '../input/capsule.ts';
import { TILT } from '../input/tilt.ts';
import type { Shape } from '../world/shape.ts';
import { shapesOfProp } from './props.ts';
import type { Range, RangeThing } from './range.ts';

/** Metres. Nothing is drawn much taller than this, however tall it is. */
const TALLEST = 1.7;
const LEVELS = [0, 0.25, 0.5, 0.75, 1];

/** What is drawn within `reach` metres of the pointer: a person, then what can be moved, the smallest first. */
export function thingsAt({ duel, setup }: Range, pointer: Point, reach: number): RangeThing[] {
  const people = duel.state.units.map((unit) => ({ ...unit, radius: Math.max(reach, CAPSULE.friend) }));
  const person = pickUnit(pointer, people);
  const isUnder = ({ outline, elevation, height }: Shape): boolean =>
    LEVELS.some((level) => {
      const foot = { x: pointer.x, y: pointer.y + level * TILT * Math.min(elevation + height, TALLEST) };
      return distance(foot, nearestOn(outline, foot)) <= reach;
    });
  const sizeOf = ({ outline: { box } }: Shape): number => box.right - box.left + box.bottom - box.top;
  const shapes = [false, true].flatMap((fixed) =>
    setup.props
      .filter((prop) => Boolean(prop.fixed) === fixed)
      .flatMap(shapesOfProp)
      .filter(isUnder)
      .sort((a, b) => sizeOf(a) - sizeOf(b)),
  );
  return [...(person === undefined ? [] : [person]), ...shapes.map(({ id }) => id)];
}
