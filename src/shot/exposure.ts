// How much of the mark is exposed from one ray's muzzle. A wall beside the ray adds only a risk of clipping, so the
// part that it hides is ignored. A wall over or under the ray, such as a lintel or a sill, hides its part like solid
// cover.
import { touches } from '../geometry/crossing.ts';
import { type Point3, clamp } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import { type Cutting, type Rectangle, areaOf, middleOf, visitMark } from './cells.ts';
import { type Crossing, crossingsAt, entryOf, isDeep } from './crossings.ts';
import type { Ray } from './five-rays.ts';
import { Gauntlet, LAYER } from './gauntlet.ts';
import type { Mark } from './mark.ts';
import type { Occluder } from './occluders.ts';
import type { Shot } from './shot.ts';
import { type Silhouette, type View, lineThrough, pointOn, viewFrom } from './silhouette.ts';
import { contactIn } from './solid.ts';

/** A share of all shots that is lost to a wall, and a point in that wall. */
export interface WallLoss {
  readonly share: number;
  readonly wall: Occluder;
  readonly at: Point3;
}

export interface Exposure {
  readonly ray: Ray;
  readonly view: View;
  readonly cutting: Cutting;
  /** For each occluder, whether it is a wall that the ray passes over or under. */
  readonly sills: readonly boolean[];
  /** Square metres of the mark that are behind no wall. */
  readonly openArea: number;
  /** For the centreline, the cover or the person that hides most of that. */
  readonly worst: Occluder | undefined;
  /** The share of the mark that sills and lintels hide. */
  readonly loss: WallLoss | undefined;
  /** The share of the shots at the open area that get past cover and people. */
  readonly passing: number;
}

export function rectangleOf({ width, bottom, top }: Mark): Rectangle {
  return { left: -width / 2, right: width / 2, bottom, top };
}

function depthsOf({ corners }: Silhouette): [number, number] {
  let near = Infinity;
  let far = -Infinity;
  for (const { t } of corners) {
    near = Math.min(near, t);
    far = Math.max(far, t);
  }
  return [near, far];
}

function passesOverOrUnder({ from, to, stops }: Ray, silhouette: Silhouette): boolean {
  const wall = silhouette.occluder;
  if (wall.kind !== 'wall' || stops.some((stop) => stop.wall === wall.shape)) return false;
  const [near, far] = depthsOf(silhouette);
  const level = contactIn(wall, [[clamp(near, 0, 1), clamp(far, 0, 1)]], from.z, to.z);
  return !level || touches(wall.outline, from, to, SEAL);
}

/** Whether it can matter where along a deep edge a line enters or leaves something. */
function depthMatters(view: View, damage: number): boolean {
  const { silhouettes, metres } = view;
  return silhouettes.some((silhouette) => {
    const { occluder, corners } = silhouette;
    if (occluder.cover === 1 && occluder.soak >= damage) return false;
    if (!corners.some((corner, n) => isDeep(view, corner, corners.at(n - 1)!))) return false;
    const [near, far] = depthsOf(silhouette);
    const alike = silhouettes.filter((other) => other.occluder.material === occluder.material);
    return occluder.cover < 1 || alike.length > 1 || (far - near) * metres >= LAYER;
  });
}

export function exposureAlong(shot: Shot, occluders: readonly Occluder[], ray: Ray): Exposure {
  const view = viewFrom(shot, ray.from, occluders);
  const mark = rectangleOf(shot.mark);
  const sills = view.silhouettes.map((silhouette) => passesOverOrUnder(ray, silhouette));
  const isSill = ({ occluder }: Crossing): boolean => sills[occluder.index]!;
  // Treat a sill as continuing behind the walls beside it, or a narrow window's sill would hide almost nothing.
  const crossed = sills.includes(true)
    ? crossingsAt(view, lineThrough(view, ray.to).aside).filter(isSill)
    : [];
  const levels = crossed.flatMap(({ bottom, top }) => [bottom, top]);

  const { damage } = shot.round;
  const cutting = { mark, levels, byStrips: depthMatters(view, damage) };
  const gauntlet = new Gauntlet(view, damage);
  const hasWalls = occluders.some(({ kind }) => kind === 'wall');
  const hidden = occluders.map(() => 0);
  const areas = { open: 0, passing: 0, lost: 0, largest: 0 };
  let inWall: Omit<WallLoss, 'share'> | undefined;
  visitMark(view, cutting, (cell, hits) => {
    const area = areaOf(cell);
    const wall = hasWalls && hits.find(isWall);
    if (!wall) {
      areas.open += area;
      areas.passing += area * gauntlet.passing(cell, hits);
      if (ray.name === 'centre')
        for (const { occluder } of hits) hidden[occluder.index]! += area * occluder.cover;
      return;
    }
    const { aside, z } = middleOf(cell);
    if (!hits.some(isSill) && !crossed.some(({ bottom, top }) => z >= bottom && z <= top)) return;
    areas.lost += area;
    if (area <= areas.largest) return;
    areas.largest = area;
    inWall = { wall: wall.occluder, at: pointOn(view, aside, z, entryOf(view, wall, z)) };
  });
  return {
    ray,
    view,
    cutting,
    sills,
    openArea: areas.open,
    worst: occluders[hidden.indexOf(Math.max(...hidden))],
    loss: inWall && { share: Math.min(1, areas.lost / areaOf(mark)), ...inWall },
    passing: areas.open > 0 ? areas.passing / areas.open : 0,
  };
}

export function isWall({ occluder }: Crossing): boolean {
  return occluder.kind === 'wall';
}
