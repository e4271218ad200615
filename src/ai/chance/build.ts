// What someone brings to any fight, worked out from their stats, weapon and abilities, so that a new kind needs no entry.
import { areaRadiusOf, isHostile, NEVER_WORTH } from '../../content/ability-traits.ts';
import { effectsWorth, outwardEffects } from '../../content/effect-traits.ts';
import { abilitiesOf, usesLeft } from '../../rules/actions/abilities.ts';
import type { AiLevel } from '../../rules/state/names.ts';
import type { Stage } from '../../rules/state/stage.ts';
import type { State } from '../../rules/state/state.ts';
import { weaponNamed, weaponOf } from '../../rules/state/stats.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { CRITICAL_SCALE } from '../../shot/damage.ts';
import type { Person } from '../../shot/person.ts';
import { gunOf, meanDamage, type Gun } from '../gunnery.ts';

export interface FighterBuild {
  readonly kind: string;
  readonly weapon: string;
  /** Its weapon is not of the sort that its kind carries, so its abilities and the AI make less of it. */
  readonly borrowed: boolean;
  readonly level: AiLevel;
  readonly melee: boolean;
  readonly health: number;
  readonly armour: number;
  readonly shield: number;
  readonly skill: number;
  /** How many it has. Most do more than its figures show. */
  readonly perks: number;
  /** Damage in a turn: with its weapon at the usual range, and with abilities. */
  readonly damage: number;
  readonly abilityDamage: number;
  /** Points of health that its abilities are worth to its side in a turn, and that its statuses are worth to it. */
  readonly support: number;
  readonly statuses: number;
  /** Metres in a turn. */
  readonly speed: number;
  readonly stealth: number;
  /** As a share of its nerve. Missing for one who never breaks. */
  readonly stress?: number;
}

/** The target by which weapons are compared, and its distance in metres. */
const USUAL_TARGET: Person = { name: '', at: { x: 0, y: 0 }, stance: 'standing', armour: 1 };
const USUAL_RANGE = 9;
/** Abilities are averaged over this many turns, which is how cooldowns and supplies come to count. */
const HORIZON = 3;
/** The others whom an ability reaches, for each metre of its radius. */
const CAUGHT_PER_METRE = 0.2;
/** Points of health: no use of an ability is worth more than about a life. */
const MOST_WORTH = 40;

/** AP that is left over counts for half, as it pays for moving and aiming. */
export function attacksWith({ weapon }: Gun, ap: number): number {
  return ap < weapon.ap ? 0 : (ap / weapon.ap + Math.floor(ap / weapon.ap)) / 2;
}

export function speedOf({ maxAp, pace }: Unit): number {
  return Math.max(1, maxAp) / pace;
}

function weaponDamage(gun: Gun, ap: number): number {
  const damage = meanDamage(gun, USUAL_TARGET, Math.min(USUAL_RANGE, gun.weapon.range));
  return attacksWith(gun, ap) * damage * (1 + gun.round.critical * (CRITICAL_SCALE - 1));
}

function abilityWorths(
  stage: Stage,
  state: State,
  unit: Unit,
): Pick<FighterBuild, 'abilityDamage' | 'support'> {
  const { content } = stage;
  const { projectile } = weaponOf(stage, unit);
  const worths = { abilityDamage: 0, support: 0 };
  for (const name of abilitiesOf(stage, state, unit)) {
    const ability = content.abilities[name]!;
    if (ability.sneaking || ability.weapons?.includes(projectile) === false) continue;
    if (ability.ai.keep >= NEVER_WORTH || ability.ap > unit.maxAp) continue;
    const eachTurn =
      ability.cooldown > 0 ? 1 / ability.cooldown : Math.floor(unit.maxAp / Math.max(1, ability.ap));
    const uses = Math.min(usesLeft(stage, state, unit, name), HORIZON * eachTurn);
    const worth = Math.min(MOST_WORTH, Math.abs(effectsWorth(content, outwardEffects(ability))));
    const people = 1 + CAUGHT_PER_METRE * areaRadiusOf(content, ability);
    worths[isHostile(content, ability) ? 'abilityDamage' : 'support'] += (worth * people * uses) / HORIZON;
  }
  return worths;
}

export function buildOf(stage: Stage, state: State, unit: Unit): FighterBuild {
  const { kind, ai = 'veteran', health, armour, shield, skill, nerve, stress, statuses } = unit;
  const [gun, weapon] = [gunOf(stage, unit), weaponOf(stage, unit).name];
  return {
    kind,
    weapon,
    borrowed: weapon !== weaponNamed(stage.content, stage.content.kinds[kind]!.weapon).name,
    level: ai,
    melee: gun.melee,
    health,
    armour,
    shield,
    skill,
    perks: unit.sheet.growth?.perks.length ?? 0,
    damage: weaponDamage(gun, unit.maxAp),
    ...abilityWorths(stage, state, unit),
    statuses: effectsWorth(
      stage.content,
      statuses.map(({ name }) => ({ type: 'status', status: name })),
    ),
    speed: speedOf(unit),
    stealth: unit.stealth,
    stress: nerve === undefined ? undefined : stress / Math.max(1, nerve),
  };
}
