import { spansIn } from '../geometry/crossing.ts';
import type { Point } from '../geometry/point.ts';
import { EYE_HEIGHT, type Stance, lineHeight } from '../world/measures.ts';
import { SEAL, type Shape, stopsSight } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { castRay } from './ray.ts';
import { isSmokeBetween } from './smoke.ts';

/**
 * One ray, centre to centre: how guards notice people. It also overlooks someone crouched behind a low wall
 * or behind cover that cannot be seen through.
 */
export function glance(world: World, from: Point, to: Point, stance: Stance = 'standing'): boolean {
  if (isSmokeBetween(world, from, to)) return false;
  if (stance === 'standing') return castRay(world, from, to) !== 'stopped';
  return (
    castRay(world, from, to, (shape) => stopsSight(shape) || hidesCrouched(shape, from, to)) !== 'stopped'
  );
}

function hidesCrouched(shape: Shape, from: Point, to: Point): boolean {
  if (shape.kind === 'blocker' || shape.cover < 1 || shape.transparent) return false;
  const heightAt = (t: number): number => EYE_HEIGHT + (lineHeight('crouched') - EYE_HEIGHT) * t;
  return spansIn(shape.outline, from, to, SEAL).some(
    ([enter, leave]) =>
      heightAt(leave) <= shape.elevation + shape.height && heightAt(enter) >= shape.elevation,
  );
}
