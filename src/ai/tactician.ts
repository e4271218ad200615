// A veteran's or an elite's next command: the first step of its best plan. It plans afresh after every step.
import { isRefusal, plan as check } from '../rules/apply.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { affordable } from '../rules/actions/routes.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { Unit } from '../rules/state/unit.ts';
import { canWalk } from '../world/ground.ts';
import type { Stance } from '../world/measures.ts';
import { pullTaut } from '../world/taut.ts';
import type { Decision, Purpose, Reason } from './decision.ts';
import { type TurnPlan, type Spot, scoresOf } from './plan.ts';
import { weigh } from './planner.ts';
import type { Mind } from './roles.ts';
import { type Situation, situationOf } from './situation.ts';
import { runToEnd } from '../world/coroutine.ts';

/** The first command of a plan that is still needed: `done` if none is, and undefined if its walk cannot be made. */
function firstStep(
  { stage, known, unit, ground, reach }: Situation,
  { tactic, post, gait }: TurnPlan,
): UnitCommand | 'done' | undefined {
  const { name } = unit;
  const take = (stance: Stance): UnitCommand | undefined =>
    stance === unit.stance ? undefined : { type: 'stance', unit: name, stance };
  const walk = ({ at }: Spot): UnitCommand | undefined => {
    const straight = canWalk({ ...ground, world: stage.world(known) }, unit.at, at);
    const whole = straight ? [unit.at, at] : runToEnd(pullTaut(ground, [unit.at, ...reach.pathTo(at)]));
    const route = affordable(stage, known, unit, whole);
    return route && { type: 'move', unit: name, route };
  };
  if (tactic.command)
    return (
      tactic.ready ??
      take(tactic.after.stance) ??
      (tactic.spot.metres > 0 ? walk(tactic.spot) : tactic.command)
    );
  if (post.spot.metres > 0) return take(gait) ?? walk(post.spot);
  return take(post.stance) ?? post.last?.command ?? 'done';
}

function purposeOf({ destination, fallingBack }: Situation, { tactic, post }: TurnPlan): Purpose {
  if (tactic.purpose) return tactic.purpose;
  if (post.spot.metres === 0 && post.last) return post.last.command.type === 'use' ? 'ability' : 'overwatch';
  if (post.place.advance! > 0) return destination.inSight ? 'advance' : 'search';
  if (fallingBack) return 'fall-back';
  return post.spot.metres > 0 || post.stance === 'crouched' ? 'take-cover' : 'hold';
}

/** Undefined when the unit's turn is done. Every command spends AP or a leftover part of one, so a turn always ends. */
export function tacticalCommand(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  mind: Mind,
): Decision | undefined {
  if (unit.ap === 0) return undefined;
  const situation = situationOf(stage, known, unit, mind);
  const { plans, scores } = weigh(situation);
  for (const plan of plans) {
    const command = firstStep(situation, plan);
    if (command === 'done') return undefined;
    if (!command || isRefusal(check(stage, known, command))) continue;
    const reasons = Object.entries(scoresOf(plan))
      .filter(([, score]) => score !== 0)
      .map(([what, score]) => ({ what: what as Reason, score }))
      .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
    const thinking = {
      unit: unit.name,
      spots: [...scores].map(([{ at }, score]) => ({ at, score })),
      chosen: (plan.tactic.command ? plan.tactic : plan.post).spot.at,
      reasons,
      purpose: purposeOf(situation, plan),
    };
    return { command, thinking };
  }
  return undefined;
}
