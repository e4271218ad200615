// What one ray's muzzle sees of the mark. A wall that the ray passes beside costs only its risk, so what it hides is
// left out. One that the ray passes over or under, such as a sill or a lintel, hides its share like solid cover.
import { touches } from '../geometry/crossing.ts';
import { type Point3, clamp } from '../geometry/point.ts';
import { SEAL } from '../world/shape.ts';
import { type Cell, type Rectangle, areaOf, exactCells, middleOf } from './cells.ts';
import { type Crossing, crossingsAt, entryOf } from './crossings.ts';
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
  /** The cells behind no wall, and those behind a sill or a lintel. */
  readonly open: readonly Cell[];
  readonly walled: readonly Cell[];
  /** The share of the mark that sills and lintels hide. */
  readonly loss: WallLoss | undefined;
  /** The share of the shots at open cells that get past cover and people. */
  readonly passing: number;
}

export function rectangleOf({ width, bottom, top }: Mark): Rectangle {
  return { left: -width / 2, right: width / 2, bottom, top };
}

function depthsOf({ corners }: Silhouette): [number, number] {
  let [near, far] = [Infinity, -Infinity];
  for (const { t } of corners) [near, far] = [Math.min(near, t), Math.max(far, t)];
  return [near, far];
}

function passesOverOrUnder({ from, to, stops }: Ray, silhouette: Silhouette): boolean {
  const wall = silhouette.occluder;
  if (wall.kind !== 'wall' || stops.some((stop) => stop.wall === wall.shape)) return false;
  const [near, far] = depthsOf(silhouette);
  const level = contactIn(wall, [[clamp(near, 0, 1), clamp(far, 0, 1)]], from.z, to.z);
  return !level || touches(wall.outline, from, to, SEAL);
}

/** Whether it can matter where a line enters something, and how thick it is there. */
function depthMatters({ silhouettes, metres }: View, damage: number): boolean {
  return silhouettes.some((silhouette) => {
    const { cover, soak, material, index } = silhouette.occluder;
    if (cover < 1) return true;
    const [near, far] = depthsOf(silhouette);
    return soak < damage && (material !== index || (far - near) * metres >= LAYER);
  });
}

export function exposureAlong(shot: Shot, occluders: readonly Occluder[], ray: Ray): Exposure {
  const view = viewFrom(shot, ray.from, occluders);
  const mark = rectangleOf(shot.mark);
  const sills = view.silhouettes.map((silhouette) => passesOverOrUnder(ray, silhouette));
  const isSill = ({ occluder }: Crossing): boolean => sills[occluder.index]!;
  // A sill is taken to go on behind the walls beside it, or a narrow window would have next to none.
  const crossed = sills.includes(true)
    ? crossingsAt(view, lineThrough(view, ray.to).aside).filter(isSill)
    : [];
  const levels = crossed.flatMap(({ bottom, top }) => [bottom, top]);

  const gauntlet = new Gauntlet(view, shot.round.damage);
  const [open, walled]: [Cell[], Cell[]] = [[], []];
  let [openArea, passingArea, lostArea] = [0, 0, 0];
  let largest: Cell | undefined;
  for (const cell of exactCells(view, mark, levels, depthMatters(view, shot.round.damage))) {
    const area = areaOf(cell);
    if (!cell.hits.some(isWall)) {
      open.push(cell);
      openArea += area;
      passingArea += area * gauntlet.passing(cell);
      continue;
    }
    const { z } = middleOf(cell);
    if (cell.hits.some(isSill)) walled.push(cell);
    else if (!crossed.some(({ bottom, top }) => z >= bottom && z <= top)) continue;
    lostArea += area;
    if (!largest || area > areaOf(largest)) largest = cell;
  }
  const loss = largest && lossIn(largest, Math.min(1, lostArea / areaOf(mark)));
  return { ray, view, open, walled, loss, passing: openArea > 0 ? passingArea / openArea : 0 };
}

function isWall({ occluder }: Crossing): boolean {
  return occluder.kind === 'wall';
}

function lossIn(cell: Cell, share: number): WallLoss {
  const { aside, z } = middleOf(cell);
  const crossing = cell.hits.find(isWall)!;
  return {
    share,
    wall: crossing.occluder,
    at: pointOn(cell.view, aside, z, entryOf(cell.view, crossing, z)),
  };
}
