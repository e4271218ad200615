// Experience, levels, and spending them on skills and perks.
import type { Content } from '../../content/content.ts';
import { LEVELS_AT, PER_LEVEL, SKILL, SKILL_NAMES } from '../../content/growth.ts';
import { skillOf } from '../../rules/state/stats.ts';
import type { Growth, Unit } from '../../rules/state/unit.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import type { CommandOf } from '../commands.ts';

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
export function perksOpenTo({ perks }: Content, { kind, sheet, maxCharges }: Unit): string[] {
  return Object.keys(perks).filter(
    (name) =>
      !sheet.growth?.perks.includes(name) &&
      (perks[name]!.kinds?.includes(kind) ?? true) &&
      !(perks[name]!.charges && maxCharges === 0),
  );
}

function setGrowth({ map }: AdventureDraft, name: string, changes: Partial<Growth>): void {
  const { sheet } = map.unit(name);
  map.update(name, {
    sheet: { ...sheet, growth: { level: 1, points: {}, perks: [], ...sheet.growth, ...changes } },
  });
}

/** A member has the party's level, and shares its bag. */
export function enrol(draft: AdventureDraft, { name }: Unit): void {
  setGrowth(draft, name, { level: levelOf(draft.adventure.xp) });
  draft.map.update(name, { bag: undefined });
}

export function gainXp(draft: AdventureDraft, points: number): void {
  const { xp } = draft.adventure;
  const level = levelOf(xp + points);
  if (points <= 0) return;
  draft.set({ xp: xp + points });
  draft.tell({ type: 'xp', points });
  if (level === levelOf(xp)) return;
  draft.tell({ type: 'level', level });
  for (const { name } of draft.party) setGrowth(draft, name, { level });
}

export function grow(draft: AdventureDraft, command: CommandOf<'train' | 'perk'>): MaybeRefusal {
  const { stage, state } = draft.map;
  const unit = draft.party.find(({ name }) => name === command.unit);
  const growth = unit?.sheet.growth;
  if (!unit || !growth) return { reason: 'bad-command' };
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (unspent(growth)[command.type === 'train' ? 'points' : 'perks'] <= 0) return { reason: 'no-points' };
  if (command.type === 'perk') {
    if (!perksOpenTo(stage.content, unit).includes(command.perk)) return { reason: 'bad-command' };
    setGrowth(draft, unit.name, { perks: [...growth.perks, command.perk] });
  } else {
    if (skillOf(stage.content, unit, command.skill) === SKILL.most) return { reason: 'full' };
    setGrowth(draft, unit.name, {
      points: { ...growth.points, [command.skill]: (growth.points[command.skill] ?? 0) + 1 },
    });
  }
  return undefined;
}
