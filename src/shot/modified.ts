// An outcome table after modifiers. They change how likely each line of fire is, and never where it goes.
import { clamp } from '../geometry/point.ts';
import { BEST_CHANCE } from './aim.ts';
import { hitsBy } from './odds.ts';
import type { Outcome } from './outcome.ts';
import type { Shot } from './shot.ts';

/** What one modifier does. */
export interface AttackChange {
  readonly chance?: number;
  readonly rolls?: number;
  readonly most?: number;
  readonly critical?: number;
  readonly damage?: number;
  readonly damageScale?: number;
}

/** No modifier takes a chance below this, so a plain shot is always allowed. */
const WORST_CHANCE = 0.01;

/** Points are added first, then come the extra rolls, and then any limit. */
export function modifiedChance(plain: number, changes: readonly AttackChange[]): number {
  let [added, rolls, most] = [plain, 1, BEST_CHANCE];
  for (const change of changes) {
    added += change.chance ?? 0;
    rolls += (change.rolls ?? 1) - 1;
    most = Math.min(most, change.most ?? 1);
  }
  let hit = (added = clamp(added, Math.min(plain, WORST_CHANCE), 1));
  for (let roll = 1; roll < rolls; roll++) hit += (1 - hit) * added;
  return Math.min(hit, Math.max(most, WORST_CHANCE));
}

export function modifiedCritical(plain: number, changes: readonly AttackChange[]): number {
  return clamp(
    changes.reduce((sum, { critical = 0 }) => sum + critical, plain),
    0,
    1,
  );
}

export function modifiedDamage(plain: number, changes: readonly AttackChange[]): number {
  const added = changes.reduce((sum, { damage = 0 }) => sum + damage, plain);
  return Math.max(1, Math.round(changes.reduce((all, { damageScale = 1 }) => all * damageScale, added)));
}

/** The outcomes that hit, with their chances multiplied by `scale`. */
export function modifiedHits(
  { mark, round }: Pick<Shot, 'mark' | 'round'>,
  hits: readonly Outcome[],
  scale: number,
  changes: readonly AttackChange[],
): Outcome[] {
  const shot = { mark, round: { ...round, critical: modifiedCritical(round.critical, changes) } };
  return [...new Set(hits.map(({ landing }) => landing))].flatMap((landing) => {
    const alike = hits.filter((hit) => hit.landing === landing);
    const [{ through, course }, chance] = [
      alike[0]!,
      scale * alike.reduce((sum, hit) => sum + hit.chance, 0),
    ];
    return hitsBy(shot, { through, left: landing?.left ?? round.damage, chance }).map((hit) => ({
      landing,
      course,
      ...hit,
      damage: modifiedDamage(hit.damage, changes),
    }));
  });
}
