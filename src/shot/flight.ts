// Once the outcome is rolled, picks a straight line that ends that way. It shows the outcome and decides nothing.
import { between3, distance, moved } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import { type Cell, middleOf } from './cells.ts';
import { type Crossing, crossingsAt, entryOf, hitsAt } from './crossings.ts';
import { type Bell, bellsAt, shareBelow } from './misses.ts';
import type { Flight, Outcome, Shot } from './shot.ts';
import { type View, pointOn } from './silhouette.ts';
import { firstWall } from './solid.ts';
import { pickBy } from './table.ts';
import type { Landing } from './tally.ts';

/** Random lines tried, before the middle of a cell is taken. */
const TRIES = 12;
/** Metres by which a flight clears the walls that it passes, where its outcome leaves room for that. */
const CLEARANCE = 0.06;
/** The last metres of a flight, in which it may come near a wall. */
const APPROACH = 0.4;

interface Line {
  readonly aside: number;
  readonly z: number;
  readonly hits: readonly Crossing[];
}

/** `random` must not be the game's dice. The outcome must be a shot's, not a blow's. */
export function flightOf(world: World, shot: Shot, outcome: Outcome, random: () => number): Flight {
  const landing = outcome.landing!;
  const places = [...landing.cells.keys()];
  let grazing: Flight | undefined;
  for (let tries = 1; ; tries++) {
    const cell = landing.cells[pickBy(places, (n) => landing.chances[n]!, random())]!;
    const middle = { ...middleOf(cell), hits: cell.hits };
    const line = lineIn(cell, outcome.missed ? bellsAt(shot, middle.aside) : undefined, random);
    if (namesOn(cell.view, line, landing) === namesOn(cell.view, middle, landing)) {
      const flight = flightAlong(cell.view, line, landing);
      if (clearsWalls(world, cell.view, flight)) return flight;
      grazing ??= flight;
    }
    if (tries === TRIES) return grazing ?? flightAlong(cell.view, middle, landing);
  }
}

/** The place between two others below which lies a share `roll` of what is between them. */
function placeIn(from: number, to: number, bell: Bell | undefined, roll: number): number {
  if (!bell) return from + (to - from) * roll;
  const goal = shareBelow(bell, from) * (1 - roll) + shareBelow(bell, to) * roll;
  for (let halvings = 0; halvings < 10; halvings++) {
    if (shareBelow(bell, (from + to) / 2) < goal) from = (from + to) / 2;
    else to = (from + to) / 2;
  }
  return (from + to) / 2;
}

function lineIn(cell: Cell, bells: { across: Bell; upright: Bell } | undefined, random: () => number): Line {
  const aside = placeIn(cell.left, cell.right, bells?.across, random());
  const z = placeIn(cell.bottom, cell.top, bells?.upright, random());
  return { aside, z, hits: hitsAt(crossingsAt(cell.view, aside), z) };
}

/** What a line meets in order of flight, up to the first that can be its end. */
function metOn(view: View, { z, hits }: Line, { occluder: end, through }: Landing): Crossing[] {
  const met = hits.toSorted((a, b) => entryOf(view, a, z) - entryOf(view, b, z));
  let pierced = 0;
  const last = met.findIndex(({ occluder }) => {
    if (pierced === through.length) return occluder === end;
    if (occluder.shape === through[pierced]) pierced++;
    return false;
  });
  return last < 0 ? met : met.slice(0, last + 1);
}

function namesOn(view: View, line: Line, landing: Landing): string {
  return metOn(view, line, landing)
    .map(({ occluder }) => occluder.index)
    .join();
}

function flightAlong(view: View, line: Line, landing: Landing): Flight {
  const { aside, z } = line;
  const { muzzle, reach } = view;
  const met = metOn(view, line, landing);
  const entries = met.map((crossing) => entryOf(view, crossing, z));
  const grounded = z < muzzle.z ? muzzle.z / (muzzle.z - z) : Infinity;
  const last = met.findLastIndex(({ occluder }) => occluder === landing.occluder);
  const end = last < 0 ? Math.min(reach, grounded) : entries[last]!;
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
      firstWall(world, { ...moved(from, right, by), z: from.z }, { ...moved(near, right, by), z: near.z }) >
      1,
  );
}
