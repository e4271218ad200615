// How a body is knocked back by what hits it. It is only seen: the unit stays where the rules have it.
import type { Content } from '../content/content.ts';
import type { Playing } from '../game/playback.ts';
import { direction, distance, moved, type Point, type Point3 } from '../geometry/point.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { isFree, type World } from '../world/world.ts';

export interface Recoil {
  /** Metres along the ground, at the farthest. */
  readonly away: Point;
  /** Metres off the ground, at the highest. */
  readonly height: number;
}

/** Metres. One who falls stays where they land, so that is near enough to be picked at their true place. */
const KNOCK = {
  hit: { hurt: 0.22, fell: 0.35, height: 0 },
  blast: { hurt: 0.9, fell: 0.45, height: 1.3 },
} as const;
/** The share of the time in which a body goes out. One who still stands comes back in the rest. */
const OUTWARD = 0.5;

/** Undefined for a wound that comes from nowhere, such as bleeding. */
export function recoilOf(
  content: Content,
  world: World,
  { recorded, cause }: Playing,
  unit: Unit,
): Recoil | undefined {
  const { event } = recorded;
  if (!cause || (event.type === 'fell' && (event.gaveUp || event.knockedOut))) return undefined;
  const isBlast = cause.type !== 'landed' && content.abilities[cause.ability]!.look.burst === 'explosion';
  const user = cause.type === 'used' && !isBlast ? unitNamed(recorded.state, cause.unit ?? '') : undefined;
  const from = cause.type === 'landed' ? cause.impact.flight.from : (user ?? cause).at;
  const knock = KNOCK[isBlast ? 'blast' : 'hit'];
  const way = distance(from, unit.at) > 0 ? direction(from, unit.at) : { x: 0, y: 0 };
  const most = event.type === 'fell' ? knock.fell : knock.hurt;
  const metres = [most, most / 2].find((far) => isFree(world, moved(unit.at, way, far))) ?? 0;
  return { away: moved({ x: 0, y: 0 }, way, metres), height: knock.height };
}

/** Where the body is beside its true place, when `share` of the recoil is over. */
export function recoiled({ away, height }: Recoil, share: number, stays: boolean): Point3 {
  const out = Math.min(1, share / OUTWARD);
  const back = stays ? 0 : Math.max(0, (share - OUTWARD) / (1 - OUTWARD));
  const far = out * (2 - out) * (1 - back);
  return { x: away.x * far, y: away.y * far, z: 4 * height * out * (1 - out) };
}
