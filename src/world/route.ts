import { type Box, boxAround, grown, spanInBox, squareAt } from '../geometry/box.ts';
import { type Point, between, distance } from '../geometry/point.ts';
import { BODY_GAP, type Ground, canStand, canWalk } from './ground.ts';
import { type Coroutine, runToEnd } from './coroutine.ts';
import { searchChunks } from './long-search.ts';
import { regionAt } from './regions.ts';
import { searchCells } from './search.ts';
import { searchSpot } from './spots.ts';
import { pullTaut } from './taut.ts';
import type { World } from './world.ts';

/** The points of a walk, starting with where the walker stands. */
export type Route = readonly Point[];

/** Metres round the two ends that are searched first. */
const FIRST_MARGIN = 5;
/** Metres that anyone will go out of their way to get round people, rather than wait behind them. */
const CROWD_MARGIN = 40;
/** Square metres that are searched cell by cell in one go. A route that needs more is found chunk by chunk. */
const WIDEST_SEARCH = 400;

export function routeLength(route: Route): number {
  return route.reduce((sum, point, n) => (n === 0 ? 0 : sum + distance(route[n - 1]!, point)), 0);
}

/** A route to exactly `to`. */
export function findRoute(ground: Ground, from: Point, to: Point): Route | undefined {
  return runToEnd(searchRoute(ground, from, to));
}

function* searchRoute(ground: Ground, from: Point, to: Point): Coroutine<Route | undefined> {
  const { world } = ground;
  if (canWalk(ground, from, to)) return [from, to];
  if (!canStand(ground, to) || regionAt(world, from) !== regionAt(world, to)) return undefined;

  const { left, top, right, bottom } = world.bounds;
  const widest = Math.min(
    Math.max(right - left, bottom - top),
    ground.bodies.length > 0 ? CROWD_MARGIN : Infinity,
  );
  const direct = distance(from, to);
  let best: Route | undefined;
  for (let margin = FIRST_MARGIN; ;) {
    const window = grown(boxAround([from, to]), margin);
    const far = areaOnMap(world, window) > WIDEST_SEARCH;
    const cells = far
      ? yield* searchChunks(ground, from, to, grown(boxAround([from, to]), widest))
      : searchCells(ground, from, to, window);
    const route = cells && (yield* pullTaut(ground, [from, ...cells, to], far));
    if (route && (!best || routeLength(route) < routeLength(best))) best = route;
    // A shorter route would lie within the ellipse that this one's length draws round the two ends.
    const length = best ? routeLength(best) : Infinity;
    const needed = Math.sqrt(Math.max(0, length * length - direct * direct)) / 2;
    if (far || needed <= margin || margin >= widest) return best;
    margin = Math.min(needed, margin * 3);
  }
}

function areaOnMap({ bounds }: World, box: Box): number {
  const width = Math.min(box.right, bounds.right) - Math.max(box.left, bounds.left);
  return width * (Math.min(box.bottom, bounds.bottom) - Math.max(box.top, bounds.top));
}

/** A route to `to` or, when that cannot be reached, as near to it as one can get. */
export function routeToward(ground: Ground, from: Point, to: Point): Route {
  return runToEnd(searchRouteToward(ground, from, to));
}

export function* searchRouteToward(ground: Ground, from: Point, to: Point): Coroutine<Route> {
  const region = regionAt(ground.world, from);
  const goal = region === undefined ? undefined : yield* searchSpot(ground, to, region);
  if (!goal) return [from];
  return (
    (yield* searchRoute(ground, from, goal)) ??
    upToFirstBody(ground, (yield* searchRoute({ ...ground, bodies: [] }, from, goal)) ?? [from])
  );
}

function upToFirstBody(ground: Ground, route: Route): Route {
  for (let n = 1; n < route.length; n++) {
    const [a, b] = [route[n - 1]!, route[n]!];
    const meets = ground.bodies.map((body) => spanInBox(squareAt(body, BODY_GAP), a, b)?.[0] ?? Infinity);
    const first = meets.reduce((least, t) => Math.min(least, t), Infinity);
    if (first <= 1) return cutRoute(route, routeLength(route.slice(0, n)) + first * distance(a, b) - 0.1);
  }
  return route;
}

/** The first `length` metres of a route. */
export function cutRoute(route: Route, length: number): Route {
  const kept = [route[0]!];
  for (let n = 1, left = length; n < route.length && left > 0; n++) {
    const [a, b] = [route[n - 1]!, route[n]!];
    const leg = distance(a, b);
    kept.push(leg <= left ? b : between(a, b, left / leg));
    left -= leg;
  }
  return kept;
}

/** What is left of a route after `length` metres, starting with the place reached. */
export function restOfRoute(route: Route, length: number): Route {
  let left = length;
  for (let n = 1; n < route.length; n++) {
    const [a, b] = [route[n - 1]!, route[n]!];
    const leg = distance(a, b);
    if (leg > left) return [between(a, b, left / leg), ...route.slice(n)];
    left -= leg;
  }
  return [route.at(-1)!];
}
