// What wears down a unit's nerve, and how likely it is to break.
import { clamp } from '../../geometry/point.ts';
import type { MapDraft } from './draft.ts';
import { fighters, playingSideOf } from './state.ts';
import { type Unit, isUp } from './unit.ts';

/** Points of stress. */
export const STRESS = {
  /** For losing all of one's health, and in proportion for less. */
  wound: 60,
  /** For being attacked, hit or not. */
  attacked: 3,
  flanked: 12,
  /** For the loss of a whole side, shared out: each loss counts for more as the side shrinks. */
  losses: 90,
  leaderLost: 35,
  /** For each turn that the last of a side ends, once shaken. */
  alone: 25,
  /** From never breaking to breaking for certain. */
  span: 50,
} as const;

/** The chance that it breaks as its next turn begins. It depends on the unit alone, so what is shown is exact. */
export function breakChance({ nerve, stress }: Pick<Unit, 'nerve' | 'stress'>): number {
  return nerve === undefined ? 0 : clamp((stress - nerve) / STRESS.span, 0, 1);
}

/** With stress of half its nerve or more. */
export function isShaken({ nerve, stress }: Pick<Unit, 'nerve' | 'stress'>): boolean {
  return nerve !== undefined && 2 * stress >= nerve;
}

/** Only in a fight, and only for those who can break. `by` is the ability, status or zone that does it. */
export function addStress(draft: MapDraft, name: string, points: number, by?: string): void {
  const unit = draft.unit(name);
  const stress = Math.max(0, Math.round(unit.stress + points));
  if (unit.nerve === undefined || !isUp(unit) || draft.state.phase !== 'combat' || stress === unit.stress)
    return;
  draft.update(name, { stress });
  draft.emit({ type: 'stress', unit: name, points: stress - unit.stress, by });
}

/** After someone has fallen or given up. A guard who never joined the fight is not missed. */
export function mourn(draft: MapDraft, lost: Unit): void {
  if (!lost.alert || lost.side === 'neutral') return;
  const friends = fighters(draft.state, playingSideOf(lost));
  const forLeader = draft.stage.content.kinds[lost.kind]!.leads ? STRESS.leaderLost : 0;
  for (const { name } of friends) addStress(draft, name, STRESS.losses / (friends.length + 1) + forLeader);
}
