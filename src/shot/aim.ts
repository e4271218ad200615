import { erf } from '../geometry/exact.ts';
import type { Mark } from './mark.ts';

/** Multiplies the spread, by the extra AP spent on aiming. */
export const AIM_SCALE = [1, 0.82, 0.7, 0.6] as const;

/** Nobody is sure of a hit. */
export const BEST_CHANCE = 0.97;

/** The share of shots that pass within `halfWidth` of the aim on one axis, `metres` from the shooter. */
export function within(halfWidth: number, spread: number, metres: number): number {
  return erf(halfWidth / (spread * metres * Math.SQRT2));
}

/** The share of the spread that falls on the mark. */
export function baseChance(mark: Mark, spread: number, metres: number): number {
  const share = within(mark.width / 2, spread, metres) * within((mark.top - mark.bottom) / 2, spread, metres);
  return Math.min(BEST_CHANCE, share);
}
