// Where objectives are marked on the map. It is all that a player or the AI is told of anyone who has not been seen.
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import type { Objective } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { GOAL_RULES } from './goals.ts';

/** Someone as a side sees them, or last saw them. */
export function lastKnown(known: Knowledge, name: string): Unit | undefined {
  return unitNamed(known, name) ?? known.sightings[known.side].find(({ unit }) => unit.name === name)?.unit;
}

/** For a `reach`: the place of the one who has yet to be fetched. The party is told where they wait. */
export function placeToFetch(
  { level }: Stage,
  known: Knowledge,
  { unit: name }: Objective,
): Point | undefined {
  const unit = name === undefined ? undefined : lastKnown(known, name);
  if (unit) return unit.follows === 'waiting' ? unit.at : undefined;
  return level.units.find((placed) => placed.name === name && placed.follows && known.side === 'party')?.at;
}

/** Where to go next for it: its area, or the unit as last seen, if that is to be fetched, protected or defeated. */
export function markerOf(stage: Stage, known: Knowledge, objective: Objective): Point | undefined {
  const { goal, unit, outline } = objective;
  if (GOAL_RULES[goal].hasArea) return placeToFetch(stage, known, objective) ?? centreOf(outline);
  return unit === undefined ? undefined : (lastKnown(known, unit)?.at ?? centreOf(outline));
}
