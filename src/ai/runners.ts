// What a `reach` or a `fetch` is worth to those who run for it, and to those who would stop them.
import { centreOf, encloses, nearestOn } from '../geometry/outline.ts';
import { clamp, direction, distance, moved, type Point } from '../geometry/point.ts';
import type { ObjectiveInForce } from '../rules/objectives/goals.ts';
import { openObjectives } from '../rules/objectives/progress.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { opponentPlaces } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';

/** Guards are as urgent as can be when a runner is so many turns from the goal, and not at all from so many. */
const RUNNER_TURNS = { urgent: 1, calm: 4 } as const;

/** Points for a party that is about to reach its goal, and the metres short of it at which they are halved. */
const PROGRESS = { points: 90, metres: 10 } as const;

export function metresOutside({ outline }: ObjectiveInForce, at: Point): number {
  return encloses(outline, at) ? 0 : distance(at, nearestOn(outline, at));
}

/** Guards make for where a runner will be after their next turn, and take more risks the nearer that is to the goal. */
export function cutOff(
  known: Knowledge,
  objective: ObjectiveInForce,
): { urgency: number; meet: (foe: Unit) => Point; haveArrived: boolean } {
  const [goal, runner] = [centreOf(objective.outline), objective.carrier ?? objective.unit];
  const runners = known.sightings.enemy
    .map(({ unit }) => unit)
    .filter((unit) => isUp(unit) && (runner === undefined ? unit.side === 'party' : unit.name === runner));
  // All must get there, so it is the hindmost that counts.
  const turns = Math.max(
    0,
    ...runners.map((one) => (metresOutside(objective, one.at) * one.pace) / Math.max(1, one.maxAp)),
  );
  const { urgent, calm } = RUNNER_TURNS;
  const urgency = runners.length === 0 ? 0 : clamp((calm - turns) / (calm - urgent), 0, 1);
  const meet = ({ at, maxAp, pace }: Unit): Point =>
    moved(at, direction(at, goal), Math.min(distance(at, goal), maxAp / pace));
  const hasArrived = ({ at }: Unit): boolean => encloses(objective.outline, at);
  return {
    urgency,
    meet,
    haveArrived:
      runners.length > 0 &&
      (runner !== undefined
        ? runners.every(hasArrived)
        : 2 * runners.filter(hasArrived).length >= runners.length),
  };
}

/** What it is worth to the enemy to stop one of the party, who will have `ap` to run with. */
export function runnerWorth(stage: Stage, known: Knowledge, runner: Unit, ap: number): number {
  if (known.side === 'party') return 0;
  const objective = openObjectives(stage, known).find(
    ({ goal, optional, carrier, unit = runner.name }) =>
      !optional && (goal === 'reach' ? unit : carrier) === runner.name,
  );
  if (!objective) return 0;
  const metres = metresOutside(objective, runner.at);
  const runners =
    (objective.carrier ?? objective.unit) === undefined
      ? Math.max(1, opponentPlaces(known, 'enemy').length)
      : 1;
  return PROGRESS.points / runners / (1 + Math.max(0, metres - ap / runner.pace) / PROGRESS.metres);
}
