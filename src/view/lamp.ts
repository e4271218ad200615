import type { Light } from '../content/mood.ts';
import { horizonFrom, inView } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';

/** Metres along a side of one pixel of light. */
export const GRAIN = 0.125;
/** Metres up the map that a wall's picture stands from its foot. */
const WALL_FACE = 0.65;
/** Metres into a wall that light soaks. */
const SOAK = 0.1;
/** The most pixels across a pool. A wider one has a coarser grain. */
const MOST_ACROSS = 160;

/** How bright, from 0 to 255, each pixel of the square round a light is. Without a world, nothing casts a shadow. */
export function poolOf(
  { at, radius }: Pick<Light, 'at' | 'radius'>,
  world?: World,
): { side: number; levels: Uint8Array } {
  const side = Math.min(MOST_ACROSS, 2 * Math.ceil(radius / GRAIN) + 2);
  const grain = (2 * radius) / side;
  const horizon = world && horizonFrom(world, at, radius + WALL_FACE);
  const levels = new Uint8Array(side * side);
  for (let n = 0; n < levels.length; n++) {
    const [dx, dy] = [((n % side) + 0.5) * grain - radius, (Math.floor(n / side) + 0.5) * grain - radius];
    const near = 1 - (dx * dx + dy * dy) / (radius * radius);
    if (near <= 0) continue;
    const reaches = (south: number): boolean =>
      !horizon || inView(horizon, { x: at.x + dx, y: at.y + dy + south }, SOAK);
    // The view shows walls' south faces, so a light brightens the faces of walls to its north, but not of those to its
    // south.
    const lit = dy < 0 ? reaches(0) || reaches(WALL_FACE) : reaches(0) && reaches(WALL_FACE);
    if (lit) levels[n] = 255 * Math.min(1, 1.15 * near * near);
  }
  return { side, levels };
}
