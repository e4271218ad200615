// Walls, cover and people, as the one kind of thing that a shot can meet.
import { polyline } from '../geometry/outline.ts';
import { type Point, direction, distance, moved } from '../geometry/point.ts';
import { BODY_HEIGHT, BODY_WIDTH, LEAN } from '../world/measures.ts';
import { shapesAlong } from '../world/nearby.ts';
import { type Resistance, SOLID, type Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { soakOf } from './damage.ts';
import { rightOf } from './five-rays.ts';
import { HEAD_SIZE } from './mark.ts';
import type { Shot } from './shot.ts';
import type { Person } from './person.ts';
import type { Solid } from './solid.ts';

/** A shape, or a person's trunk or head. Its `soak` is what it takes from this shot's round. */
export interface Occluder extends Solid, Resistance {
  /** Its place in its list. */
  readonly index: number;
  /** Equal for all occluders in the list that have the same resistance. */
  readonly material: number;
  readonly name: string;
  readonly kind: 'wall' | 'cover' | 'person';
  readonly shape: Shape | undefined;
  readonly person: Person | undefined;
}

/** The ground that some lines of fire pass over. */
export interface Cone {
  /** Metres from the shooter to its far end. */
  readonly length: number;
  /** Metres to each side of the centreline at the shooter, and how many more for each metre from there. */
  readonly halfWidth: number;
  readonly widening: number;
}

/** Metres by which a cone is wider than its lines, so that what they only graze is in it. */
export const CONE_MARGIN = 0.01;

/** Tells how far from the shooter something with these corners begins; Infinity when it is plainly outside the cone. */
export function depthIn(cone: Cone, from: Point, to: Point): (corners: readonly Point[]) => number {
  const way = direction(from, to);
  return (corners) => {
    let near = Infinity;
    let far = -Infinity;
    let allLeft = true;
    let allRight = true;
    for (const { x, y } of corners) {
      const along = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = (y - from.y) * way.x - (x - from.x) * way.y;
      const room = cone.halfWidth + cone.widening * along;
      near = Math.min(near, along);
      far = Math.max(far, along);
      allLeft &&= aside < -room;
      allRight &&= aside > room;
    }
    return allLeft || allRight || far < 0 || near > cone.length ? Infinity : Math.max(0, near);
  };
}

/** A trunk and a head. They are flat and face the shooter, as the mark does. */
function bodyOf({ at, stance }: Person, right: Point): Solid[] {
  const shoulders = BODY_HEIGHT[stance] - HEAD_SIZE;
  const part = (width: number, elevation: number, height: number): Solid => ({
    outline: polyline([moved(at, right, -width / 2), moved(at, right, width / 2)]),
    elevation,
    height,
  });
  return [part(BODY_WIDTH, 0, shoulders), part(HEAD_SIZE, shoulders, HEAD_SIZE)];
}

/** At most `most` of the shapes and bystanders in a cone, nearest first, and the metres to the first left out. */
export function occludersIn(
  { shooter, mark, round, bystanders }: Shot,
  cone: Cone,
  shapes: Iterable<Shape>,
  most: number,
): { occluders: Occluder[]; cutOff?: number } {
  const depthOf = depthIn(cone, shooter.at, mark.at);
  const found: { depth: number; solid: Solid; shape?: Shape; person?: Person }[] = [];
  for (const shape of shapes) {
    if (shape.kind === 'blocker' || (shape.kind === 'cover' && shape.cover <= 0)) continue;
    const depth = depthOf(shape.outline.points);
    if (depth < Infinity) found.push({ depth, solid: shape, shape, person: undefined });
  }
  const right = rightOf(shooter.at, mark.at);
  for (const person of bystanders) {
    const depth = depthOf([
      moved(person.at, right, -BODY_WIDTH / 2),
      moved(person.at, right, BODY_WIDTH / 2),
    ]);
    if (depth === Infinity) continue;
    for (const solid of bodyOf(person, right)) found.push({ depth, solid, shape: undefined, person });
  }
  found.sort((a, b) => a.depth - b.depth || (a.shape?.id ?? 0) - (b.shape?.id ?? 0));

  const occluders: Occluder[] = [];
  let materials = 0;
  for (const { solid, shape, person } of found.slice(0, most)) {
    const { cover, deflection } = shape?.kind === 'cover' ? shape : SOLID;
    const soak = shape ? soakOf(shape, round) : Infinity;
    const index = occluders.length;
    const alike = occluders.find(
      (other) => other.cover === cover && other.soak === soak && other.deflection === deflection,
    );
    occluders.push({
      outline: solid.outline,
      elevation: solid.elevation,
      height: solid.height,
      cover,
      soak,
      deflection,
      index,
      material: alike?.material ?? materials++,
      name: (shape ?? person!).name,
      kind: person ? 'person' : shape!.kind === 'wall' ? 'wall' : 'cover',
      shape,
      person,
    });
  }
  return { occluders, cutOff: found[most]?.depth };
}

/** A shot is refused with more than this many shapes between the two. A person counts as two. */
export const MOST_IN_THE_WAY = 100;

/** What may stand between any lean and any part of the mark; undefined when that is too much to work out. */
export function occludersBefore(world: World, shot: Shot): Occluder[] | undefined {
  const [from, to] = [shot.shooter.at, shot.mark.at];
  const halfWidth = Math.max(LEAN, shot.mark.width / 2) + CONE_MARGIN;
  const right = rightOf(from, to);
  const shapes = shapesAlong(world, from, to);
  for (const aside of [-halfWidth, halfWidth])
    shapesAlong(world, moved(from, right, aside), moved(to, right, aside), shapes);
  const cone = { length: distance(from, to), halfWidth, widening: 0 };
  const { occluders, cutOff } = occludersIn(shot, cone, shapes, MOST_IN_THE_WAY);
  return cutOff === undefined ? occluders : undefined;
}
