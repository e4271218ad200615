// Whether the conditions of a passive or a modifier hold. They ask only what can be told by looking.
import type { Conditions, PersonConditions } from '../../content/schema/conditions.ts';
import { distance } from '../../geometry/point.ts';
import { isLit } from '../perception/light.ts';
import type { AttackFacts } from '../state/events.ts';
import type { Stage } from '../state/stage.ts';
import { unitsKnownTo, type PlayingSide, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import { isShaken } from '../state/stress.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** Metres within which someone has company. */
const COMPANY = 5;

/** `user` has the passive or the modifier. */
export interface Circumstances {
  readonly user: Unit;
  readonly other?: Unit;
  readonly attack?: AttackFacts;
}

/** A hit on a guard who has never been alerted is always critical. */
export function isSurprised(target: Unit): boolean {
  return target.side === 'enemy' && !target.wary;
}

/** Whether a condition is not asked, or is as it is asked to be. */
function agrees<Value>(asked: Value | undefined, actual: Value | undefined): boolean {
  return asked === undefined || asked === actual;
}

/** Only those whom `viewer` knows of are company, so that the odds that are shown give nobody away. */
function isAlone(state: State, viewer: PlayingSide, { name, side, at }: Unit): boolean {
  return !unitsKnownTo(state, viewer).some(
    (other) => other.side === side && other.name !== name && isUp(other) && distance(other.at, at) <= COMPANY,
  );
}

function describes(
  stage: Stage,
  state: State,
  { weapons, status, health, stance, shaken, unaware, lit, alone }: PersonConditions,
  unit: Unit,
  viewer: PlayingSide,
): boolean {
  const { name: weapon, projectile } = weaponOf(stage, unit);
  const isHurt = unit.health < unit.maxHealth;
  const wounds = { full: !isHurt, hurt: isHurt, low: 2 * unit.health <= unit.maxHealth };
  return (
    (weapons?.some((name) => name === weapon || name === projectile) ?? true) &&
    (status === undefined || unit.statuses.some(({ name }) => name === status)) &&
    (health === undefined || wounds[health]) &&
    agrees(stance, unit.stance) &&
    agrees(shaken, isShaken(unit)) &&
    agrees(unaware, isSurprised(unit)) &&
    (lit === undefined || lit === isLit(stage, state, unit.at)) &&
    (alone === undefined || alone === isAlone(state, viewer, unit))
  );
}

/** A condition that asks after an attack or a person fails where there is none. `viewer` is the side that acts. */
export function conditionsHold(
  stage: Stage,
  state: State,
  conditions: Conditions | undefined,
  { user, other, attack }: Circumstances,
  viewer: PlayingSide = state.turn,
): boolean {
  if (!conditions) return true;
  const { under, over, within, beyond } = conditions;
  const [chance, metres] = [attack?.chance ?? NaN, other ? distance(user.at, other.at) : NaN];
  // Chances are compared as the card rounds them.
  const points = Math.round(100 * chance) / 100;
  return (
    (under === undefined || points < under) &&
    (over === undefined || points > over) &&
    (within === undefined || metres <= within) &&
    (beyond === undefined || metres > beyond) &&
    agrees(conditions.flanked, attack?.flanked ?? false) &&
    agrees(conditions.overwatch, attack?.overwatch ?? false) &&
    agrees(conditions.critical, attack?.critical ?? false) &&
    agrees(conditions.stopped, attack?.stopped ?? false) &&
    (!conditions.user || describes(stage, state, conditions.user, user, viewer)) &&
    (!conditions.other || (other !== undefined && describes(stage, state, conditions.other, other, viewer)))
  );
}
