// What the passives that an attack may set off are worth, told from their records.
import { effectOf } from '../content/ability-traits.ts';
import type { Content } from '../content/content.ts';
import { effectsWorth } from '../content/effect-traits.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { distance } from '../geometry/point.ts';
import { passivesOf } from '../rules/actions/abilities.ts';
import { conditionsHold } from '../rules/passives/conditions.ts';
import type { AttackFacts } from '../rules/state/events.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { PARTS, type Part } from '../shot/mark.ts';

/** A passive of the attacker's, or of the target's if it `isTheirs`. */
export interface HeldPassive {
  readonly ability: Ability;
  readonly isTheirs: boolean;
}

export interface PassiveWorth {
  /** What the first hit does to its target: the statuses that it sets, and the health that the rest is worth. */
  readonly statuses: Unit['statuses'];
  readonly damage: number;
  /** Points for all else: on each hit, on each miss, and on a kill. */
  readonly hit: number;
  readonly miss: number;
  readonly kill: number;
}

/** The chances that there is someone for an effect `to: nearest`, or round a body, and that a miss is cover's doing. */
const LIKELY = { neighbour: 0.5, stopped: 0.4 } as const;
/** Multiplies the worth of harm to oneself, which is not to be had back. */
const WARINESS = 0.6;

export function ownPassives(stage: Stage, state: State, unit: Unit): HeldPassive[] {
  return passivesOf(stage, state, unit, ['attack', 'hit', ...PARTS, 'miss', 'kill']).map((name) => ({
    ability: stage.content.abilities[name]!,
    isTheirs: false,
  }));
}

export function theirPassives(stage: Stage, state: State, unit: Unit): HeldPassive[] {
  return passivesOf(stage, state, unit, ['dodge', 'hurt', 'fall']).map((name) => ({
    ability: stage.content.abilities[name]!,
    isTheirs: true,
  }));
}

/** As far as can be told before the roll. */
export function mayFire(
  stage: Stage,
  state: State,
  { ability, isTheirs }: HeldPassive,
  attacker: Unit,
  target: Unit,
  facts: AttackFacts,
): boolean {
  const [user, other] = isTheirs ? [target, attacker] : [attacker, target];
  const { chance, flanked, overwatch } = facts;
  const attack = { chance, flanked, overwatch, critical: ability.if?.critical, stopped: ability.if?.stopped };
  const reaches = ability.on !== 'fall' || distance(user.at, other.at) <= ability.radius;
  const canStrike =
    !isTheirs || !effectOf(ability, 'attack') || distance(user.at, other.at) <= weaponOf(stage, user).range;
  return reaches && canStrike && conditionsHold(stage, state, ability.if, { user, other, attack });
}

/** `critical` is the share of the attack's hits that are. */
export function passiveWorth(
  content: Content,
  passives: readonly HeldPassive[],
  part: Part,
  critical: number,
): PassiveWorth {
  const statuses: Unit['statuses'][number][] = [];
  const worth = { damage: 0, hit: 0, miss: 0, kill: 0 };
  for (const { ability, isTheirs } of passives) {
    const { on, radius, effects } = ability;
    const onHit = on === 'hit' || on === part || on === 'attack' || on === 'hurt';
    const onKill = on === 'kill' || on === 'fall';
    const share =
      (ability.if?.critical ? critical : ability.if?.stopped ? LIKELY.stopped : 1) *
      (isTheirs ? -WARINESS : 1);
    for (const effect of effects) {
      const points = share * effectsWorth(content, [effect]);
      const isIndirect = effect.to === 'nearest' || (on === 'kill' && radius > 0);
      const gain = effect.to === 'user' ? points : -points * (isIndirect ? LIKELY.neighbour : 1);
      const isOnTarget = !isTheirs && (effect.to ?? 'aim') === 'aim' && effect.type !== 'attack';
      if (onHit && isOnTarget && effect.type === 'status')
        statuses.push({ name: effect.status, turns: content.statuses[effect.status]!.turns });
      else if (onHit) worth[isOnTarget ? 'damage' : 'hit'] += gain;
      if (onKill) worth.kill += gain;
      // A hit that kills sets off nothing `on: hurt`.
      if (on === 'hurt') worth.kill -= gain;
      if (on === 'miss' || on === 'attack' || on === 'dodge') worth.miss += gain;
    }
  }
  return { statuses, ...worth };
}
