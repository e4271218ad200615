// Experience, levels, and spending them on skills and perks.
import type { Content } from '../content/content.ts';
import { LEVELS_AT, PER_LEVEL, SKILL, SKILL_NAMES } from '../content/growth.ts';
import { skillOf } from '../rules/stats.ts';
import type { Growth, Unit } from '../rules/unit.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { DeedOf } from './deeds.ts';

export function levelOf(xp: number): number {
  return 1 + LEVELS_AT.filter((needed) => xp >= needed).length;
}

export function unspent({ level, points, perks }: Growth): { points: number; perks: number } {
  const spent = SKILL_NAMES.reduce((sum, skill) => sum + (points[skill] ?? 0), 0);
  return {
    points: (level - 1) * PER_LEVEL.points - spent,
    perks: (level - 1) * PER_LEVEL.perks - perks.length,
  };
}

/** Whether someone has a skill point or a perk to spend. */
export function hasChoicesDue({ side, sheet: { growth } }: Unit): boolean {
  return side === 'party' && growth !== undefined && Object.values(unspent(growth)).some((left) => left > 0);
}

/** A perk that gives charges is only for those who have some. */
export function perksOpenTo({ perks }: Content, { sheet, maxCharges }: Unit): string[] {
  return Object.keys(perks).filter(
    (name) => !sheet.growth?.perks.includes(name) && !(perks[name]!.charges && maxCharges === 0),
  );
}

function setGrowth({ play }: Chapter, name: string, changes: Partial<Growth>): void {
  const { sheet } = play.unit(name);
  play.update(name, {
    sheet: { ...sheet, growth: { level: 1, points: {}, perks: [], ...sheet.growth, ...changes } },
  });
}

/** A member has the party's level, and shares its bag. */
export function enrol(chapter: Chapter, { name }: Unit): void {
  setGrowth(chapter, name, { level: levelOf(chapter.adventure.xp) });
  chapter.play.update(name, { bag: undefined });
}

export function gainXp(chapter: Chapter, points: number): void {
  const { xp } = chapter.adventure;
  const level = levelOf(xp + points);
  if (points <= 0) return;
  chapter.set({ xp: xp + points });
  chapter.tell({ type: 'xp', points });
  if (level === levelOf(xp)) return;
  chapter.tell({ type: 'level', level });
  for (const { name } of chapter.party) setGrowth(chapter, name, { level });
}

export function grow(chapter: Chapter, deed: DeedOf<'train' | 'perk'>): Outcome {
  const { stage, state } = chapter.play;
  const unit = chapter.party.find(({ name }) => name === deed.unit);
  const growth = unit?.sheet.growth;
  if (!unit || !growth) return { reason: 'bad-order' };
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (unspent(growth)[deed.type === 'train' ? 'points' : 'perks'] <= 0) return { reason: 'no-points' };
  if (deed.type === 'perk') {
    if (!perksOpenTo(stage.content, unit).includes(deed.perk)) return { reason: 'bad-order' };
    setGrowth(chapter, unit.name, { perks: [...growth.perks, deed.perk] });
  } else {
    if (skillOf(stage.content, unit, deed.skill) === SKILL.most) return { reason: 'full' };
    setGrowth(chapter, unit.name, {
      points: { ...growth.points, [deed.skill]: (growth.points[deed.skill] ?? 0) + 1 },
    });
  }
  return undefined;
}
