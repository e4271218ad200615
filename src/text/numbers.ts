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

/**
 * Chances in whole percent that add up to `total`: each is rounded down, and what is left goes to the largest
 * remainders. One that `isExact` is the last to be rounded the wrong way.
 */
export function inPoints<Part extends { readonly chance: number }>(
  parts: readonly Part[],
  total: number,
  isExact = (_part: Part): boolean => false,
): (Part & { points: number })[] {
  const claim = (part: Part): number => {
    const remainder = (part.chance * 100) % 1;
    return isExact(part) ? remainder + (remainder < 0.5 ? -1 : 1) : remainder;
  };
  const spare = parts.reduce((left, { chance }) => left - Math.floor(chance * 100), total);
  const raised = parts.toSorted((a, b) => claim(b) - claim(a)).slice(0, spare);
  return parts.map((part) => ({
    ...part,
    points: Math.floor(part.chance * 100) + Number(raised.includes(part)),
  }));
}
