// What the player asked for, and the commands that it comes to in a given state.
import type { InteractCommand } from '../adventure/commands.ts';
import { interactionPlace, whyNoInteraction } from '../adventure/travel/interact.ts';
import { effectOf } from '../content/ability-traits.ts';
import { centreOf } from '../geometry/outline.ts';
import { moved, type Point } from '../geometry/point.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { moveAp } from '../rules/actions/move.ts';
import { affordable, searchRouteFor } from '../rules/actions/routes.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import type { MapCommand, Refusal, UnitCommand } from '../rules/state/commands.ts';
import type { Plan } from '../rules/state/draft.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed, type State } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { runToEnd, type Coroutine } from '../world/coroutine.ts';
import { canStand } from '../world/ground.ts';
import { routeWithin, type Reach } from '../world/reach.ts';
import { cutRoute, routeLength, type Route } from '../world/route.ts';

export type Intent =
  | Exclude<MapCommand, { type: 'move' | 'tick' | 'steer' }>
  | InteractCommand
  | { readonly type: 'go'; readonly unit: string; readonly to: Point };

export type UnitIntent = Intent & { unit: string };

export interface Steps {
  /** Walked first. */
  readonly walk?: Route;
  /** The whole way, when the AP do not pay for all of it. */
  readonly wholeWay?: Route;
  /** Carried out at the end of the walk. */
  readonly command?: MapCommand | InteractCommand;
  readonly ap: number;
  /** The command takes all the AP that are left. */
  readonly endsTurn?: boolean;
  /** Why the intent cannot be met. With a `walk`, as much of it is done as can be. */
  readonly refusal?: Refusal;
}

/** An approach looks for a place to act from within this many metres of its goal, this far apart. */
const APPROACH = { within: 3, stride: 0.2 } as const;

/** The most times that a unit sets off again after a moving target. */
export const MOST_APPROACHES = 6;
/** Metres behind its victim that a takedown is walked to. */
const BEHIND = 1;

/** What a command would cost, or why it would be refused. */
export function priceOrRefusal(
  stage: Stage,
  state: State,
  command: MapCommand | InteractCommand,
): Pick<Plan, 'ap' | 'endsTurn'> | Refusal {
  if (command.type === 'talk' || command.type === 'loot' || command.type === 'flee')
    return whyNoInteraction(stage, state, command) ?? { ap: 0 };
  return plan(stage, state, command);
}

export function withUnitAt<Known extends State>(state: Known, unit: Unit, at: Point): Known {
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

/** What an intent is aimed at, as seen from `from`. */
export function placeOfIntent(stage: Stage, state: State, intent: Intent, from: Point): Point | undefined {
  const { shapes, lamps = [], alarms = [] } = stage.level;
  if (intent.type === 'talk' || intent.type === 'loot' || intent.type === 'flee')
    return interactionPlace(stage, state, intent, from);
  if (intent.type === 'door') return centreOf(shapes[intent.door]!.outline);
  if (intent.type === 'lamp') return lamps.find(({ id }) => id === intent.lamp)?.at;
  if (intent.type === 'cut') return alarms.find(({ id }) => id === intent.alarm)?.at;
  if (intent.type === 'go') return intent.to;
  if ('target' in intent && intent.target !== undefined) return unitNamed(state, intent.target)?.at;
  return 'at' in intent ? intent.at : undefined;
}

/** The place that a unit has to walk up to, for a command that needs it to be adjacent. */
function goalOfApproach(stage: Stage, state: State, unit: Unit, intent: Intent): Point | undefined {
  const ability = intent.type === 'use' ? stage.content.abilities[intent.ability] : undefined;
  const isAfar =
    intent.type === 'attack' ? !isMelee(stage, unit) : intent.type === 'fire-at' || ability?.touch === false;
  const victim = effectOf(ability, 'takedown') && 'target' in intent && unitNamed(state, intent.target ?? '');
  if (victim) return moved(victim.at, victim.facing, -BEHIND);
  return isAfar ? undefined : placeOfIntent(stage, state, intent, unit.at);
}

function* approach(
  stage: Stage,
  state: State,
  unit: Unit,
  command: UnitCommand | InteractCommand,
  goal: Point,
): Coroutine<Steps | undefined> {
  const route = yield* searchRouteFor(stage, state, unit, goal);
  const length = routeLength(route);
  for (
    let metres = Math.max(APPROACH.stride, length - APPROACH.within);
    metres < length + APPROACH.stride;
    metres += APPROACH.stride
  ) {
    const walk = cutRoute(route, metres);
    const end = walk.at(-1)!;
    if (!canStand({ world: stage.walkways(state), bodies: [] }, end)) continue;
    const there = priceOrRefusal(stage, withUnitAt(state, { ...unit, ap: Infinity }, end), command);
    if (isRefusal(there)) continue;
    const steps = walkSteps(stage, state, unit, walk);
    const need = (state.phase === 'combat' ? moveAp(stage, state, unit, walk) : 0) + there.ap;
    if (need > unit.ap) return { ...steps, refusal: { reason: 'not-enough-ap', need, have: unit.ap } };
    // A walking target will have moved by then, so walk all the way to where it is now.
    const chase = 'target' in command && unitNamed(state, command.target ?? '')?.walk;
    return {
      walk: chase ? route : walk,
      command,
      ap: there.endsTurn ? unit.ap : need,
      endsTurn: there.endsTurn,
    };
  }
  return undefined;
}

/**
 * `reach` is the movement range that was shown. Any place in it can be walked to, even if the path finder's
 * route is longer.
 */
export function stepsFor(stage: Stage, state: State, intent: Intent, reach?: Reach): Steps {
  return runToEnd(searchSteps(stage, state, intent, reach));
}

export function* searchSteps(stage: Stage, state: State, intent: Intent, reach?: Reach): Coroutine<Steps> {
  const unit = 'unit' in intent ? unitNamed(state, intent.unit) : undefined;
  if (intent.type === 'go') {
    if (!unit || !isUp(unit)) return { ap: 0, refusal: { reason: 'fallen' } };
    const steps = walkSteps(stage, state, unit, yield* searchRouteFor(stage, state, unit, intent.to));
    const other = steps.refusal && reach && routeWithin(reach, intent.to);
    return other && moveAp(stage, state, unit, other) <= unit.ap
      ? walkSteps(stage, state, unit, other)
      : steps;
  }
  const planned = priceOrRefusal(stage, state, intent);
  if (!isRefusal(planned))
    return { command: intent, ap: planned.endsTurn ? unit!.ap : planned.ap, endsTurn: planned.endsTurn };
  if (
    unit &&
    'unit' in intent &&
    ['too-far', 'out-of-range', 'covered', 'no-sight', 'not-behind'].includes(planned.reason)
  ) {
    const goal = goalOfApproach(stage, state, unit, intent);
    const steps = goal && (yield* approach(stage, state, unit, intent, goal));
    if (steps) return steps;
  }
  return { ap: 0, refusal: planned };
}

/** Whether it can hurt anyone by itself. */
export function isViolent({ type }: Intent): boolean {
  return type === 'attack' || type === 'fire-at' || type === 'use';
}
