import { encloses } from '../geometry/outline.ts';
import { comersTo, GOAL_RULES, standsIn, type ObjectiveInForce } from '../rules/objectives/goals.ts';
import { roundsLeftOf } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { isUp } from '../rules/state/unit.ts';

export const OBJECTIVE_TEXT = {
  title: 'Objectives',
  arriving: 'Arriving',
  wayOut: 'Way out',
  statuses: { open: 'To do', done: 'Done', failed: 'Failed' },
} as const;

const roundsWords = (rounds: number): string => `${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;

/** Its own name, or else one made from its goal. */
export function objectiveName({
  name,
  goal,
  unit,
}: Pick<ObjectiveInForce, 'name' | 'goal' | 'unit'>): string {
  const plain = {
    reach: unit === undefined ? 'Reach the marked ground' : `Get ${unit} to the marked ground`,
    hold: 'Hold the marked ground',
    survive: 'Stay alive',
    fetch: 'Fetch the strongbox',
    protect: `Protect ${unit}`,
    defeat: `Defeat ${unit ?? 'every enemy'}`,
  };
  return name || plain[goal];
}

/** `needed` counts those who must be in its area, and `inside` those of them who are. */
function areaFacts(
  known: Knowledge,
  objective: ObjectiveInForce,
): { inside: number; needed: number; contested: boolean } {
  const comers = comersTo(known, objective).filter(isUp);
  const inside = comers.filter(({ at }) => encloses(objective.outline, at)).length;
  // A guard who is only being crept up on may yet walk out.
  const mustClear = inside > 0 || (comers.length > 0 && known.phase === 'combat' && known.side === 'party');
  return { inside, needed: comers.length, contested: mustClear && standsIn(known, 'enemy', objective) };
}

/** What follows the name in the HUD. */
export function objectiveNote(known: Knowledge, objective: ObjectiveInForce): string {
  if (objective.status !== 'open') return '';
  const { inside, needed, contested } = areaFacts(known, objective);
  const { toWait, toLimit } = roundsLeftOf(objective);
  const { goal, carrier, dropped } = objective;
  const isHold = goal === 'hold';
  const { hasArea } = GOAL_RULES[goal];
  const hasArrived = !isHold && hasArea && needed > 0 && inside === needed;
  const isToHold = isHold && inside === 0;
  const remarks = [
    objective.optional && 'optional',
    goal === 'reach' && inside > 0 && `${inside} of ${needed} there`,
    carrier ? `${carrier} has it` : dropped && 'dropped',
    hasArrived && !contested && "stay for the enemy's turn",
    toWait !== undefined && !isToHold && `${roundsWords(toWait)} to go`,
    hasArea && contested && 'contested: clear them out',
    toLimit !== undefined && `${roundsWords(toLimit)} left`,
  ].filter(Boolean);
  return [
    goal === 'fetch' && !carrier && !dropped && 'and get out with it',
    toWait !== undefined && isToHold && `for ${roundsWords(toWait)}`,
    remarks.length > 0 && `(${remarks.join(', ')})`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The party's objective as the other side reads it. */
export function denyWords(name: string): string {
  return `Stop them: ${name}`;
}

export function objectiveNews(name: string, done: boolean): string {
  return `${done ? 'Done' : 'Failed'}: ${name}`;
}

export function reservesWords({ reserves, round }: Knowledge): string {
  const next = Math.min(...reserves.map(({ arrives = 0 }) => arrives));
  const count = reserves.filter(({ arrives = 0 }) => arrives <= Math.max(next, round)).length;
  return `${count} more ${count === 1 ? 'enemy' : 'enemies'} after ${next <= round ? 'this round' : `round ${next}`}`;
}
