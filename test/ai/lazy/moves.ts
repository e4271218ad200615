// What the lazy players share: attacking the one to defeat, and finding shelter.
import { errandOf, nextTask } from '../../../src/ai/exploring/errand.ts';
import { distance } from '../../../src/geometry/point.ts';
import { oddsFor } from '../../../src/rules/actions/aiming.ts';
import { attackAp } from '../../../src/rules/actions/attack.ts';
import { groundFor } from '../../../src/rules/actions/footing.ts';
import { whyUnloaded } from '../../../src/rules/actions/gear.ts';
import { metresFor } from '../../../src/rules/actions/move.ts';
import { routeFor } from '../../../src/rules/actions/routes.ts';
import { opponentPlaces, targetsOf } from '../../../src/rules/state/state.ts';
import { legal, moveAlong, routeToGoal } from '../../../src/simulator/runner.ts';
import { glance } from '../../../src/visibility/glance.ts';
import { placesIn, reachFrom } from '../../../src/world/reach.ts';
import { cutRoute, routeLength } from '../../../src/world/route.ts';
import { columnOf, rowOf } from '../../../src/world/world.ts';

/** The chance to hit at which it stops closing in, and the least that it takes with its last AP. */
const CHANCE = { good: 0.6, last: 0.1 };
/** Cells between the places that are compared. */
const SPACING = 3;
/** Metres of distance from the enemy that it is worth to be hidden from one of them. */
const HIDDEN_METRES = 6;

export function goalName(stage, known) {
  return nextTask(stage, known)?.goal ?? 'defeat';
}

export function stanceFor({ name, stance: now }, stance) {
  return now === stance ? undefined : { type: 'stance', unit: name, stance };
}

function chanceOn(stage, known, unit, target) {
  const odds = oddsFor(stage, known, unit, target);
  return odds.possible ? odds.hit : 0;
}

function preyOf(stage, known, unit) {
  const { prey } = errandOf(stage, known, unit);
  return goalName(stage, known) === 'defeat'
    ? targetsOf(known, 'party').filter(({ name }) => prey.includes(name))
    : [];
}

/** An attack on the one to defeat, with any AP that could not buy another spent on aim. */
export function attackPrey(stage, known, unit, least = CHANCE.good) {
  const target = preyOf(stage, known, unit).find((one) => chanceOn(stage, known, unit, one) >= least);
  if (!target) return undefined;
  if (whyUnloaded(stage, known, unit)) return legal(stage, known, { type: 'reload', unit: unit.name });
  const attack = (aim) => legal(stage, known, { type: 'attack', unit: unit.name, target: target.name, aim });
  return (
    attack(unit.ap < 2 * attackAp(stage, unit) ? Math.min(3, unit.ap - attackAp(stage, unit)) : 0) ??
    attack(0)
  );
}

/** In a fight: to the goal with all AP, stopping only where it has a good shot at the one to defeat. */
export function charge(stage, known, unit) {
  const attack = attackPrey(stage, known, unit);
  const whole = !attack && routeToGoal(stage, known, unit);
  if (!whole) return attack ?? attackPrey(stage, known, unit, CHANCE.last);
  const prey = preyOf(stage, known, unit);
  if (prey.some((one) => chanceOn(stage, known, unit, one) >= CHANCE.good)) return undefined;
  if (unit.stance === 'crouched' && routeLength(whole) > metresFor(unit)) return stanceFor(unit, 'standing');
  for (let metres = 1; prey.length > 0 && metres < Math.min(routeLength(whole), metresFor(unit)); metres++) {
    const part = cutRoute(whole, metres);
    if (prey.some((one) => chanceOn(stage, known, { ...unit, at: part.at(-1) }, one) >= CHANCE.good))
      return moveAlong(stage, known, unit, part);
  }
  return moveAlong(stage, known, unit, whole) ?? attackPrey(stage, known, unit, CHANCE.last);
}

export function metresFromEnemy(known, at) {
  return Math.min(40, ...opponentPlaces(known, 'party').map((enemy) => distance(enemy, at)));
}

/** In metres, like distance from the enemy: more for each of them who could not see someone crouched there. */
export function shelterAt(stage, known, at) {
  const world = stage.world(known);
  const watchers = opponentPlaces(known, 'party').filter((enemy) => glance(world, enemy, at, 'crouched'));
  return metresFromEnemy(known, at) - HIDDEN_METRES * watchers.length;
}

/** The way to the best place within so many metres, if that beats staying by a metre's worth. */
export function routeToBest(stage, known, unit, metres, score) {
  const ground = groundFor(stage, known, unit);
  let [best, most] = [undefined, score(unit.at) + 1];
  for (const { at } of placesIn(reachFrom(ground, unit.at, metres))) {
    if (columnOf(ground.world, at.x) % SPACING !== 0 || rowOf(ground.world, at.y) % SPACING !== 0) continue;
    const worth = score(at);
    if (worth > most) [best, most] = [at, worth];
  }
  return best && routeFor(stage, known, unit, best);
}
