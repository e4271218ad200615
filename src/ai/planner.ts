// Plans for veterans and elites: first a squad's set-ups, and then each unit's turn as it comes.
import { distance } from '../geometry/point.ts';
import { affordable } from '../rules/actions/routes.ts';
import { isRefusal, plan as judge } from '../rules/apply.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { targetsOf, unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Chain } from './chains.ts';
import type { Decision, Step, TurnPlan } from './decision.ts';
import type { Mind } from './minds.ts';
import { ordersFor, settledTurn } from './orders.ts';
import { positionOf } from './position.ts';
import { roleOf } from './roles.ts';
import { sceneOf } from './scene.ts';
import { search, type Found } from './search.ts';
import { ordersBefore } from './set-ups.ts';
import { Situation } from './situation.ts';
import type { Spot } from './spots.ts';
import { nextToAct, squadOf } from './squad.ts';
import { thinkingOnSetUp, thinkingOnTurn } from './thinking.ts';
import { MOST_ATTACKS } from './worth.ts';

/** The most units that are planned together, and the metres from the first of them within which they are. */
const SQUAD = { most: 4, metres: 20 } as const;

const NO_PLAN: TurnPlan = { expects: 0, opponents: 0, steps: [], searched: [], idle: [], done: [] };

/**
 * What is left of a plan. A surprise drops its steps. If that is more opponents coming into sight, or cuts a chain of
 * set-ups short, whoever has not finished thinks again from the start.
 */
function stillGood(stage: Stage, known: Knowledge, units: readonly Unit[], plan = NO_PLAN): TurnPlan {
  const acted = units.filter(({ ap, maxAp }) => ap !== maxAp).map(({ name }) => name);
  if (acted.length === 0) return NO_PLAN;
  const [step] = plan.steps;
  if (plan.expects === sceneOf(known, known.side) && (!step || !isRefusal(judge(stage, known, step.command))))
    return plan;
  const isNews = targetsOf(known, known.side).length > plan.opponents;
  const isCutShort = plan.steps.some(({ leaves }) => leaves !== undefined);
  // The last to be planned is the one whose turn was interrupted.
  const done = plan.done.slice(0, -1).filter((name) => acted.includes(name));
  return { ...plan, ...((isNews || isCutShort) && NO_PLAN), steps: [], done };
}

function namesOf(units: readonly Unit[]): string[] {
  return units.map(({ name }) => name);
}

function setUpSteps(found: Found, link: Chain): Step[] {
  const { before, setUp, position } = link;
  if (!before || !setUp) return [];
  const thinking = thinkingOnSetUp(found, link);
  return [
    ...setUpSteps(found, before),
    ...ordersBefore(setUp).map((command) => ({ command, thinking })),
    { command: setUp.command, leaves: sceneOf(position.known, position.known.side), thinking },
  ];
}

/** A salvo that is as long as any that is reckoned with is all that is planned, and the unit then thinks again. */
function turnSteps(
  situation: Situation,
  name: string,
  waiting: readonly string[],
): { steps: Step[]; isWhole: boolean } {
  const position = positionOf(situation, situation.known);
  const index = position.friends.findIndex(({ unit }) => unit.name === name);
  const actor = nextToAct(situation, position, squadOf(situation, position, waiting), index);
  const scores = new Map<Spot, number>();
  const turn = settledTurn(actor, scores);
  const thinking = thinkingOnTurn(actor, turn, scores);
  const [orders, isWhole] = [ordersFor(actor, turn), turn.salvo?.count !== MOST_ATTACKS];
  const count = isWhole ? orders.length : orders.findLastIndex(({ type }) => type === 'attack') + 1;
  return { steps: orders.slice(0, count).map((command) => ({ command, thinking })), isWhole };
}

/** Gives the first of a plan's steps. */
function begin(known: Knowledge, plan: TurnPlan): Decision {
  const [{ command, leaves, thinking }, ...steps] = plan.steps as [Step, ...Step[]];
  return {
    command,
    thinking,
    plan: { ...plan, steps, expects: leaves ?? sceneOf(known, known.side, command) },
  };
}

/** Undefined if the rules refuse the first step. A door may cost more than was reckoned, and then a walk is cut short. */
function beginNew(
  { stage, known }: Situation,
  plan: TurnPlan,
  [step, ...rest]: readonly Step[],
): Decision | undefined {
  if (!step) return undefined;
  let { command } = step;
  if (command.type === 'move' && isRefusal(judge(stage, known, command)))
    command = {
      ...command,
      route: affordable(stage, known, unitNamed(known, command.unit)!, command.route) ?? [],
    };
  return isRefusal(judge(stage, known, command))
    ? undefined
    : begin(known, { ...plan, steps: [{ ...step, command }, ...rest] });
}

/** By role. Whoever has found nothing to do is asked once more at the end, as the way may have cleared. */
function inTurn(stage: Stage, units: readonly Unit[], { idle, done }: TurnPlan): Unit[] {
  const waiting = units
    .filter(({ name, ap }) => ap > 0 && !done.includes(name))
    .sort((a, b) => roleOf(stage, a).order - roleOf(stage, b).order);
  return [
    ...waiting.filter(({ name }) => !idle.includes(name)),
    ...waiting.filter(({ name }) => idle.includes(name)),
  ];
}

/** The next order for any of `units`. Undefined when all have finished. Every order spends something, so a turn ends. */
export function plannedOrder(
  stage: Stage,
  known: Knowledge,
  units: readonly Unit[],
  mindOf: (unit: Unit) => Mind,
  kept?: TurnPlan,
): Decision | undefined {
  let plan = stillGood(stage, known, units, kept);
  if (plan.steps.length > 0) return begin(known, plan);
  const queue = inTurn(stage, units, plan);
  for (const [place, unit] of queue.entries()) {
    const [{ name }, mind, waiting] = [unit, mindOf(unit), queue.slice(place)];
    const isNear = (other: Unit): boolean =>
      mindOf(other) === mind && distance(other.at, unit.at) <= SQUAD.metres;
    const isSearched = plan.searched.includes(name);
    const squad = isSearched ? [unit] : waiting.filter(isNear).slice(0, SQUAD.most);
    const situation = new Situation(stage, known, mind, squad);
    if (!isSearched) {
      const before = { ...plan, opponents: targetsOf(known, known.side).length };
      plan = { ...before, searched: [...plan.searched, ...namesOf(squad)] };
      const found = search(situation, namesOf(squad));
      const steps = found ? setUpSteps(found, found.best) : [];
      // After a chain that is as long as any that is tried, there may be more.
      const isLongest = steps.filter(({ leaves }) => leaves !== undefined).length === mind.depth;
      const decision = beginNew(situation, isLongest ? before : plan, steps);
      if (decision) return decision;
    }
    const { steps, isWhole } = turnSteps(situation, name, namesOf(waiting));
    const done = isWhole ? [...plan.done, name] : plan.done;
    const decision = beginNew(
      situation,
      { ...plan, done, searched: mind.thorough ? [] : plan.searched },
      steps,
    );
    if (decision) return decision;
    plan = plan.idle.includes(name)
      ? { ...plan, done: [name, ...plan.done] }
      : { ...plan, idle: [...plan.idle, name] };
  }
  return undefined;
}
