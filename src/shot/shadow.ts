// What a thing on the line hides of the mark, seen from the muzzle.
import type { Span } from '../geometry/box.ts';
import { SEAL } from '../world/shape.ts';
import { NEAREST, type Wedge, bandsOf, unbroken } from './silhouette.ts';
import type { Solid } from './solid.ts';

/** A rectangle on the mark: metres right of its middle, and above the ground. */
export interface Patch {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function patchHolds(patch: Patch, aside: number, z: number): boolean {
  return aside >= patch.left && aside <= patch.right && z >= patch.bottom && z <= patch.top;
}

/** The heights on the mark at which lines from the muzzle arrive, if they meet the solid within `span`. */
function heightsHidden(solid: Solid, span: Span, muzzleZ: number): Pick<Patch, 'bottom' | 'top'> {
  const projected = (z: number): number[] => span.map((t) => muzzleZ + (z - muzzleZ) / Math.max(t, NEAREST));
  return {
    bottom: Math.min(...projected(solid.elevation - SEAL)),
    top: Math.max(...projected(solid.elevation + solid.height + SEAL)),
  };
}

/** The rectangle that one obstacle hides: as wide as its pieces together, and as tall as where the ray crosses it. */
export function shadowOf(pieces: readonly Solid[], span: Span, wedge: Wedge): Patch {
  const bands = pieces.flatMap(({ outline }) => bandsOf(outline, wedge));
  const { left, right } = unbroken(bands, wedge);
  const { bottom, top } = heightsHidden(pieces[0]!, span, wedge.muzzle.z);
  return { left, right, bottom, top };
}

/** Carries a shadow on behind the walls beside the line that it reaches, and gives the patches that make it up. */
export type Extend = (patch: Patch) => Patch[];

/**
 * A wall beside the line costs only its risk, so the part of the mark behind it must not count as a way
 * round anything else: a plate that plugs a gap hides the whole mark, and not only the gap's width of it.
 */
export function behindWalls(walls: readonly Solid[], wedge: Wedge): Extend {
  let flanks: Patch[] | undefined;
  return (patch) => {
    if (patch.left <= -wedge.halfWidth && patch.right >= wedge.halfWidth) return [patch];
    flanks ??= walls.flatMap((wall) => flanksOf(wall, wedge));
    const patches = [patch];
    for (const reached of patches) {
      for (const flank of flanks) {
        if (flank.left > reached.right || flank.right < reached.left) continue;
        const next = {
          ...flank,
          bottom: Math.max(flank.bottom, reached.bottom),
          top: Math.min(flank.top, reached.top),
        };
        const known = (other: Patch): boolean =>
          patchHolds(other, next.left, next.bottom) && patchHolds(other, next.right, next.top);
        if (next.bottom < next.top && !patches.some(known)) patches.push(next);
      }
    }
    return patches;
  };
}

/** What a wall hides to the left of the ray, and to the right. */
function flanksOf(wall: Solid, wedge: Wedge): Patch[] {
  const bands = bandsOf(wall.outline, wedge);
  const sides = [
    bands.filter(({ left }) => left < wedge.aimAside),
    bands.filter(({ right }) => right > wedge.aimAside),
  ];
  return sides
    .filter((side) => side.length > 0)
    .map((side) => {
      const reach = side.flatMap(({ span }) => span);
      return {
        left: Math.min(...side.map(({ left }) => left)),
        right: Math.max(...side.map(({ right }) => right)),
        ...heightsHidden(wall, [Math.min(...reach), Math.max(...reach)], wedge.muzzle.z),
      };
    });
}
