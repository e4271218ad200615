// What the player asked for, and the commands that it comes to in a given state.
import { centreOf } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { isMelee } from '../rules/aiming.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import type { Command, Order, Refusal } from '../rules/commands.ts';
import { moveAp } from '../rules/move.ts';
import { affordable, routeFor } from '../rules/route-order.ts';
import type { Stage } from '../rules/stage.ts';
import { type State, unitNamed } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { canStand } from '../world/ground.ts';
import { type Reach, routeWithin } from '../world/reach.ts';
import { type Route, cutRoute, routeLength } from '../world/route.ts';
import type { Errand } from '../adventure/deeds.ts';
import { errandPlace, whyNoErrand } from '../adventure/errands.ts';

export type Wish =
  | Exclude<Command, { type: 'move' | 'tick' | 'steer' }>
  | Errand
  | { readonly type: 'go'; readonly unit: string; readonly to: Point };

export interface Steps {
  /** Walked first. */
  readonly walk?: Route;
  /** The whole way, when the AP do not pay for all of it. */
  readonly wholeWay?: Route;
  /** Carried out at the end of the walk. */
  readonly command?: Command | Errand;
  readonly ap: number;
  /** Why the wish cannot be met. With a `walk`, as much of it is done as can be. */
  readonly refusal?: Refusal;
}

/** An approach looks for a place to act from within this many metres of its goal, this far apart. */
const APPROACH = { within: 3, stride: 0.2 } as const;

/** What a command or an errand would cost, or why it would be refused. */
export function priceOrRefusal(
  stage: Stage,
  state: State,
  command: Command | Errand,
): { readonly ap: number } | Refusal {
  if (command.type === 'talk' || command.type === 'loot')
    return whyNoErrand(stage, state, command) ?? { ap: 0 };
  return plan(stage, state, command);
}

export function withUnitAt(state: State, unit: Unit, at: Point): State {
  return {
    ...state,
    units: state.units.map((other) => (other.name === unit.name ? { ...unit, at } : other)),
  };
}

function walkSteps(stage: Stage, state: State, unit: Unit, route: Route): Steps {
  if (routeLength(route) < 0.05) return { ap: 0, refusal: { reason: 'no-route' } };
  if (state.phase !== 'combat') return { walk: route, ap: 0 };
  const need = moveAp(stage, state, unit, route);
  if (need <= unit.ap) return { walk: route, ap: need };
  const walk = affordable(stage, state, unit, route);
  const refusal: Refusal = { reason: 'not-enough-ap', need, have: unit.ap };
  return { walk, wholeWay: route, ap: walk ? moveAp(stage, state, unit, walk) : 0, refusal };
}

/** Where one has to be for an order that is carried out by hand. */
function placeOf(stage: Stage, state: State, unit: Unit, order: Order | Errand): Point | undefined {
  if (order.type === 'talk' || order.type === 'loot') return errandPlace(stage, state, order, unit.at);
  if (order.type === 'door') return centreOf(stage.level.shapes[order.door]!.outline);
  if (order.type === 'attack') return isMelee(stage, unit) ? unitNamed(state, order.target)?.at : undefined;
  if (order.type !== 'use' || !stage.content.abilities[order.ability]?.touch) return undefined;
  return order.target === undefined ? order.at : unitNamed(state, order.target)?.at;
}

function approach(
  stage: Stage,
  state: State,
  unit: Unit,
  order: Order | Errand,
  goal: Point,
): Steps | undefined {
  const route = routeFor(stage, state, unit, goal);
  const length = routeLength(route);
  for (
    let metres = Math.max(APPROACH.stride, length - APPROACH.within);
    metres < length + APPROACH.stride;
    metres += APPROACH.stride
  ) {
    const walk = cutRoute(route, metres);
    const end = walk.at(-1)!;
    if (!canStand({ world: stage.walkways(state), bodies: [] }, end)) continue;
    const there = priceOrRefusal(stage, withUnitAt(state, { ...unit, ap: Infinity }, end), order);
    if (isRefusal(there)) continue;
    const steps = walkSteps(stage, state, unit, walk);
    const need = (state.phase === 'combat' ? moveAp(stage, state, unit, walk) : 0) + there.ap;
    if (need > unit.ap) return { ...steps, refusal: { reason: 'not-enough-ap', need, have: unit.ap } };
    // Someone who is walking will have gone on by then, so the chase makes for where they are now.
    const chase = 'target' in order && unitNamed(state, order.target ?? '')?.walk;
    return { walk: chase ? route : walk, command: order, ap: need };
  }
  return undefined;
}

/** `reach` is the range that the player was shown: all of it can be walked to, even where the search goes a longer way. */
export function stepsFor(stage: Stage, state: State, wish: Wish, reach?: Reach): Steps {
  const unit = 'unit' in wish ? unitNamed(state, wish.unit) : undefined;
  if (wish.type === 'go') {
    if (!unit || !isUp(unit)) return { ap: 0, refusal: { reason: 'fallen' } };
    const steps = walkSteps(stage, state, unit, routeFor(stage, state, unit, wish.to));
    const other = steps.refusal && reach && routeWithin(reach, wish.to);
    return other && moveAp(stage, state, unit, other) <= unit.ap
      ? walkSteps(stage, state, unit, other)
      : steps;
  }
  const planned = priceOrRefusal(stage, state, wish);
  if (!isRefusal(planned)) return { command: wish, ap: planned.ap };
  if (unit && 'unit' in wish && ['too-far', 'out-of-range', 'covered', 'no-sight'].includes(planned.reason)) {
    const goal = placeOf(stage, state, unit, wish);
    const steps = goal && approach(stage, state, unit, wish, goal);
    if (steps) return steps;
  }
  return { ap: 0, refusal: planned };
}
