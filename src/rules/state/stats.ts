// The one place where a unit's figures are worked out: from its kind, its sheet, its gear, its clauses and its statuses.
import { itemOf, type Content } from '../../content/content.ts';
import { DIFFICULTIES, PER_LEVEL, SKILL, type SkillName } from '../../content/growth.ts';
import type { Bonus, WeaponBonus } from '../../content/schema/fields.ts';
import type { Weapon } from '../../content/schema/gear.ts';
import { MELEE_REACH } from '../../shot/melee.ts';
import type { Stage } from './stage.ts';
import type { Stats, Unit } from './unit.ts';

/** Skill points above the default that double the time guards take to notice someone, and that heal 1 more. */
const STEALTH_DOUBLES = 50;
const MEDICINE_PER_HEALTH = 2.5;
const NO_BONUSES: readonly WeaponBonus[] = [];

type Build = Pick<Unit, 'kind' | 'sheet' | 'clauses' | 'statuses'>;

/** Only those who have been in an adventure's party have skills besides aim. */
export function skillOf(
  { kinds }: Content,
  { kind, sheet }: Pick<Build, 'kind' | 'sheet'>,
  skill: SkillName,
): number {
  const aim = Math.max(0, sheet.skill + DIFFICULTIES[sheet.difficulty ?? 'normal'].skill);
  const start = skill === 'aim' ? aim : ((sheet.growth && kinds[kind]!.skills[skill]) ?? SKILL.usual);
  return Math.min(SKILL.most, start + SKILL.step * (sheet.growth?.points[skill] ?? 0));
}

export function statsOf(content: Content, unit: Build): Stats {
  const { sheet, clauses, statuses } = unit;
  const kind = content.kinds[unit.kind]!;
  const bonuses: Bonus[] = [
    ...(sheet.growth?.perks ?? []).map((name) => content.perks[name]!),
    itemOf(content, sheet.wears) ?? {},
    ...clauses.map((name) => content.clauses[name]!),
    ...statuses.map(({ name }) => content.statuses[name]!),
  ];
  const sum = (key: 'health' | 'armour' | 'shield' | 'ap' | 'healing' | 'charges'): number =>
    bonuses.reduce((all, bonus) => all + (bonus[key] ?? 0), 0);
  const product = (key: 'pace' | 'stealth'): number =>
    bonuses.reduce((all, bonus) => all * (bonus[key] ?? 1), 1);
  const aboveUsual = (skill: SkillName): number => skillOf(content, unit, skill) - SKILL.usual;
  const charges = sheet.charges ?? kind.charges;
  const { damageScale } = DIFFICULTIES[sheet.difficulty ?? 'normal'];
  const weaponBonuses = [
    ...bonuses.flatMap(({ edge }) => edge ?? []),
    ...(damageScale === 1 ? [] : [{ damageScale }]),
  ];
  return {
    maxHealth: Math.max(
      1,
      (sheet.health ?? kind.health) + PER_LEVEL.health * ((sheet.growth?.level ?? 1) - 1) + sum('health'),
    ),
    maxAp: Math.max(0, (sheet.ap ?? kind.ap) + sum('ap')),
    maxCharges: charges && Math.max(0, charges + sum('charges')),
    armour: Math.max(0, (sheet.armour ?? kind.armour) + sum('armour')),
    shield: Math.max(0, kind.shield + sum('shield')),
    nerve: sheet.fearless ? undefined : kind.nerve,
    pace: kind.pace * product('pace'),
    skill: skillOf(content, unit, 'aim'),
    stealth: (1 + aboveUsual('stealth') / STEALTH_DOUBLES) * product('stealth'),
    healing: Math.round(aboveUsual('medicine') / MEDICINE_PER_HEALTH) + sum('healing'),
    weaponBonuses: weaponBonuses.length > 0 ? weaponBonuses : NO_BONUSES,
  };
}

/** After its sheet, clauses or statuses have changed. Health, AP and charges move with their limits. */
export function withStats(content: Content, unit: Unit): Unit {
  const stats = statsOf(content, unit);
  return {
    ...unit,
    ...stats,
    health: unit.health && Math.max(1, unit.health + stats.maxHealth - unit.maxHealth),
    ap: unit.health && Math.max(0, unit.ap + stats.maxAp - unit.maxAp),
    charges: Math.max(0, unit.charges + stats.maxCharges - unit.maxCharges),
  };
}

/** A weapon's record as changed by the item that it is, and by whoever holds it. */
export type WieldedWeapon = Weapon & { readonly name: string };

function withBonus(weapon: WieldedWeapon, bonus: WeaponBonus): WieldedWeapon {
  const {
    damage = 0,
    damageScale = 1,
    ap = 0,
    spread = 1,
    critical = 0,
    soakScale = 1,
    magazine = 0,
  } = bonus;
  return {
    ...weapon,
    damage: Math.max(1, Math.round((weapon.damage + damage) * damageScale)),
    ap: Math.max(1, weapon.ap + ap),
    spread: weapon.spread * spread,
    critical: Math.min(1, Math.max(0, weapon.critical + critical)),
    soakScale: weapon.soakScale * soakScale,
    magazine: weapon.magazine && Math.max(1, weapon.magazine + magazine),
  };
}

// Cached, as the AI asks for a weapon many thousand times a turn.
const known = new WeakMap<Content, WeakMap<readonly WeaponBonus[], Map<string, WieldedWeapon>>>();

export function weaponNamed(content: Content, item: string, bonuses = NO_BONUSES): WieldedWeapon {
  let byBonuses = known.get(content);
  if (!byBonuses) known.set(content, (byBonuses = new WeakMap()));
  let byItem = byBonuses.get(bonuses);
  if (!byItem) byBonuses.set(bonuses, (byItem = new Map()));
  let weapon = byItem.get(item);
  if (!weapon) {
    const { weapon: name, edge = {} } = itemOf(content, item)!;
    const record = content.weapons[name!]!;
    const melee = record.projectile === 'blow' && { range: MELEE_REACH, speed: Infinity };
    byItem.set(item, (weapon = [edge, ...bonuses].reduce(withBonus, { ...record, ...melee, name: name! })));
  }
  return weapon;
}

export function weaponOf(
  { content }: Stage,
  { weapon, weaponBonuses }: Pick<Unit, 'weapon' | 'weaponBonuses'>,
): WieldedWeapon {
  return weaponNamed(content, weapon.item, weaponBonuses);
}
