import { type Point, type Point3, between3, direction } from '../geometry/point.ts';
import { LEAN, lineHeight } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import type { Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { Mark } from './mark.ts';
import type { Person } from './person.ts';
import { contactWith } from './solid.ts';

export type RayName = 'centre' | 'left' | 'right' | 'up' | 'down';
export type Line = 'clear' | 'lean' | 'far-lean' | 'gap' | 'blocked';

/** A wall that stops a ray. `enter` and `leave` are shares of the ray's length. */
export interface Stop {
  readonly wall: Shape;
  readonly enter: number;
  readonly leave: number;
  readonly at: Point3;
}

export interface Ray {
  readonly name: RayName;
  readonly from: Point3;
  readonly to: Point3;
  /** Nearest the shooter first; empty when the ray is free. */
  readonly stops: readonly Stop[];
}

/** Each ray's offset from the centre: to the right and up, in multiples of `LEAN`. */
const OFFSETS: readonly [RayName, number, number][] = [
  ['centre', 0, 0],
  ['left', -1, 0],
  ['right', 1, 0],
  ['up', 0, 1],
  ['down', 0, -1],
];

export const OPPOSITES = [
  ['left', 'right'],
  ['up', 'down'],
] as const;

/** The unit vector to the right of someone at `from` who faces `to`. */
export function rightOf(from: Point, to: Point): Point {
  const { x, y } = direction(from, to);
  return { x: -y, y: x };
}

/** The centreline first. At a whole body the rays are parallel; at a small mark they close in to end on it. */
export function castFiveRays(world: World, shooter: Person, mark: Mark): Ray[] {
  const right = rightOf(shooter.at, mark.at);
  const endAside = Math.min(LEAN, mark.width * 0.45);
  const endAbove = Math.min(LEAN, (mark.top - mark.aimHeight) * 0.75);
  const offset = (at: Point, aside: number, z: number): Point3 => ({
    x: at.x + right.x * aside,
    y: at.y + right.y * aside,
    z,
  });
  const onCentreline = shapesAlong(world, shooter.at, mark.at);
  return OFFSETS.map(([name, aside, above]) => {
    const from = offset(shooter.at, aside * LEAN, lineHeight(shooter.stance) + above * LEAN);
    const to = offset(mark.at, aside * endAside, mark.aimHeight + above * endAbove);
    const stops: Stop[] = [];
    for (const wall of aside === 0 ? onCentreline : shapesAlong(world, from, to)) {
      const contact = wall.kind === 'wall' && contactWith(wall, from, to);
      if (contact)
        stops.push({ wall, enter: contact[0], leave: contact[1], at: between3(from, to, contact[0]) });
    }
    return { name, from, to, stops: stops.sort((a, b) => a.enter - b.enter || a.wall.id - b.wall.id) };
  });
}

export function lineOf(rays: readonly Ray[]): Line {
  const stopped = rays.filter((ray) => ray.stops.length > 0).map((ray) => ray.name);
  if (stopped.length === 0) return 'clear';
  if (stopped.length === rays.length) return 'blocked';
  if (stopped.includes('centre')) return 'far-lean';
  return OPPOSITES.some((pair) => pair.every((name) => stopped.includes(name))) ? 'gap' : 'lean';
}

/** Which way the shooter leans: along the fired ray, or away from a wall on one side. */
export function leanOf(rays: readonly Ray[], fired: Ray): Exclude<RayName, 'centre'> | undefined {
  if (fired.name !== 'centre') return fired.name;
  if (lineOf(rays) !== 'lean') return undefined;
  const away = { centre: undefined, left: 'right', right: 'left', up: 'down', down: 'up' } as const;
  return away[rays.find((ray) => ray.stops.length > 0)!.name];
}
