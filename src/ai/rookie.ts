// The simplest AI, and the baseline for the others: it walks until it has a shot, then fires at the nearest target that
// it can without much risk to a friend or a bystander.
import { encloses } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { chaseLimit } from '../rules/actions/chase.ts';
import { whyUnloaded } from '../rules/actions/gear.ts';
import { metresFor } from '../rules/actions/move.ts';
import { routeToSafety } from '../rules/actions/safe-ground.ts';
import { affordable, routeFor } from '../rules/actions/routes.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import { attackable } from '../rules/objectives/targets.ts';
import { chanceWithModifiers } from '../rules/passives/modifiers.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import { isBeforeTrain } from '../rules/state/timetable.ts';
import type { Unit } from '../rules/state/unit.ts';
import { cutRoute, routeLength } from '../world/route.ts';
import { goalOf } from './goal.ts';
import { MOST_RISK, realChance } from './gunnery.ts';
import { leadsOf } from './leads.ts';
import { searchPoint } from './search-point.ts';

/** Metres between the places on its way at which it looks for a shot. */
const STRIDE = 0.5;
/** A worse chance does not count as a shot: firing at it for ever would keep a fight from ending. */
const LEAST_CHANCE = 0.05;

function nearestFirst<T extends { readonly at: Point }>(from: Point, others: readonly T[]): T[] {
  return others.toSorted((a, b) => distance(from, a.at) - distance(from, b.at));
}

function targetFrom(stage: Stage, known: Knowledge, unit: Unit, among: readonly Unit[]): Unit | undefined {
  return nearestFirst(unit.at, among).find((target) => {
    const { hit, risk } = realChance(stage, known, known.units, unit, target);
    return (
      hit > 0 && risk <= MOST_RISK && chanceWithModifiers(stage, known, unit, target, hit) >= LEAST_CHANCE
    );
  });
}

function walk(stage: Stage, known: Knowledge, unit: Unit): UnitCommand | undefined {
  const leads = leadsOf(stage, known).map((seen) => seen.unit);
  const { place, lead } = goalOf(stage, known, unit);
  const isInArea = ({ at }: Unit): boolean => place?.area !== undefined && encloses(place.area.outline, at);
  const isThere = place && (place.area ? isInArea(unit) : distance(place.at, unit.at) <= place.range);
  // An area is nobody's while both sides stand in it.
  const [nearest] = nearestFirst(unit.at, isThere ? leads.filter(isInArea) : leads);
  if (isThere && !nearest) return undefined;
  const goal = (isThere ? undefined : place?.at) ?? nearest?.at ?? lead ?? searchPoint(stage, known, unit);
  let whole = goal && affordable(stage, known, unit, routeFor(stage, known, unit, goal));
  while (whole && routeLength(whole) >= STRIDE && isBeforeTrain(stage.level, known, whole.at(-1)!))
    whole = cutRoute(whole, routeLength(whole) - STRIDE);
  if (!whole || routeLength(whole) < STRIDE) return undefined;
  // A last-seen place that is already in the line of fire must be empty, so the unit walks up to it instead.
  const hopes = leads.filter((lead) => !targetFrom(stage, known, unit, [lead]));
  const wouldChase = chaseLimit(stage, known, unit);
  for (let metres = STRIDE; metres < routeLength(whole); metres += STRIDE) {
    const route = cutRoute(whole, metres);
    if (isBeforeTrain(stage.level, known, route.at(-1)!)) continue;
    if (wouldChase(unit.at) && !wouldChase(cutRoute(whole, metres + STRIDE).at(-1)!))
      return metres > STRIDE ? { type: 'move', unit: unit.name, route } : undefined;
    if (targetFrom(stage, known, { ...unit, at: route.at(-1)! }, hopes))
      return { type: 'move', unit: unit.name, route };
  }
  return { type: 'move', unit: unit.name, route: whole };
}

function nextCommand(stage: Stage, known: Knowledge, unit: Unit): UnitCommand | undefined {
  // It heeds no other hazard.
  const route =
    isBeforeTrain(stage.level, known, unit.at) &&
    routeToSafety(stage, known, unit, metresFor(unit), (_, metres) => metres);
  if (route) return { type: 'move', unit: unit.name, route };
  if (whyUnloaded(stage, known, unit)) {
    const reload: UnitCommand = { type: 'reload', unit: unit.name };
    const hasRounds = !isRefusal(plan(stage, { ...known, phase: 'exploring' }, reload));
    if (hasRounds) return reload;
    return unit.sidearm && !whyUnloaded(stage, known, { ...unit, weapon: unit.sidearm })
      ? { type: 'swap', unit: unit.name }
      : undefined;
  }
  const targets = attackable(stage, known, known.side);
  const prey = targets.filter(({ name }) => name === unit.hunts);
  const target = targetFrom(stage, known, unit, prey) ?? targetFrom(stage, known, unit, targets);
  if (target) return { type: 'attack', unit: unit.name, target: target.name };
  return unit.stance === 'crouched'
    ? { type: 'stance', unit: unit.name, stance: 'standing' }
    : walk(stage, known, unit);
}

/** The unit's next command, or nothing when its turn is done. */
export function rookieCommand(stage: Stage, known: Knowledge, unit: Unit): UnitCommand | undefined {
  const command = unit.ap > 0 ? nextCommand(stage, known, unit) : undefined;
  return command && !isRefusal(plan(stage, known, command)) ? command : undefined;
}
