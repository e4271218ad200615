import { type HitCount, type Luck, luckierSide } from '../adventure/luck.ts';
import type { PlayingSide } from '../rules/state/state.ts';

export const LUCK_TEXT = {
  title: 'Luck',
  attacks: 'Attacks',
  hits: 'Hits',
  expected: 'Sum of chances',
  you: 'You',
  enemy: 'The enemy',
} as const;

export function expectedHitsWords({ expected }: HitCount): string {
  return expected.toFixed(1);
}

/** `nameOf` is for a game in which neither side is "you". */
export function luckVerdict(
  luck: Luck,
  viewer: PlayingSide,
  nameOf?: (side: PlayingSide) => string | undefined,
): string {
  const side = luckierSide(luck);
  if (!side) return 'The dice were about fair.';
  const name = nameOf?.(side);
  return name ? `${name} had the luck.` : side === viewer ? 'You were lucky.' : 'You were unlucky.';
}

/** One line for the party. */
export function luckWords(luck: Luck): string {
  const figures = (count: HitCount): string => `${count.hits} (${expectedHitsWords(count)} expected)`;
  return `Hits: you ${figures(luck.party)}, the enemy ${figures(luck.enemy)}. ${luckVerdict(luck, 'party')}`;
}
