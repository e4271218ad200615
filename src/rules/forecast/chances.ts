// The two ends of a chance that is summed over a forecast's results.

/** What is less likely would round to 0%. */
export const LEAST_SHOWN = 0.005;

/** However the sum was rounded. */
export function isCertain(chance: number): boolean {
  return chance > 1 - 1e-9;
}
