// What the player asked for, and the commands that it comes to in a given state.
import type { InteractCommand } from '../adventure/commands.ts';
import { interactionPlace } from '../adventure/travel/interact.ts';
import { effectOf } from '../content/ability-traits.ts';
import { centreOf, nearestOn } from '../geometry/outline.ts';
import { moved, type Point } from '../geometry/point.ts';
import { abilitiesOf, whyUnusable } from '../rules/actions/abilities.ts';
import { isMelee, oddsFor } from '../rules/actions/aiming.ts';
import { attackAp } from '../rules/actions/attack.ts';
import { RELOAD_AP, SWAP_AP, whyUnloaded } from '../rules/actions/gear.ts';
import { moveAp } from '../rules/actions/move.ts';
import { affordable, searchRouteFor } from '../rules/actions/routes.ts';
import { isRefusal } from '../rules/apply.ts';
import type { MapCommand, Refusal, UnitCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import { unitNamed, type State } from '../rules/state/state.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { runToEnd, type Coroutine } from '../world/coroutine.ts';
import { canStand } from '../world/ground.ts';
import { routeWithin, type Reach } from '../world/reach.ts';
import { cutRoute, routeLength, type Route } from '../world/route.ts';
import { isLunge, landingBeside, routeToShot } from './attack-places.ts';
import { priceOrRefusal, readyFor } from './readying.ts';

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
  /** What it does at the end of the walk to get ready, and then the command. */
  readonly ready?: readonly UnitCommand[];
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
/** The refusals that coming nearer may mend. */
const OUT_OF_REACH = ['too-far', 'out-of-range', 'covered', 'no-sight', 'blocked', 'sliver', 'not-behind'];
/** The least chance to hit for which a unit that could close in draws its other weapon. */
const WORTH_A_SWAP = 0.4;
/** Metres behind its victim that a takedown is walked to. */
const BEHIND = 1;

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
  if (intent.type === 'push') {
    const cart = stage.shape(state, intent.cart);
    return cart && nearestOn(cart.outline, from);
  }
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

/** One way to carry out a unit's command: with the weapon in hand or, with `swaps`, the other. */
interface Attempt {
  readonly stage: Stage;
  readonly state: State;
  readonly unit: Unit;
  readonly command: Exclude<UnitCommand, { type: 'move' }> | InteractCommand;
  readonly swaps: boolean;
}

/** After `walk`, or from where it stands. With too few AP, it gets as far as it can. */
function stepsAfter({ stage, state, unit, command, swaps }: Attempt, walk?: Route): Steps {
  const there = readyFor(stage, state, unit, walk?.at(-1) ?? unit.at, command, swaps);
  if (isRefusal(there)) return { ap: 0, refusal: there };
  const need = (walk && state.phase === 'combat' ? moveAp(stage, state, unit, walk) : 0) + there.ap;
  if (need <= unit.ap) return { ...there, walk, command, ap: there.endsTurn ? unit.ap : need };
  const partWay = walk ? walkSteps(stage, state, unit, walk) : { ap: 0 };
  return { ...partWay, refusal: { reason: 'not-enough-ap', need, have: unit.ap } };
}

function* approach(attempt: Attempt, goal: Point): Coroutine<Steps | undefined> {
  const { stage, state, unit, command } = attempt;
  const route = yield* searchRouteFor(stage, state, unit, goal);
  const length = routeLength(route);
  const range = command.type === 'use' ? stage.content.abilities[command.ability]!.range : 0;
  for (
    let metres = Math.max(APPROACH.stride, length - Math.max(range, APPROACH.within));
    metres < length + APPROACH.stride;
    metres += APPROACH.stride
  ) {
    const walk = cutRoute(route, metres);
    if (!canStand({ world: stage.walkways(state), bodies: [] }, walk.at(-1)!)) continue;
    const steps = stepsAfter(attempt, walk);
    // A walking target will have moved by then, so walk all the way to where it is now.
    const chase = 'target' in command && unitNamed(state, command.target ?? '')?.walk;
    if (steps.command) return chase ? { ...steps, walk: route } : steps;
    if (steps.refusal!.reason === 'not-enough-ap') return steps;
  }
  return undefined;
}

/** From where it stands or, if that is out of reach, from somewhere that it can walk to. */
function* stepsBy(attempt: Attempt): Coroutine<Steps> {
  const { stage, state, unit, command, swaps } = attempt;
  const here = stepsAfter(attempt);
  if (!OUT_OF_REACH.includes(here.refusal?.reason ?? '')) return here;
  const armed = swaps ? { ...unit, weapon: unit.sidearm! } : unit;
  const goal = goalOfApproach(stage, state, armed, command);
  if (goal) return (yield* approach(attempt, goal)) ?? here;
  if (command.type !== 'attack' || state.phase !== 'combat') return here;
  const ap =
    attackAp(stage, armed, command) +
    (swaps ? SWAP_AP : 0) +
    (whyUnloaded(stage, state, armed) ? RELOAD_AP : 0);
  const walk = yield* routeToShot(stage, state, armed, unitNamed(state, command.target)!, command, ap);
  const there = walk && stepsAfter(attempt, walk);
  return there?.command ? there : here;
}

/** Whether an attack with the other weapon is so unlikely that it is better to close in. */
function isPoorShot({ stage, state, unit, command, swaps }: Attempt, { walk }: Steps): boolean {
  if (!swaps || command.type !== 'attack') return false;
  const armed = { ...unit, weapon: unit.sidearm!, at: walk?.at(-1) ?? unit.at, stance: 'standing' as const };
  const odds = oddsFor(stage, state, armed, unitNamed(state, command.target)!);
  return !odds.possible || odds.hit < WORTH_A_SWAP;
}

/** What else would make an attack: a leap that ends in one, and then the other weapon. */
function otherAttempts(attempt: Attempt): Attempt[] {
  const { stage, state, unit, command } = attempt;
  const swapping = unit.sidearm ? [{ ...attempt, swaps: true }] : [];
  if (command.type === 'use')
    return whyUnusable(stage, state, unit, command.ability)?.reason === 'wrong-weapon' ? swapping : [];
  const target = command.type === 'attack' && unitNamed(state, command.target);
  if (!target) return [];
  const leaps = (isMelee(stage, unit) ? abilitiesOf(stage, state, unit) : [])
    .filter((name) => isLunge(stage.content.abilities[name]!) && !whyUnusable(stage, state, unit, name))
    .flatMap((ability) => {
      const at = landingBeside(stage, state, unit, target.at);
      return at ? { ...attempt, command: { type: 'use', unit: unit.name, ability, at } as const } : [];
    });
  return [...leaps, ...swapping];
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
  if (!unit || !('unit' in intent)) {
    const planned = priceOrRefusal(stage, state, intent);
    return isRefusal(planned) ? { ap: 0, refusal: planned } : { command: intent, ap: planned.ap };
  }
  const attempt = { stage, state, unit, command: intent, swaps: false };
  const steps = yield* stepsBy(attempt);
  // A weapon that only lacks the AP stays in hand, for next turn.
  if (steps.command || (steps.refusal!.reason === 'not-enough-ap' && !steps.walk)) return steps;
  for (const other of otherAttempts(attempt)) {
    const instead = yield* stepsBy(other);
    // Outside a fight, a click on someone out of range must not send an archer over with a sword.
    const isUnasked = state.phase === 'exploring' && instead.walk !== undefined;
    if (instead.command && !isUnasked && !(steps.walk && isPoorShot(other, instead))) return instead;
  }
  return steps;
}

/** What is left of some steps once their walk is done. To search again from there might find others than were shown. */
export function stepsOnArrival(stage: Stage, state: State, { command, ready = [] }: Steps): Steps {
  const given = command as Attempt['command'];
  const swaps = ready.some(({ type }) => type === 'swap');
  return stepsAfter({ stage, state, unit: unitNamed(state, given.unit)!, command: given, swaps });
}

/** Whether it can hurt anyone by itself. */
export function isViolent({ type }: Intent): boolean {
  return type === 'attack' || type === 'fire-at' || type === 'use' || type === 'push';
}
