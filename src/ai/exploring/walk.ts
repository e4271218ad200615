// The leader's walk, which the others follow.
import { encloses } from '../../geometry/outline.ts';
import { direction, distance, moved } from '../../geometry/point.ts';
import { routeFor } from '../../rules/actions/routes.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { MapCommand } from '../../rules/state/commands.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { isUp, isWithParty, type Unit } from '../../rules/state/unit.ts';
import { bodiesOverlap, canWalk } from '../../world/ground.ts';
import { routeLength, routeToward, type Route } from '../../world/route.ts';
import { walkersOf } from './crouching.ts';
import type { Errand } from './errand.ts';
import { quietRoute, type Arrival } from './quiet-route.ts';
import type { NoticeRisk } from './risk.ts';
import { Tolls } from './tolls.ts';

/** A walk is changed only for one that saves this share of its cost, and so many seconds besides. */
const WORTH_CHANGING = { share: 0.15, seconds: 0.5 } as const;
/** Metres. A shorter walk is not worth an order. */
const LEAST_WALK = 0.1;
/** Metres that the leader steps towards a straggler. */
const BECKON = 0.3;

function betterRoute(tolls: Tolls, { at, walk }: Unit, goal: Arrival): Route | undefined {
  const end = walk?.at(-1);
  const kept = walk && end && goal.has(end) ? tolls.ofRoute(walk) : Infinity;
  const toBeat = kept * (1 - WORTH_CHANGING.share) - WORTH_CHANGING.seconds;
  // A walk that runs no risk was the shortest such when it was chosen.
  if (walk && toBeat <= routeLength(walk) * tolls.least) return undefined;
  const route = quietRoute(tolls, at, goal);
  if (route) return tolls.ofRoute(route) < toBeat ? route : undefined;
  return walk ? undefined : routeToward(tolls.ground, at, goal.at);
}

/** Followers set off only when someone walks, so a leader who is there already takes a step. */
function beckon(stage: Stage, known: Knowledge, leader: Unit, { gathersIn }: Errand): Route | undefined {
  const party = walkersOf(known);
  const straggler = gathersIn && party.find(({ at }) => !encloses(gathersIn, at));
  if (!straggler || party.some(({ walk }) => walk)) return undefined;
  return routeFor(stage, known, leader, moved(leader.at, direction(leader.at, straggler.at), BECKON));
}

/** Nothing when the leader is there, or is on a walk that is good enough. */
export function walkOrder(
  stage: Stage,
  known: Knowledge,
  leader: Unit,
  errand: Errand,
  risk: NoticeRisk,
): MapCommand | undefined {
  const { goal } = errand;
  if (!goal) return undefined;
  const world = stage.walkways(known);
  const bodies = known.units
    .filter((unit) => isUp(unit) && !isWithParty(unit) && !bodiesOverlap(unit.at, leader.at))
    .map(({ at }) => at);
  const route = goal.has(leader.at)
    ? beckon(stage, known, leader, errand)
    : betterRoute(new Tolls({ world, bodies }, risk), leader, goal);
  if (!route || routeLength(route) < LEAST_WALK) return undefined;
  // A walk that has yet to begin was ordered in this same instant.
  const isSame =
    leader.walk?.length === route.length && leader.walk.every((to, n) => distance(to, route[n]!) === 0);
  const isLegal = route.every((to, n) => n === 0 || canWalk({ world, bodies: [] }, route[n - 1]!, to));
  return isLegal && !isSame ? { type: 'move', unit: leader.name, route } : undefined;
}
