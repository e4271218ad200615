import { isCertain } from '../rules/forecast/chances.ts';

/** A chance that is neither 0 nor 1 is never rounded to them. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1 - 1e-12) return '100%';
  const rounded = Math.round(chance * 100);
  return rounded === 0 ? '<1%' : rounded === 100 ? '>99%' : `${rounded}%`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function apWords(ap: number): string {
  return `${ap} AP`;
}

export function metresWords(metres: number): string {
  return `${metres} m`;
}

/** "Ann, Bo and Cy". */
export function listWords(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/** With its chance in brackets, unless it is certain. */
export function withChance(words: string, chance: number): string {
  return isCertain(chance) ? words : `${words} (${percent(chance)})`;
}
