// The figures over the bar, and what is said when the needle has fallen.
import type { Drama } from '../game/drama.ts';
import type { Impact } from '../rules/state/events.ts';
import { barOf, GRADES, type Grade, type Grading, type Roll } from '../shot/bar.ts';
import type { OutcomeTable } from '../shot/outcome.ts';
import { capital, inPoints, percent } from './numbers.ts';
import { ODDS_TEXT } from './odds.ts';

/** One piece of the bar, in words. */
export interface BarFigure {
  readonly grade: Grade;
  readonly chance: string;
  /** Of a wound or a scratch. */
  readonly damage?: string;
}

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  kill: 'kills',
  wound: 'wounds',
  scratch: 'scratches',
  nothing: 'nothing',
};

/** Scratches are left out when there are none. The hits add up to the chance to hit as shown, and all to 100. */
export function figuresOf({ outcomes, hit }: OutcomeTable, grading: Grading): BarFigure[] {
  const bar = barOf(outcomes, grading);
  const pieces = GRADES.map((grade) => ({ grade, chance: bar[grade] }));
  const hits = Math.round(100 * hit);
  return [...inPoints(pieces.slice(0, -1), hits), ...inPoints(pieces.slice(-1), 100 - hits)]
    .filter(({ grade, chance }) => grade !== 'scratch' || chance > 0)
    .map(({ grade, chance, points }) => {
      const damages = outcomes.filter((one) => grading(one) === grade).map(({ damage }) => damage);
      const isHurt = damages.length > 0 && (grade === 'wound' || grade === 'scratch');
      return {
        grade,
        chance: points % 100 === 0 ? percent(chance) : `${points}%`,
        damage: isHurt ? ODDS_TEXT.damageRange([Math.min(...damages), Math.max(...damages)]) : undefined,
      };
    });
}

const RESULTS: Readonly<Record<Grade, string>> = {
  kill: 'Kill',
  wound: 'Wound',
  scratch: 'Scratch',
  nothing: 'Miss',
};

/** How a shot ended, in a word or two. One that was stopped is told by what stopped it. */
export function resultWords({ grade }: Roll, { end, name, target, victim }: Impact): string {
  if (target === undefined && grade === 'kill') return 'Hit';
  if (end === 'unit') return `Struck ${victim}`;
  if (end === 'obstacle') return capital(name);
  return RESULTS[grade];
}

/** A chance as a bookmaker would call it: 20% is "4 to 1". */
export function priceWords(chance: number): string {
  return `${Math.round((1 - chance) / chance)} to 1`;
}

export function dramaWords(drama: Drama, { bar }: Roll): string {
  if (drama === 'long-shot') return `Long shot! ${priceWords(1 - bar.nothing)}`;
  return drama === 'near-miss' ? 'So close!' : 'Only just!';
}
