// A party that goes straight to its goal, and never fights.
import type { Player } from '../ai/decide.ts';
import { errandOf, nextTask } from '../ai/exploring/errand.ts';
import { quietRoute } from '../ai/exploring/quiet-route.ts';
import { NoticeRisk } from '../ai/exploring/risk.ts';
import { Tolls } from '../ai/exploring/tolls.ts';
import { walkOrder } from '../ai/exploring/walk.ts';
import { encloses } from '../geometry/outline.ts';
import { distance } from '../geometry/point.ts';
import { groundFor } from '../rules/actions/footing.ts';
import { affordable, routeFor } from '../rules/actions/routes.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { MapCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, unitNamed } from '../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../rules/state/time.ts';
import type { Unit } from '../rules/state/unit.ts';
import { routeLength, type Route } from '../world/route.ts';

/** Metres. A shorter move is not made. */
const LEAST_MOVE = 0.3;
/** Metres of radius from which a goal is an area, and anywhere in it will do. */
const AREA = 2;

type Order = (stage: Stage, known: Knowledge, unit: Unit) => MapCommand | undefined;

export function legal(stage: Stage, known: Knowledge, command?: MapCommand): MapCommand | undefined {
  return command && !isRefusal(plan(stage, known, command)) ? command : undefined;
}

/** `explore` gives the leader's next order and `fight` a unit's, or nothing. The nearest to the goal goes first. */
export function lazyPlayer({ explore, fight }: Readonly<Record<'explore' | 'fight', Order>>): Player {
  return (stage, known) => {
    if (known.phase === 'exploring')
      return legal(stage, known, explore(stage, known, unitNamed(known, known.leader)!)) ?? { type: 'tick' };
    const left = (unit: Unit): number => distance(unit.at, errandOf(stage, known, unit).goal?.at ?? unit.at);
    for (const unit of fighters(known, 'party').sort((a, b) => left(a) - left(b))) {
      const command = unit.ap > 0 && legal(stage, known, fight(stage, known, unit));
      if (command) return command;
    }
    return { type: 'end-turn' };
  };
}

/** As much of a route as `ap` pays for. */
export function moveAlong(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  whole: Route,
  ap = unit.ap,
): MapCommand | undefined {
  const route = known.phase === 'combat' ? affordable(stage, known, unit, whole, ap) : whole;
  return route && routeLength(route) >= LEAST_MOVE ? { type: 'move', unit: unit.name, route } : undefined;
}

/** The shortest way. Nothing for someone who is there, or has nowhere to go. */
export function routeToGoal(stage: Stage, known: Knowledge, unit: Unit): Route | undefined {
  const [{ goal }, task] = [errandOf(stage, known, unit), nextTask(stage, known)];
  if (!goal || goal.has(unit.at)) return undefined;
  const isToStay = task && task.goal !== 'defeat' && task.goal !== 'fetch';
  if (isToStay && goal.radius > AREA && encloses(task.outline, unit.at)) return undefined;
  const tolls = new Tolls(groundFor(stage, known, unit), new NoticeRisk(stage, known, 0, [unit.stance]));
  return quietRoute(tolls, unit.at, goal) ?? routeFor(stage, known, unit, goal.at);
}

export const runner: Player = lazyPlayer({
  explore: (stage, known, leader) =>
    known.tick % TICKS_PER_SECOND === 0
      ? walkOrder(
          stage,
          known,
          leader,
          errandOf(stage, known, leader),
          new NoticeRisk(stage, known, 0, ['standing']),
        )
      : undefined,
  fight(stage, known, unit) {
    const route = routeToGoal(stage, known, unit);
    return route && moveAlong(stage, known, unit, route);
  },
});
