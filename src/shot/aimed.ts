// The shots that are bound for the mark or clip a wall, as lines of fire with their chances.
import { type Cell, areaOf } from './cells.ts';
import { type Course, chanceOnMark } from './course.ts';
import { crossingsAt, hitsAt } from './crossings.ts';
import { type Exposure, type WallLoss, rectangleOf } from './exposure.ts';
import { Gauntlet } from './gauntlet.ts';
import type { Shot } from './shot.ts';
import { type View, lineThrough } from './silhouette.ts';
import { type Landing, Passage } from './tally.ts';

/** Calls `visit` with each cell and its share of the mark. The open cells share all that sills do not take. */
export function forEachCell(
  { mark }: Shot,
  { open, walled }: Exposure,
  lost: number,
  visit: (cell: Cell, share: number) => void,
): void {
  const whole = areaOf(rectangleOf(mark));
  const openArea = open.reduce((sum, cell) => sum + areaOf(cell), 0);
  for (const cell of open) visit(cell, ((1 - lost) * areaOf(cell)) / openArea);
  for (const cell of walled) visit(cell, areaOf(cell) / whole);
}

/** The one line to a point in a wall. It meets whatever stands before that. */
function cellInto(view: View, { wall, at }: WallLoss): Cell {
  const { aside, z, t } = lineThrough(view, at);
  const metres = t * view.metres;
  const hits = hitsAt(crossingsAt(view, aside), z).filter(({ enter }) => enter <= t);
  const flat = { bottom: z, top: z, bottomSlope: 0, topSlope: 0 };
  hits.push({ occluder: wall, enter: t, leave: t, near: metres, far: metres, ...flat });
  return { left: aside, right: aside, bottom: z, top: z, view, hits };
}

/** Shares below this are only rounding. */
const LEAST_SHARE = 1e-12;

/** How they end. Those with no occluder hit the mark. */
export function aimedLandings(shot: Shot, course: Course): Landing[] {
  const { exposure, clips, clip, loss } = course;
  const { view } = exposure;
  const gauntlet = new Gauntlet(view, shot.round.damage);
  const tally = new Passage(shot.round.damage);
  const onMark = (1 - clip) * chanceOnMark(course);
  let rest = 1;
  forEachCell(shot, exposure, loss?.share ?? 0, (cell, share) => {
    gauntlet.run(cell, onMark * share, tally);
    rest -= share;
  });
  if (loss && rest > LEAST_SHARE) gauntlet.run(cellInto(view, loss), onMark * rest, tally);
  for (const clipped of clips) gauntlet.run(cellInto(view, clipped), clipped.share, tally);
  return tally.landings;
}
