import type { Span } from '../geometry/box.ts';
import { between3, clamp } from '../geometry/point.ts';
import type { Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { type Crossing, crossingsOf } from './crossings.ts';
import type { Ray } from './five-rays.ts';
import type { Found } from './obstacle.ts';
import { type Patch, behindWalls, shadowOf } from './shadow.ts';
import type { Shot } from './shot.ts';
import { wedgeOf } from './silhouette.ts';
import { type Solid, contactIn } from './solid.ts';

/** One ray, and how things look from its muzzle. */
export interface Lane {
  readonly ray: Ray;
  readonly metres: number;
  /** The walls that the ray crosses, seen from above. `stops` when it does not pass over or under. */
  readonly crossings: readonly (Crossing & { readonly stops: boolean })[];
  /** What an obstacle, crossed over `span` of the ray, hides of the mark. */
  readonly hiddenBy: (pieces: readonly Solid[], span: Span) => Patch[];
}

export function laneOf(world: World, shot: Shot, ray: Ray, walls: readonly Shape[]): Lane {
  const wedge = wedgeOf(shot, ray);
  const crossings = crossingsOf(world, ray, walls).map((crossing) => ({
    stops: contactIn(crossing.shape, [crossing.span], ray.from.z, ray.to.z) !== undefined,
    ...crossing,
  }));
  // A wall that the ray passes over or under hides its own share, so nothing need be carried on behind it.
  const passed = crossings.flatMap(({ pieces, stops }) => (stops ? [] : pieces));
  const extend = behindWalls(
    walls.filter((wall) => !passed.includes(wall)),
    wedge,
  );
  return {
    ray,
    metres: wedge.metres,
    crossings,
    hiddenBy: (pieces, span) => extend(shadowOf(pieces, span, wedge)),
  };
}

/** Where the ray meets a solid after a share `t` of the way. */
export function placed(
  { ray, metres }: Lane,
  solid: Solid,
  t: number,
): Pick<Found, 'at' | 'distanceToTarget'> {
  const at = between3(ray.from, ray.to, t);
  return {
    at: { x: at.x, y: at.y, z: clamp(at.z, solid.elevation, solid.elevation + solid.height) },
    distanceToTarget: (1 - t) * metres,
  };
}
