// Which of the five rays a shot follows, and how often it hits along it.
import { between3, distance } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import { baseChance } from './aim.ts';
import { type Exposure, type WallLoss, exposureAlong } from './exposure.ts';
import type { Ray } from './five-rays.ts';
import type { Occluder } from './occluders.ts';
import type { Shot } from './shot.ts';
import { wallRisk } from './wall-risk.ts';

/** The share of its hits that a shot loses by leaning round cover or a person. */
export const LEAN_COST = 0.2;

/** How far inside a wall a clipped shot ends, as a share of the ray's length. */
const JUST_INSIDE = 1e-4;

export interface Course {
  readonly exposure: Exposure;
  /** The cover or the person that the shooter leans round, if any. */
  readonly leansRound: Occluder | undefined;
  /** The chance of clipping each wall that is leaned round, and their sum. */
  readonly clips: readonly WallLoss[];
  readonly clip: number;
  /** The share of the mark that sills and lintels hide. */
  readonly loss: WallLoss | undefined;
  readonly base: number;
  /** The share of the shots at open cells that stay on the mark: below 1 where the chance is capped. */
  readonly cap: number;
  readonly hit: number;
}

/** The chance that a shot which clips no wall is bound for the mark. */
export function chanceOnMark({ base, leansRound }: Pick<Course, 'base' | 'leansRound'>): number {
  return leansRound ? base * (1 - LEAN_COST) : base;
}

function clipsOf(world: World, shot: Shot, rays: readonly Ray[], occluders: readonly Occluder[]): WallLoss[] {
  const { chance, stops } = wallRisk(world, rays, shot.spread, distance(shot.shooter.at, shot.mark.at));
  return stops.map((stop) => {
    const { from, to } = rays.find((ray) => ray.stops.includes(stop))!;
    return {
      share: chance / stops.length,
      wall: occluders.find(({ shape }) => shape === stop.wall)!,
      at: between3(from, to, Math.min(stop.enter + JUST_INSIDE, (stop.enter + stop.leave) / 2)),
    };
  });
}

/** Cover or a person on the ground. Leaning down never helps against these. */
function standsOnGround({ kind, elevation }: Occluder): boolean {
  return kind === 'person' || (kind === 'cover' && elevation <= 0);
}

/** Along whichever free ray gives the best chance; undefined when walls stop all five. */
export function bestCourse(
  world: World,
  shot: Shot,
  rays: readonly Ray[],
  occluders: readonly Occluder[],
): Course | undefined {
  const free = rays.filter((ray) => ray.stops.length === 0);
  if (free.length === 0) return undefined;
  const base = baseChance(shot.mark, shot.spread, distance(shot.shooter.at, shot.mark.at));
  const clips = clipsOf(world, shot, rays, occluders);
  const clip = clips.reduce((sum, { share }) => sum + share, 0);
  const centre = exposureAlong(shot, occluders, rays[0]!);
  const centreIsFree = free[0] === centre.ray;

  let best: Course | undefined;
  for (const ray of free) {
    if (ray.name === 'down' && occluders.every(standsOnGround)) continue;
    const exposure = ray === centre.ray ? centre : exposureAlong(shot, occluders, ray);
    const leansRound = centreIsFree && exposure !== centre ? centre.worst : undefined;
    // The centreline's sills count in a lean too, so that one more wall cannot improve a shot.
    const loss = (centre.loss?.share ?? 0) > (exposure.loss?.share ?? 0) ? centre.loss : exposure.loss;
    const hit = chanceOnMark({ base, leansRound }) * (1 - clip) * (1 - (loss?.share ?? 0)) * exposure.passing;
    if (!best || hit > best.hit) best = { exposure, leansRound, clips, clip, loss, base, cap: 1, hit };
    if (centreIsFree && centre.passing >= 1 - LEAN_COST) break;
  }
  return best;
}
