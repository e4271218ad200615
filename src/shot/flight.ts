// Once the outcome is rolled, picks a straight line that ends that way. It never changes the outcome.
import { atHeight, between3, distance, moved } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import { followAimed } from './aimed.ts';
import { type Rectangle, middleOf } from './cells.ts';
import type { Course } from './course.ts';
import { type Crossing, crossingsAt, entryOf, hitsAt } from './crossings.ts';
import { type Bell, bellsAt, missLandings, shareBelow } from './misses.ts';
import type { Shot } from './shot.ts';
import type { Flight, Outcome } from './outcome.ts';
import { type View, pointOn } from './silhouette.ts';
import { firstWall } from './solid.ts';
import { pickBy } from './table.ts';
import type { Landing, OnLanding } from './tally.ts';

/** Random lines tried, before the middle of a cell is taken. */
const TRIES = 12;
/** Metres by which a flight clears the walls that it passes, where its outcome leaves room for that. */
const CLEARANCE = 0.06;
/** The last metres of a flight, in which it may come near a wall. */
const APPROACH = 0.4;
/** Standard deviations of the spread over which the shots that clip a wall are scattered, either way. */
const SCATTER = 3;

interface Line {
  readonly aside: number;
  readonly z: number;
  readonly hits: readonly Crossing[];
}

interface WeightedCell {
  readonly cell: Rectangle;
  readonly weight: number;
}

/** By landing. A volley draws many flights from one table. */
const knownCells = new WeakMap<View, WeightedCell[][]>();

/** Follows the lines again, this time noting which cells end in which landing. */
function cellsOf(world: World, shot: Shot, { view, index }: Landing, course?: Course): WeightedCell[] {
  if (!knownCells.has(view)) {
    const cells: WeightedCell[][] = [];
    const note: OnLanding = (landing, cell, weight) => (cells[landing.index] ??= []).push({ cell, weight });
    if (course) followAimed(shot, course, note);
    else missLandings(world, shot, view.muzzle, 1, note);
    knownCells.set(view, cells);
  }
  return knownCells.get(view)![index]!;
}

/** `random` must not be the game's dice. The outcome must be a shot's, not a blow's. */
export function flightOf(world: World, shot: Shot, outcome: Outcome, random: () => number): Flight {
  const landing = outcome.landing!;
  const { view } = landing;
  const cells = cellsOf(world, shot, landing, outcome.course);
  let grazing: Flight | undefined;
  for (let tries = 1; ; tries++) {
    const { cell } = pickBy(cells, ({ weight }) => weight, random());
    const middle = lineAt(view, middleOf(cell));
    // A wall that is clipped has a single line for its cell, on which all its flights would end at one point.
    const place =
      cell.left === cell.right
        ? placeNear(shot, middle, 1 - tries / TRIES, random)
        : placeIn(cell, outcome.course ? undefined : bellsAt(shot, middle.aside), random);
    const line = lineAt(view, place);
    if (namesOn(line, landing) === namesOn(middle, landing)) {
      const flight = flightAlong(world, line, landing);
      if (clearsWalls(world, view, flight)) return flight;
      grazing ??= flight;
    }
    if (tries === TRIES) return grazing ?? flightAlong(world, middle, landing);
  }
}

/** The place between two others below which lies a share `roll` of what is between them. */
function placeBetween(from: number, to: number, bell: Bell | undefined, roll: number): number {
  if (!bell) return from + (to - from) * roll;
  const goal = shareBelow(bell, from) * (1 - roll) + shareBelow(bell, to) * roll;
  for (let halvings = 0; halvings < 10; halvings++) {
    if (shareBelow(bell, (from + to) / 2) < goal) from = (from + to) / 2;
    else to = (from + to) / 2;
  }
  return (from + to) / 2;
}

function placeIn(
  cell: Rectangle,
  bells: { across: Bell; upright: Bell } | undefined,
  random: () => number,
): Omit<Line, 'hits'> {
  return {
    aside: placeBetween(cell.left, cell.right, bells?.across, random()),
    z: placeBetween(cell.bottom, cell.top, bells?.upright, random()),
  };
}

/**
 * Up or down by the shot's spread, and sideways only towards the mark, as the view holds nothing that is farther out.
 * `share` narrows both, so that later tries find even the edge of a wall.
 */
function placeNear(shot: Shot, { aside, z }: Line, share: number, random: () => number): Omit<Line, 'hits'> {
  const { deviation } = bellsAt(shot, aside).upright;
  const reach = SCATTER * deviation * share;
  const onMark = (random() - 0.5) * shot.mark.width;
  return {
    aside: aside + (onMark - aside) * share * random(),
    z: placeBetween(Math.max(z - reach, Math.min(z, 0)), z + reach, { middle: z, deviation }, random()),
  };
}

function lineAt(view: View, { aside, z }: Omit<Line, 'hits'>): Line {
  return { aside, z, hits: hitsAt(crossingsAt(view, aside), z) };
}

/** What a line meets in order of flight, up to the first that can be its end. */
function metOn({ z, hits }: Line, { view, occluder: end, through }: Landing): Crossing[] {
  const met = hits.toSorted((a, b) => entryOf(view, a, z) - entryOf(view, b, z));
  let pierced = 0;
  const last = met.findIndex(({ occluder }) => {
    if (pierced === through.length) return occluder === end;
    if (occluder.shape === through[pierced]) pierced++;
    return false;
  });
  return last < 0 ? met : met.slice(0, last + 1);
}

function namesOn(line: Line, landing: Landing): string {
  return metOn(line, landing)
    .map(({ occluder }) => occluder.index)
    .join();
}

function flightAlong(world: World, line: Line, landing: Landing): Flight {
  const { aside, z } = line;
  const { view } = landing;
  const { muzzle, reach } = view;
  const met = metOn(line, landing);
  const entries = met.map((crossing) => entryOf(view, crossing, z));
  const grounded = z < muzzle.z ? muzzle.z / (muzzle.z - z) : Infinity;
  const last = met.findLastIndex(({ occluder }) => occluder === landing.occluder);
  const seen = last < 0 ? Math.min(reach, grounded) : entries[last]!;
  // A silhouette is a hair off its outline, which a glancing line takes some way to cross.
  const end = seen * Math.min(1, firstWall(world, muzzle, pointOn(view, aside, z, seen)));
  let next = 0;
  const piercings = landing.through.map((shape) => {
    const found = met.findIndex(({ occluder }, n) => n >= next && occluder.shape === shape);
    next = found + 1;
    return pointOn(view, aside, z, Math.min(end, entries[found] ?? end));
  });
  return { from: muzzle, piercings, to: pointOn(view, aside, z, end) };
}

function clearsWalls(world: World, { right }: View, { from, to }: Flight): boolean {
  const metres = distance(from, to);
  if (metres <= APPROACH) return true;
  const near = between3(from, to, 1 - APPROACH / metres);
  return [-CLEARANCE, CLEARANCE].every(
    (by) =>
      firstWall(world, atHeight(moved(from, right, by), from.z), atHeight(moved(near, right, by), near.z)) >
      1,
  );
}
