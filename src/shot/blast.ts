// A blast rolls no dice: its preview is exactly what happens.
import { squareAt } from '../geometry/box.ts';
import { nearestOn } from '../geometry/outline.ts';
import { type Point, type Point3, atHeight, distance, moved } from '../geometry/point.ts';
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
const SAMPLES = [-0.15, 0, 0.15].flatMap((aside) => [1 / 6, 1 / 2, 5 / 6].map((up) => ({ aside, up })));

type Body = Pick<Person, 'at' | 'stance'>;

function pointOn({ at, stance }: Body, from: Point, { aside, up }: (typeof SAMPLES)[number]): Point3 {
  return atHeight(moved(at, rightOf(from, at), aside), up * BODY_HEIGHT[stance]);
}

/** Whether any of a burst at a spot gets to someone past the walls. */
export function isReached(world: World, at: Point, person: Body, z = BURST_HEIGHT): boolean {
  const from = atHeight(at, z);
  return SAMPLES.some((sample) => firstWall(world, from, pointOn(person, from, sample)) > 1);
}

export function blastEffect(world: World, blast: Blast, people: readonly Person[]): BlastEffect {
  const from = atHeight(blast.at, BURST_HEIGHT);
  const strengthAt = (point: Point): number => {
    const share = distance(from, point) / blast.radius;
    return share > 1 ? 0 : blast.damage * (1 - share / 2);
  };

  const wounds = people.flatMap(({ name, at, stance, armour }) => {
    const full = strengthAt(at);
    if (full === 0) return [];
    const lines = SAMPLES.map((sample) => arriving(world, from, pointOn({ at, stance }, from, sample), full));
    const felt = lines.reduce((sum, part) => sum + part, 0) / lines.length;
    const damage = Math.round(felt - armour);
    return damage > 0 ? [{ name, damage, shielded: Math.max(0, 1 - felt / full) }] : [];
  });

  const wear = [...shapesIn(world, squareAt(blast.at, blast.radius))].flatMap((shape) => {
    if (shape.kind !== 'cover') return [];
    const to = atHeight(nearestOn(shape.outline, from), shape.elevation + shape.height / 2);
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
