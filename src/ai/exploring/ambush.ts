// Opening a fight: a takedown, or one attack from each member in the same instant, while every hit is critical.
import { effectOf } from '../../content/ability-traits.ts';
import { distance } from '../../geometry/point.ts';
import { abilitiesOf } from '../../rules/actions/abilities.ts';
import { isMelee, oddsFor, riskToFriends, tableFor } from '../../rules/actions/aiming.ts';
import { whyUnloaded } from '../../rules/actions/gear.ts';
import { isRefusal, plan } from '../../rules/apply.ts';
import { mostObvious } from '../../rules/exploring/suspicion.ts';
import { isSurprised } from '../../rules/passives/conditions.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import { lightingOf } from '../../rules/perception/light.ts';
import type { MapCommand } from '../../rules/state/commands.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { fighters, targetsOf } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { MELEE_REACH } from '../../shot/melee.ts';
import { MOST_RISK } from '../gunnery.ts';
import type { Errand } from './errand.ts';

/** The chance to hit for which it gives itself away, and the least that it takes once the fight is coming anyway. */
const CHANCE = { toOpen: 0.8, toJoin: 0.35, lastResort: 0.05 } as const;
/** Seconds before a guard is sure at which the party strikes first. */
const LAST_MOMENT = 0.3;
/** The nearest targets that each member considers, besides the prey. */
const TARGETS_TRIED = 3;
/** Multiplies the worth of harm to the prey. */
const PREY_WORTH = 3;

interface Strike {
  readonly unit: Unit;
  readonly target: Unit;
  readonly hit: number;
  readonly damage: number;
}

/** While exploring, only an opening attack spends AP. */
export function hasStruck({ ap, maxAp }: Unit): boolean {
  return ap < maxAp;
}

function isAboutToBeSeen(stage: Stage, known: Knowledge): boolean {
  const stirred = targetsOf(known, 'party').filter(({ suspicion, alert }) => suspicion > 0 && !alert);
  return stirred.some((guard) => {
    const seen = mostObvious(lightingOf(stage, known), guard, fighters(known, 'party'));
    return seen !== undefined && (1 - guard.suspicion) * seen.seconds <= LAST_MOMENT;
  });
}

/** It does not aim, as the AP come out of the first turn. */
function strikeAt(stage: Stage, known: Knowledge, unit: Unit, target: Unit): Strike | undefined {
  if (isMelee(stage, unit) && distance(unit.at, target.at) > MELEE_REACH) return undefined;
  const odds = oddsFor(stage, known, unit, target);
  return odds.possible ? { unit, target, hit: odds.hit, damage: odds.expectedDamage } : undefined;
}

function isSafe(stage: Stage, known: Knowledge, { unit, target }: Strike): boolean {
  const table = tableFor(stage, known, unit, target);
  return table.possible && riskToFriends(known, unit, table) <= MOST_RISK;
}

/** Those who have struck are counted too, so that the rest leave a doomed guard alone. */
function volley(
  stage: Stage,
  known: Knowledge,
  targets: readonly Unit[],
  prey: readonly string[],
  least: number,
): Strike[] {
  const health = new Map(targets.map((target) => [target, target.health]));
  const worth = ({ target, damage, hit }: Strike): number =>
    Math.min(damage, health.get(target)! * hit) * (prey.includes(target.name) ? PREY_WORTH : 1);
  return fighters(known, 'party').flatMap((unit) => {
    if (!hasStruck(unit) && whyUnloaded(stage, known, unit)) return [];
    const best = targets
      .toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at))
      .filter(({ name }, n) => n < TARGETS_TRIED || (prey.length === 1 && prey[0] === name))
      .flatMap((target) => strikeAt(stage, known, unit, target) ?? [])
      .filter(({ hit }) => hit >= least)
      .sort((a, b) => worth(b) - worth(a))
      .find((strike) => isSafe(stage, known, strike));
    if (!best) return [];
    const left = health.get(best.target)!;
    health.set(best.target, Math.max(left - best.damage, left * (1 - best.hit)));
    return [best];
  });
}

/** It is certain and nearly silent, so it is always taken on the prey. */
function takedown(stage: Stage, known: Knowledge, prey: readonly Unit[]): MapCommand | undefined {
  const orders = fighters(known, 'party').flatMap((unit) =>
    prey
      .filter((target) => isSurprised(target) && distance(unit.at, target.at) <= MELEE_REACH)
      .flatMap((target) =>
        abilitiesOf(stage, known, unit)
          .filter((name) => effectOf(stage.content.abilities[name], 'takedown'))
          .map((name): MapCommand => ({
            type: 'use',
            unit: unit.name,
            ability: name,
            target: target.name,
          })),
      ),
  );
  return orders.find((order) => !isRefusal(plan(stage, known, order)));
}

/** With `seeksShot`, it also looks for a shot at the prey that is good enough to open with. That is the costly part. */
export function ambushOrder(
  stage: Stage,
  known: Knowledge,
  leader: Unit,
  { prey, fights, stalks }: Errand,
  seeksShot: boolean,
): MapCommand | undefined {
  if (!fights) return undefined;
  const party = fighters(known, 'party');
  const inView = targetsOf(known, 'party');
  const wanted = inView.filter(({ name }) => prey.includes(name));
  const silent = takedown(stage, known, wanted);
  if (silent) return silent;
  // An attack on a wary guard hands the enemy the first turn, so it is better to walk up and be seen.
  const unwary = inView.filter(isSurprised);
  const hasShot = (target: Unit): boolean =>
    isSurprised(target) &&
    party.some((unit) => (strikeAt(stage, known, unit, target)?.hit ?? 0) >= CHANCE.toOpen);
  const isOpen = party.some(hasStruck) || isAboutToBeSeen(stage, known);
  // Standing idle with the prey in view, it can get no nearer.
  const isStuck = seeksShot && !leader.walk && wanted.length > 0;
  const strikes =
    isOpen || (seeksShot && !stalks && wanted.some(hasShot))
      ? volley(stage, known, unwary, prey, CHANCE.toJoin)
      : [];
  return (
    (strikes.length === 0 && isStuck ? volley(stage, known, wanted, prey, CHANCE.lastResort) : strikes)
      .filter(({ unit }) => !hasStruck(unit))
      // A blow lands at once and starts the fight, so shots go first.
      .sort((a, b) => Number(isMelee(stage, a.unit)) - Number(isMelee(stage, b.unit)))
      .map(({ unit, target }): MapCommand => ({
        type: 'attack',
        unit: unit.name,
        target: target.name,
      }))
      .find((order) => !isRefusal(plan(stage, known, order)))
  );
}
