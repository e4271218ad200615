// Where objectives are marked on the map.
import { centreOf } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { ObjectiveInForce } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';

export function hasArea({ goal }: ObjectiveInForce): boolean {
  return goal === 'reach' || goal === 'hold';
}

/** Where to go next for it: its area, or the unit as last seen, if that is to be fetched, protected or defeated. */
export function placeOfObjective(
  stage: Stage,
  known: Knowledge,
  objective: ObjectiveInForce,
): Point | undefined {
  const { unit: name, outline } = objective;
  if (name === undefined) return hasArea(objective) ? centreOf(outline) : undefined;
  const unit =
    unitNamed(known, name) ?? known.sightings[known.side].find((seen) => seen.unit.name === name)?.unit;
  if (!hasArea(objective)) return unit?.at ?? centreOf(outline);
  const placed = stage.level.units.find((placement) => placement.name === name);
  const isWaiting = unit ? unit.follows === 'waiting' : placed?.follows;
  return isWaiting ? (unit ?? placed)!.at : centreOf(outline);
}

/** Those who arrive as this round ends. */
export function reservesDue({ phase, round, reserves }: Knowledge): Unit[] {
  return phase === 'combat' ? reserves.filter(({ arrives = 0 }) => arrives <= round) : [];
}
