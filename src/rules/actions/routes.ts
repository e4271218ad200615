// From a place to the route of a move command. The player's pointer and the AI both plan this way.
import type { Point } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { type Route, cutRoute, routeLength, searchRouteToward } from '../../world/route.ts';
import { groundFor } from './footing.ts';
import { metresFor, moveAp } from './move.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { type Unit, isLed } from '../state/unit.ts';
import { type Coroutine, runToEnd } from '../../world/coroutine.ts';

/** Metres given up at a time when a cut route turns out not to be walkable or affordable. */
const BACK_OFF = 0.125;
/** A move shorter than this is not worth making. */
const LEAST_MOVE = 0.05;

/** The whole way to `to`, or to the nearest spot that can be reached, whatever it costs. */
export function routeFor(stage: Stage, state: State, unit: Unit, to: Point): Route {
  return runToEnd(searchRouteFor(stage, state, unit, to));
}

export function* searchRouteFor(stage: Stage, state: State, unit: Unit, to: Point): Coroutine<Route> {
  const ground = groundFor(stage, state, unit);
  const route = yield* searchRouteToward(ground, unit.at, to);
  if (state.phase !== 'exploring') return route;
  // Followers must not block their leader: if going round them fails or is a long detour, walk through them.
  const followers = new Set(
    state.units.filter((other) => other.side === unit.side || isLed(other)).map((other) => other.at),
  );
  const bodies = ground.bodies.filter((at) => !followers.has(at));
  if (bodies.length === ground.bodies.length) return route;
  const past = yield* searchRouteToward({ ...ground, bodies }, unit.at, to);
  const [end, pastEnd] = [route.at(-1)!, past.at(-1)!];
  const arrives = Math.abs(end.x - pastEnd.x) + Math.abs(end.y - pastEnd.y) < 1;
  return arrives && routeLength(route) < routeLength(past) + 2 ? route : past;
}

/** As much of a route as `ap` pays for, doors included; undefined when that is nothing. */
export function affordable(
  stage: Stage,
  state: State,
  unit: Unit,
  route: Route,
  ap = unit.ap,
): Route | undefined {
  const ground = groundFor(stage, state, unit);
  const whole = routeLength(route);
  for (let metres = Math.min(whole, metresFor(unit, ap)); metres >= LEAST_MOVE; metres -= BACK_OFF) {
    const part = metres === whole ? route : cutRoute(route, metres);
    if (canWalk(ground, part.at(-2)!, part.at(-1)!) && moveAp(stage, state, unit, part) <= ap) return part;
  }
  return undefined;
}
