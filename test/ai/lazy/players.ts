// Three ways to play a job without thinking. None should beat the AI by much on any goal.
import { stanceOrder } from '../../../src/ai/exploring/crouching.ts';
import { errandOf, nextTask } from '../../../src/ai/exploring/errand.ts';
import { NoticeRisk } from '../../../src/ai/exploring/risk.ts';
import { walkOrder } from '../../../src/ai/exploring/walk.ts';
import { encloses } from '../../../src/geometry/outline.ts';
import { metresFor, STANCE_AP } from '../../../src/rules/actions/move.ts';
import { fighters } from '../../../src/rules/state/state.ts';
import { TICKS_PER_SECOND } from '../../../src/rules/state/time.ts';
import { lazyPlayer, moveAlong, routeToGoal } from '../../../src/simulator/runner.ts';
import { attackPrey, charge, goalName, metresFromEnemy, routeToBest, shelterAt, stanceFor } from './moves.ts';

/** Seconds of creeping that it is worth to avoid the alarm. */
const CAUTION = 200;
/** Seconds after which a sneak gives up on going round. */
const PATIENCE = 120;
/** Metres within which it looks for a hiding place outside a fight. */
const HIDES_WITHIN = 10;

function isThinking({ tick }) {
  return tick % TICKS_PER_SECOND === 0;
}

/** The whole party in one stance, by the route that its caution picks, opening on the one to defeat. */
function travel(stage, known, leader, stance, caution) {
  const risk = new NoticeRisk(stage, known, known.tick < PATIENCE * TICKS_PER_SECOND ? caution : 0, [stance]);
  const fresh = fighters(known, 'party').filter(({ ap, maxAp }) => ap === maxAp);
  return (
    fresh.map((unit) => attackPrey(stage, known, unit)).find(Boolean) ??
    stanceOrder(known, leader, stance) ??
    (isThinking(known) ? walkOrder(stage, known, leader, errandOf(stage, known, leader), risk) : undefined)
  );
}

function flee(stage, known, unit) {
  const route = routeToBest(stage, known, unit, metresFor(unit), (at) => metresFromEnemy(known, at));
  return route
    ? (stanceFor(unit, 'standing') ?? moveAlong(stage, known, unit, route))
    : stanceFor(unit, 'crouched');
}

/** To the best hiding place that leaves it the AP to crouch, within the area if there is one to hold. */
function takeCover(stage, known, unit) {
  const task = nextTask(stage, known);
  const score = (at) =>
    task?.goal === 'hold' && !encloses(task.outline, at) ? -Infinity : shelterAt(stage, known, at);
  const ap = unit.ap - (unit.stance === 'standing' ? STANCE_AP : 0);
  const metres = known.phase === 'combat' ? metresFor(unit, ap) : HIDES_WITHIN;
  const route = metres > 0 && routeToBest(stage, known, unit, metres, score);
  return (route ? moveAlong(stage, known, unit, route, ap) : undefined) ?? stanceFor(unit, 'crouched');
}

const run = lazyPlayer({
  explore: (stage, known, leader) => travel(stage, known, leader, 'standing', 0),
  fight: (stage, known, unit) => (goalName(stage, known) === 'survive' ? flee : charge)(stage, known, unit),
});

const sneak = lazyPlayer({
  explore: (stage, known, leader) => travel(stage, known, leader, 'crouched', CAUTION),
  fight: (stage, known, unit) =>
    goalName(stage, known) === 'survive'
      ? (stanceFor(unit, 'crouched') ?? takeCover(stage, known, unit))
      : (charge(stage, known, unit) ??
        (routeToGoal(stage, known, unit) ? undefined : stanceFor(unit, 'crouched'))),
});

/** Hiding wins only by waiting. For any other goal it hides through each fight, and creeps on once that has lapsed. */
const hide = lazyPlayer({
  explore(stage, known, leader) {
    const goal = goalName(stage, known);
    const waits =
      goal === 'survive' || (goal === 'hold' && encloses(nextTask(stage, known).outline, leader.at));
    if (!waits) return travel(stage, known, leader, 'crouched', CAUTION);
    return isThinking(known) && !leader.walk ? takeCover(stage, known, leader) : undefined;
  },
  fight: (stage, known, unit) =>
    goalName(stage, known) === 'hold' && !encloses(nextTask(stage, known).outline, unit.at)
      ? charge(stage, known, unit)
      : takeCover(stage, known, unit),
});

export const LAZY_PLAYERS = { run, sneak, hide };
