// Walls on the hit list: sills, low walls and lintels hide their share like solid cover, and a wall that is
// leaned round may be clipped.
import type { Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { Ray } from './five-rays.ts';
import { type Lane, placed } from './lane.ts';
import type { Found } from './obstacle.ts';
import type { Patch } from './shadow.ts';
import type { Shot } from './shot.ts';
import { wallRisk } from './wall-risk.ts';

/** Entries for one wall that lie within this many metres of each other are one entry. */
const SAME_PLACE = 1;

function entryFor(shape: Shape): Omit<Found, 'at' | 'distanceToTarget'> {
  return { name: shape.name, kind: 'wall', shape, solids: [shape], patches: [], density: 1, clip: 0 };
}

/** `lanes`: the fired ray's and, when that is not the centreline, the centreline's. */
export function wallsOn(world: World, shot: Shot, rays: readonly Ray[], lanes: readonly Lane[]): Found[] {
  const found: Found[] = [];
  for (const next of [...hiding(lanes), ...clipped(world, shot, rays, lanes[0]!.metres)]) {
    const index = found.findIndex(
      ({ solids, distanceToTarget }) =>
        solids.includes(next.shape!) && Math.abs(distanceToTarget - next.distanceToTarget) < SAME_PLACE,
    );
    const same = found[index];
    if (!same) found.push(next);
    else {
      const clip = 1 - (1 - same.clip) * (1 - next.clip);
      found[index] = { ...same, patches: [...same.patches, ...next.patches], clip };
    }
  }
  return found;
}

/** The centreline's low walls count in a far lean too, so that one more wall can never improve a shot. */
function hiding(lanes: readonly Lane[]): Found[] {
  const fired = lanes[0]!.ray.name;
  return lanes.flatMap((lane) =>
    lane.crossings.flatMap(({ shape, pieces, span, stops }): Found[] => {
      if (stops && fired !== 'up' && fired !== 'down') return [];
      // Leaning over or under a wall shows only what lies beyond the aim point.
      const aim = lane.ray.to.z;
      const cut = (patch: Patch): Patch =>
        fired === 'up'
          ? { ...patch, top: Math.min(aim, patch.top) }
          : { ...patch, bottom: Math.max(aim, patch.bottom) };
      const patches = lane.hiddenBy(pieces, span);
      return [
        {
          ...entryFor(shape),
          ...placed(lane, shape, span[0]),
          solids: pieces,
          patches: stops ? patches.map(cut) : patches,
        },
      ];
    }),
  );
}

/** The two sides of a gap share its risk evenly; the second is struck only by what got past the first. */
function clipped(world: World, shot: Shot, rays: readonly Ray[], metres: number): Found[] {
  const { chance, stops } = wallRisk(world, rays, shot.spread, metres);
  const each = chance / stops.length;
  return stops
    .toSorted((a, b) => a.enter - b.enter)
    .map(({ wall, at, enter }, n) => ({
      ...entryFor(wall),
      at,
      distanceToTarget: (1 - enter) * metres,
      clip: each / (1 - n * each),
    }));
}
