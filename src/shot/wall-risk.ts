import { wholeOf } from '../world/joined.ts';
import type { World } from '../world/world.ts';
import { within } from './aim.ts';
import { OPPOSITES, type Ray, type Stop } from './five-rays.ts';

/** The chance of clipping a wall, and the wall: both sides of it when the shot goes through a gap. */
export interface WallRisk {
  readonly chance: number;
  readonly stops: readonly Stop[];
}

/** `least`: the risk however good the aim. `room`: metres that the shot may stray. `sides`: 1 or 2 walls. */
const RISKS = {
  lean: { least: 0.04, room: 0.25, sides: 1 },
  'far-lean': { least: 0.15, room: 0.08, sides: 1 },
  gap: { least: 0.3, room: 0.1, sides: 2 },
} as const;

/**
 * Judges each wall alone and each opposite pair as a gap; the highest chance applies. A wall counts from
 * where the ray leaves it, so it makes no difference how many pieces it is drawn in.
 */
export function wallRisk(world: World, rays: readonly Ray[], spread: number, metres: number): WallRisk {
  let worst: WallRisk = { chance: 0, stops: [] };
  const judge = (kind: keyof typeof RISKS, stops: readonly Stop[]): void => {
    const { least, room, sides } = RISKS[kind];
    const farthest = Math.max(...stops.map((stop) => stop.leave)) * metres;
    const chance = least + ((1 - least) * (1 - within(room, spread, farthest)) * sides) / 2;
    if (chance > worst.chance) worst = { chance, stops };
  };
  for (const ray of rays)
    for (const stop of ray.stops) judge(ray.name === 'centre' ? 'far-lean' : 'lean', [stop]);

  // A wall across the centre is leaned round; it is not one side of a gap.
  const across = rays[0]!.stops.map((stop) => wholeOf(world, stop.wall));
  const sideOf = (name: string): Stop[] =>
    rays
      .find((ray) => ray.name === name)!
      .stops.filter((stop) => across.length === 0 || !across.includes(wholeOf(world, stop.wall)));
  for (const [one, other] of OPPOSITES) {
    for (const first of sideOf(one)) for (const second of sideOf(other)) judge('gap', [first, second]);
  }
  return worst;
}
