import { type Point, direction, distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { glance } from '../visibility/glance.ts';
import { floodFrom } from './flood.ts';
import { searchPoint } from './search-point.ts';

/** The least and the most metres of walking to a hiding place that is considered. */
const [NEAREST, FARTHEST] = [2, 20];
/** Cells between them. */
const SPACING = 6;
/** Metres that a place counts as nearer for lying straight ahead, so that a search does not turn back. */
const AHEAD = 6;
/** A place this near to a friend, in metres, is left to them. */
const COVERED = 4;
/** Rounds in each period of a search. In a fight to the finish, one period in three is spent nearby, and two map-wide. */
const PERIOD_ROUNDS = 3;

/** Where to search when no opponent's place is known: the nearest place ahead that nobody on the side can see. */
export function sweepPoint(stage: Stage, known: Knowledge, unit: Unit): Point {
  const afar = searchPoint(stage, known, unit);
  if (afar && Math.floor(known.round / PERIOD_ROUNDS) % 3 !== 0) return afar;
  const world = stage.world(known);
  const flood = floodFrom(stage.walkways(known), unit.at, FARTHEST);
  const eyes = fighters(known, known.side).filter((other) => distance(other.at, unit.at) < FARTHEST);
  const places = flood.cells
    .filter((cell) => flood.column(cell) % SPACING === 0 && flood.row(cell) % SPACING === 0)
    .filter((cell) => flood.metres(cell) >= NEAREST)
    .map((cell) => {
      const at = flood.place(cell);
      const way = direction(unit.at, at);
      const taken = eyes.some((other) => other.name !== unit.name && distance(other.at, at) < COVERED);
      const ahead = way.x * unit.facing.x + way.y * unit.facing.y;
      return { at, cost: flood.metres(cell) - AHEAD * ahead + (taken ? FARTHEST : 0) };
    })
    .sort((a, b) => a.cost - b.cost);
  return places.find(({ at }) => !eyes.some((eye) => glance(world, eye.at, at)))?.at ?? afar ?? unit.at;
}
