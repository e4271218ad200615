// A neutral whom the party leads.
import { centreOf, encloses } from '../../geometry/outline.ts';
import { direction, distance, moved, type Point } from '../../geometry/point.ts';
import type { Route } from '../../world/route.ts';
import { march } from '../actions/march.ts';
import { stopWalking } from '../actions/movement.ts';
import { safeRouteToward } from '../actions/safe-ground.ts';
import { knowledgeOf, type Knowledge } from '../perception/knowledge.ts';
import { inSight } from '../perception/sight.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Objective } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, opponentPlaces, type State } from '../state/state.ts';
import { isLed, isUp, type Unit } from '../state/unit.ts';
import { openObjectives } from './progress.ts';

/** Metres: within which someone who is waiting starts to follow, and how far behind a member they shelter. */
const ESCORT = { joins: 2.5, behind: 0.9 } as const;

export function gatherFollowers(draft: MapDraft): void {
  for (const unit of draft.state.units) {
    if (unit.follows !== 'waiting' || unit.side !== 'neutral' || !isUp(unit)) continue;
    const isMet = ({ at }: Unit): boolean =>
      distance(at, unit.at) <= ESCORT.joins && inSight(draft.world, at, unit.at);
    if (!fighters(draft.state, 'party').some(isMet)) continue;
    stopWalking(draft, unit.name);
    draft.update(unit.name, { follows: 'party' });
    draft.set({ undo: [] });
    draft.emit({ type: 'following', unit: unit.name });
  }
}

/** The area that a unit must get to, if someone of the party is in it already. */
export function areaToJoin(stage: Stage, state: State, unit: Unit): Objective | undefined {
  return openObjectives(stage, state).find(
    ({ goal, outline, unit: named }) =>
      goal === 'reach' &&
      (named === undefined ? unit.side === 'party' : named === unit.name) &&
      fighters(state, 'party').some(({ at }) => encloses(outline, at)),
  );
}

function nearest(from: Point, places: readonly Point[]): Point | undefined {
  return places.toSorted((a, b) => distance(from, a) - distance(from, b))[0];
}

/** Where someone who is led would go if the party's turn ended now: behind the nearest member, or to their area. */
export function followerRoute(stage: Stage, known: Knowledge, unit: Unit): Route | undefined {
  const member = nearest(
    unit.at,
    fighters(known, 'party').map(({ at }) => at),
  );
  if (!member) return undefined;
  const area = areaToJoin(stage, known, unit);
  const danger = nearest(member, opponentPlaces(known, 'party'));
  const away = danger ? direction(danger, member) : direction(member, unit.at);
  const goal = area ? centreOf(area.outline) : moved(member, away, ESCORT.behind);
  const walker: Unit = { ...unit, stance: 'standing', ap: unit.maxAp, leftoverAp: 0 };
  const isThere = distance(unit.at, goal) <= ESCORT.behind / 2;
  return safeRouteToward(stage, known, walker, isThere ? unit.at : goal);
}

/** As the party's turn ends. They keep their heads down in between. */
export function moveFollowers(draft: MapDraft): void {
  for (const { name } of draft.state.units.filter(isLed)) {
    const route = followerRoute(draft.stage, knowledgeOf(draft.state, 'party'), draft.unit(name));
    draft.update(name, { stance: 'standing' });
    if (route) march(draft, name, route);
    draft.update(name, { stance: 'crouched' });
  }
}
