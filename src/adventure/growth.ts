// Experience, levels, skills and perks, and how they come out in a unit's numbers.
import {
  LEVELS_AT,
  PERKS,
  PER_LEVEL,
  type Perk,
  type PerkName,
  SKILL,
  SKILL_NAMES,
  type SkillName,
  TALENTS,
} from '../content/growth.ts';
import { ITEMS } from '../content/items.ts';
import { unitNamed } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import type { Adventure, Sheet } from './adventure.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { DeedOf } from './deeds.ts';

/** Points above the usual that double the time guards take to notice someone, and that heal 1 more. */
const STEALTH_DOUBLES = 50;
const MEDICINE_PER_HEALTH = 2.5;

export function levelOf(xp: number): number {
  return 1 + LEVELS_AT.filter((needed) => xp >= needed).length;
}

export function sheetOf({ sheets }: Adventure, name: string): Sheet | undefined {
  return sheets.find((sheet) => sheet.name === name);
}

export function skillOf({ base, points }: Sheet, { kind }: Unit, skill: SkillName): number {
  const start = skill === 'aim' ? base.skill : (TALENTS[kind]?.[skill] ?? SKILL.usual);
  return Math.min(SKILL.most, start + SKILL.step * (points[skill] ?? 0));
}

export function unspent({ xp }: Adventure, { points, perks }: Sheet): { points: number; perks: number } {
  const gained = levelOf(xp) - 1;
  const spent = SKILL_NAMES.reduce((sum, skill) => sum + (points[skill] ?? 0), 0);
  return { points: gained * PER_LEVEL.points - spent, perks: gained * PER_LEVEL.perks - perks.length };
}

export function perksOpenTo({ perks, base }: Sheet): PerkName[] {
  const fits = (name: PerkName): boolean =>
    !perks.includes(name) && !('charges' in PERKS[name] && base.maxCharges === 0);
  return (Object.keys(PERKS) as PerkName[]).filter(fits);
}

/** Stores a sheet and works its unit's numbers out afresh. New health, AP and charges can be used at once. */
export function outfit(chapter: Chapter, sheet: Sheet): void {
  const { sheets, xp } = chapter.adventure;
  const known = sheets.some(({ name }) => name === sheet.name);
  chapter.set({
    sheets: known ? sheets.map((other) => (other.name === sheet.name ? sheet : other)) : [...sheets, sheet],
  });

  chapter.play.update(sheet.name, outfitted(chapter.play.unit(sheet.name), sheet, xp));
}

export function outfitted(unit: Unit, sheet: Sheet, xp: number): Unit {
  const { base, wears } = sheet;
  const coat = ITEMS.get(wears ?? '');
  const boons: Omit<Perk, 'about'>[] = [
    ...sheet.perks.map((name) => PERKS[name]),
    ...(coat?.kind === 'armour' ? [coat] : []),
  ];
  const sum = (key: 'health' | 'armour' | 'ap' | 'healing' | 'charges'): number =>
    boons.reduce((all, boon) => all + (boon[key] ?? 0), 0);
  const product = (key: 'pace' | 'stealth'): number => boons.reduce((all, boon) => all * (boon[key] ?? 1), 1);
  const maxHealth = base.maxHealth + PER_LEVEL.health * (levelOf(xp) - 1) + sum('health');
  const maxAp = base.maxAp + sum('ap');
  const maxCharges = base.maxCharges + sum('charges');
  return {
    ...unit,
    maxHealth,
    maxAp,
    maxCharges,
    health: isUp(unit) ? unit.health + maxHealth - unit.maxHealth : 0,
    ap: unit.ap + maxAp - unit.maxAp,
    charges: unit.charges + maxCharges - unit.maxCharges,
    armour: base.armour + sum('armour'),
    pace: base.pace * product('pace'),
    skill: skillOf(sheet, unit, 'aim'),
    edges: boons.flatMap(({ edge }) => (edge ? [edge] : [])),
    stealth: (1 + (skillOf(sheet, unit, 'stealth') - SKILL.usual) / STEALTH_DOUBLES) * product('stealth'),
    healing:
      Math.round((skillOf(sheet, unit, 'medicine') - SKILL.usual) / MEDICINE_PER_HEALTH) + sum('healing'),
  };
}

export function enrol(
  chapter: Chapter,
  { name, maxHealth, armour, maxAp, pace, maxCharges, skill }: Unit,
): void {
  outfit(chapter, {
    name,
    base: { maxHealth, armour, maxAp, pace, maxCharges, skill },
    points: {},
    perks: [],
  });
}

export function gainXp(chapter: Chapter, points: number): void {
  const { xp, sheets } = chapter.adventure;
  if (points <= 0) return;
  chapter.set({ xp: xp + points });
  chapter.tell({ type: 'xp', points });
  if (levelOf(xp + points) === levelOf(xp)) return;
  chapter.tell({ type: 'level', level: levelOf(xp + points) });
  for (const sheet of sheets) outfit(chapter, sheet);
}

export function grow(chapter: Chapter, deed: DeedOf<'train' | 'perk'>): Outcome {
  const { adventure } = chapter;
  const sheet = sheetOf(adventure, deed.unit);
  if (!sheet) return { reason: 'bad-order' };
  if (adventure.state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (unspent(adventure, sheet)[deed.type === 'train' ? 'points' : 'perks'] <= 0)
    return { reason: 'no-points' };
  if (deed.type === 'perk') {
    if (!perksOpenTo(sheet).includes(deed.perk)) return { reason: 'bad-order' };
    outfit(chapter, { ...sheet, perks: [...sheet.perks, deed.perk] });
  } else {
    if (skillOf(sheet, unitNamed(adventure.state, deed.unit)!, deed.skill) === SKILL.most)
      return { reason: 'full' };
    outfit(chapter, {
      ...sheet,
      points: { ...sheet.points, [deed.skill]: (sheet.points[deed.skill] ?? 0) + 1 },
    });
  }
  return undefined;
}

/** Whether someone, or anyone, has a skill point or a perk to spend. */
export function hasChoicesDue(adventure: Adventure, name?: string): boolean {
  const due = (sheet: Sheet): boolean => Object.values(unspent(adventure, sheet)).some((left) => left > 0);
  return adventure.sheets.some((sheet) => (name === undefined || sheet.name === name) && due(sheet));
}
