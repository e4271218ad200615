// The shots that are bound for the mark or clip a wall, followed to where they end.
import { type Rectangle, areaOf, visitMark } from './cells.ts';
import { type Course, chanceOnMark } from './course.ts';
import { Crossing, crossingsAt, hitsAt } from './crossings.ts';
import { type WallLoss, isWall } from './exposure.ts';
import { Gauntlet } from './gauntlet.ts';
import { HitList, type Obstacle } from './hit-list.ts';
import type { Shot } from './shot.ts';
import { type View, lineThrough } from './silhouette.ts';
import { type Landing, type OnLanding, Passage } from './tally.ts';

/** The single line of fire to a point in a wall, with all that it crosses on the way. */
function lineInto(view: View, { wall, at }: WallLoss): [Rectangle, Crossing[]] {
  const { aside, z, t } = lineThrough(view, at);
  const hits = hitsAt(crossingsAt(view, aside), z).filter(({ enter }) => enter <= t);
  const end = new Crossing(wall);
  end.enter = end.leave = t;
  end.near = end.far = t * view.metres;
  return [{ left: aside, right: aside, bottom: z, top: z }, [...hits, end]];
}

/** Shares below this are only rounding. */
const LEAST_SHARE = 1e-12;

/** A landing with no occluder is a hit on the mark. */
export function followAimed(
  shot: Shot,
  course: Course,
  onLanding?: OnLanding,
): { landings: Landing[]; hitList: Obstacle[] } {
  const { exposure, clips, clip, loss, cap } = course;
  const { view, cutting, sills, openArea } = exposure;
  const gauntlet = new Gauntlet(view, shot.round.damage);
  const landings: Landing[] = [];
  const start = new Passage({ view, landings, onLanding }, shot.round.damage);
  const hitList = new HitList(view, gauntlet);
  const onMark = (1 - clip) * chanceOnMark(course);
  let rest = 1;
  // The shots that sills and lintels do not stop are shared, by area, among the cells behind no wall.
  visitMark(view, cutting, (cell, hits) => {
    const isOpen = !hits.some(isWall);
    if (!isOpen && !hits.some(({ occluder }) => sills[occluder.index])) return;
    const share = areaOf(cell) * (isOpen ? (1 - (loss?.share ?? 0)) / openArea : 1 / areaOf(cutting.mark));
    hitList.add(cell, hits, share);
    gauntlet.run(cell, hits, onMark * share * (isOpen ? cap : 1), start);
    rest -= share;
  });
  if (loss && rest > LEAST_SHARE) gauntlet.run(...lineInto(view, loss), onMark * rest, start);
  for (const clipped of clips) gauntlet.run(...lineInto(view, clipped), clipped.share, start);
  return { landings, hitList: hitList.obstacles(shot.mark.at, clips) };
}
