// A blast rolls no dice: its preview is exactly what happens.
import { squareAt } from '../geometry/box.ts';
import { nearestOn } from '../geometry/outline.ts';
import { type Point, type Point3, distance, moved } from '../geometry/point.ts';
import { wholeOf } from '../world/joined.ts';
import { BODY_HEIGHT } from '../world/measures.ts';
import { shapesAlong, shapesIn } from '../world/nearby.ts';
import type { Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { rightOf } from './five-rays.ts';
import type { Person } from './person.ts';
import { contactWith, firstWall } from './solid.ts';

export interface Blast {
  readonly at: Point;
  readonly radius: number;
  /** At the centre. It falls evenly to half at the rim. */
  readonly damage: number;
}

export interface BlastEffect {
  /** `shielded` is the share of the damage that walls and cover kept off. */
  readonly wounds: readonly { readonly name: string; readonly damage: number; readonly shielded: number }[];
  readonly wear: readonly { readonly shape: Shape; readonly damage: number }[];
}

export const BURST_HEIGHT = 0.8;
// A body is sampled by nine lines: metres aside, by shares of its height.
const ASIDE = [-0.15, 0, 0.15];
const UP = [1 / 6, 1 / 2, 5 / 6];

function pointsOn({ at, stance }: Pick<Person, 'at' | 'stance'>, from: Point): Point3[] {
  return ASIDE.flatMap((aside) =>
    UP.map((up) => ({ ...moved(at, rightOf(from, at), aside), z: up * BODY_HEIGHT[stance] })),
  );
}

/** Whether any of a burst at a spot gets to someone past the walls. */
export function isReached(
  world: World,
  at: Point,
  person: Pick<Person, 'at' | 'stance'>,
  z = BURST_HEIGHT,
): boolean {
  const from = { ...at, z };
  return pointsOn(person, from).some((to) => firstWall(world, from, to) > 1);
}

export function blastEffect(world: World, blast: Blast, people: readonly Person[]): BlastEffect {
  const from = { ...blast.at, z: BURST_HEIGHT };
  const strengthAt = (point: Point): number => {
    const share = distance(from, point) / blast.radius;
    return share > 1 ? 0 : blast.damage * (1 - share / 2);
  };

  const wounds = people.flatMap(({ name, at, stance, armour }) => {
    const full = strengthAt(at);
    if (full === 0) return [];
    const lines = pointsOn({ at, stance }, from).map((to) => arriving(world, from, to, full));
    const felt = lines.reduce((sum, part) => sum + part, 0) / lines.length;
    const damage = Math.round(felt - armour);
    return damage > 0 ? [{ name, damage, shielded: Math.max(0, 1 - felt / full) }] : [];
  });

  const wear = [...shapesIn(world, squareAt(blast.at, blast.radius))].flatMap((shape) => {
    if (shape.kind !== 'cover') return [];
    const to = { ...nearestOn(shape.outline, from), z: shape.elevation + shape.height / 2 };
    const damage = Math.round(arriving(world, from, to, strengthAt(to), shape));
    return damage > 0 ? [{ shape, damage }] : [];
  });
  return { wounds, wear };
}

/** What is left of `damage` at the end of a line: nothing past a wall, and less past cover. */
function arriving(world: World, from: Point3, to: Point3, damage: number, goal?: Shape): number {
  const passed = new Set(goal && [wholeOf(world, goal)]);
  let left = damage;
  for (const shape of shapesAlong(world, from, to)) {
    if (shape.kind === 'blocker' || !contactWith(shape, from, to)) continue;
    if (shape.kind === 'wall') return 0;
    if (passed.has(wholeOf(world, shape))) continue;
    passed.add(wholeOf(world, shape));
    left -= shape.cover * (shape.deflection * left + (1 - shape.deflection) * Math.min(left, shape.soak));
  }
  return left;
}
