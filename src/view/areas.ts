// The outlines of the ground that abilities and zones reach.
import type { Ability } from '../content/schema/abilities.ts';
import { type Point, clamp, direction, moved } from '../geometry/point.ts';
import { DIRECTIONS, horizonFrom } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';
import { heading, turned } from '../geometry/exact.ts';
import { LINE_WIDTH } from '../rules/effects/scope.ts';
import { FRONT } from '../rules/state/shield.ts';
import { firstWall } from '../shot/solid.ts';
import { EYE_HEIGHT } from '../world/measures.ts';

/** Metres between the corners of an outline, which is drawn anew in every frame. */
const CORNER_GAP = 0.25;

/** A circle, as far as walls let it reach. */
export function circleOf(world: World, at: Point, radius: number): Point[] {
  const { metres } = horizonFrom(world, at, radius);
  const corners = clamp(Math.ceil((2 * Math.PI * radius) / CORNER_GAP), 24, 256);
  return Array.from({ length: corners }, (_, corner) => {
    const n = Math.floor((corner * DIRECTIONS.length) / corners);
    return moved(at, DIRECTIONS[n]!, metres[n]!);
  });
}

function coneOf(world: World, { range, angle }: Ability, from: Point, at: Point): Point[] {
  const ahead = direction(from, at);
  const turn = (point: Point): number => {
    const { x, y } = direction(from, point);
    return Math.atan2(ahead.x * y - ahead.y * x, ahead.x * x + ahead.y * y);
  };
  const rim = circleOf(world, from, range).filter(
    (point) => Math.abs(turn(point)) <= (angle * Math.PI) / 360,
  );
  return [from, ...rim.sort((a, b) => turn(a) - turn(b))];
}

/** As far along its middle as walls let it reach. */
function lineOf(world: World, { range }: Ability, from: Point, at: Point): Point[] {
  const ahead = direction(from, at);
  const end = moved(from, ahead, range);
  const metres = range * Math.min(1, firstWall(world, { ...from, z: EYE_HEIGHT }, { ...end, z: EYE_HEIGHT }));
  const corner = (along: number, side: number): Point =>
    moved(moved(from, ahead, along), { x: -ahead.y, y: ahead.x }, (side * LINE_WIDTH) / 2);
  return [corner(0, -1), corner(metres, -1), corner(metres, 1), corner(0, 1)];
}

/** The arc that a shield covers. */
export function frontOf(at: Point, facing: Point): Point[] {
  return [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((share) =>
    moved(at, turned(facing, heading(share * FRONT)), 0.7),
  );
}

/** Undefined for one that touches only what it is aimed at, or a cone from nobody knows where. */
export function abilityArea(
  world: World,
  ability: Ability,
  from: Point | undefined,
  at: Point,
): Point[] | undefined {
  if (ability.aim === 'cone') return from && coneOf(world, ability, from, at);
  if (ability.aim === 'line') return from && lineOf(world, ability, from, at);
  return ability.radius > 0 ? circleOf(world, at, ability.radius) : undefined;
}
