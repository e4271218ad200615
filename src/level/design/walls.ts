// Hairline cracks between walls, and doorways that look open but let nobody through.
import { type Point, between, direction, distance, moved } from '../../geometry/point.ts';
import { regionAt } from '../../world/regions.ts';
import { type Shape, stopsSight, stopsWalking } from '../../world/shape.ts';
import { isFree } from '../../world/world.ts';
import { type Gap, WIDE_ENOUGH, findGaps, meets, mouthsOf } from './gaps.ts';
import { type Layout, originOf, placeWords } from './plan.ts';

// Metres. A gap between the first two is taken for a loophole, which is meant.
const WIDEST_CRACK = 0.07;
const NARROWEST_DOORWAY = 0.35;
const SQUARE_DOORWAY = 1;
/** Anything shorter is a post or a trunk. */
const SHORTEST_WALL = 0.9;
/** Beyond a doorway, someone should be able to stand this far out. */
const DOORSTEP = 0.5;
/** Findings nearer to each other than this are one. */
const SAME_PLACE = 1.5;

const MOST_FINDINGS = 20;

function isLong({ outline: { box } }: Shape): boolean {
  return distance({ x: box.left, y: box.top }, { x: box.right, y: box.bottom }) >= SHORTEST_WALL;
}

/** A tile object is a prop, unless it is a door or one of a row of its kind. */
function isByProp({ loaded, doors }: Layout, { walls }: Gap): boolean {
  const isProp = ({ id }: Shape): boolean =>
    loaded.sources[id]!.hasArt && loaded.sources[id]!.object !== undefined && !doors.has(id);
  return walls.some(isProp) && !(walls.every(isProp) && walls[0].name === walls[1].name);
}

function isCrack(plan: Layout, gap: Gap): boolean {
  return (
    gap.width <= WIDEST_CRACK &&
    gap.walls.every((wall) => stopsSight(wall) && isLong(wall)) &&
    !isByProp(plan, gap) &&
    mouthsOf(plan.world, gap, stopsSight, 0) !== undefined
  );
}

function isNarrowDoorway(plan: Layout, gap: Gap): boolean {
  const { world, ways, doors } = plan;
  const { walls, ends, width } = gap;
  const isSquare = ends[0].x === ends[1].x || ends[0].y === ends[1].y;
  if (width < NARROWEST_DOORWAY || (isSquare && width >= SQUARE_DOORWAY)) return false;
  if (walls.some(({ id }) => doors.has(id)) || isByProp(plan, gap)) return false;

  const solid = (shape: Shape): boolean => stopsWalking(shape) && !doors.has(shape.id);
  const isWall = (shape: Shape): boolean => shape.kind === 'wall' && shape.id >= 0;
  /** Whether wall runs on from this end of the gap, away from the other. */
  const isJamb = (end: Point, other: Point): boolean =>
    [1 / 3, 2 / 3, 1].every((share) => {
      const at = moved(end, direction(other, end), share * SHORTEST_WALL);
      return meets(world, at, at, isWall, 0.02);
    });
  if (!isJamb(...ends) || !(isLong(walls[1]) || isJamb(ends[1], ends[0]))) return false;
  const span = [between(...ends, 0.05), between(...ends, 0.95)] as const;
  if (meets(world, ...span, solid)) return false;

  const sides = mouthsOf(world, gap, solid, DOORSTEP)?.map((mouth) =>
    [0, DOORSTEP, -DOORSTEP]
      .map((aside) => moved(mouth, direction(...ends), aside))
      .find((step) => isFree(ways, step) && !meets(world, mouth, step, solid)),
  );
  if (!sides?.every((side) => side !== undefined)) return false;
  const hasFooting = [0.3, 0.4, 0.5, 0.6, 0.7].some((share) => isFree(ways, between(...ends, share)));
  return !hasFooting || regionAt(ways, sides[0]!) !== regionAt(ways, sides[1]!);
}

function widthWords(metres: number): string {
  return metres < 0.1 ? `${Number((metres * 1000).toPrecision(2))} mm` : `${Number(metres.toFixed(2))} m`;
}

export function checkWalls(plan: Layout): void {
  const found: Point[] = [];
  const searched = findGaps(plan, (gap) => {
    const { middle, width, walls } = gap;
    if (found.some((other) => distance(other, middle) < SAME_PLACE)) return false;
    const crack = isCrack(plan, gap);
    if (!crack && !isNarrowDoorway(plan, gap)) return false;
    const cause = crack
      ? `there is a crack of ${widthWords(width)} between two walls at ${placeWords(middle)}, which sight and shots can pass. Make them touch or overlap.`
      : `the doorway at ${placeWords(middle)} is ${widthWords(width)} wide, too narrow to pass. Make it ${SQUARE_DOORWAY} m, or ${WIDE_ENOUGH} m on a slant.`;
    plan.warn(cause, middle, originOf(plan, walls[0]));
    return found.push(middle) === MOST_FINDINGS;
  });
  if (found.length === MOST_FINDINGS)
    plan.warn(`only the first ${MOST_FINDINGS} cracks and narrow doorways are listed.`);
  if (!searched)
    plan.warn('it has too many walls close together to search them all for cracks and narrow doorways.');
}
