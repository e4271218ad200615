// JavaScript engines round exp, pow, sin and cos differently in the last bit, which would split a replay
// between Node and a browser. These use only + − × ÷, which every engine rounds alike.
import type { Point } from './point.ts';

export function exp(x: number): number {
  if (x < -700) return 0;
  let halvings = 0;
  for (; Math.abs(x) > 0.25; halvings++) x /= 2;
  let sum = 1;
  for (let n = 12; n > 0; n--) sum = 1 + (sum * x) / n;
  for (; halvings > 0; halvings--) sum *= sum;
  return sum;
}

function ln(x: number): number {
  let doublings = 0;
  for (; x < 0.7; doublings++) x *= 2;
  const ratio = (x - 1) / (x + 1);
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n + sum * ratio * ratio;
  return 2 * ratio * sum - doublings * Math.LN2;
}

/** A chance (0 to 1) raised to a positive power. */
export function power(chance: number, exponent: number): number {
  return chance <= 0 ? 0 : exp(ln(chance) * exponent);
}

/** The error function, to 1.5e-7 (Abramowitz and Stegun, formula 7.1.26). */
export function erf(x: number): number {
  if (x <= 0) return x === 0 ? 0 : -erf(-x);
  const t = 1 / (1 + 0.3275911 * x);
  const series = 0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429)));
  return 1 - t * series * exp(-x * x);
}

/** The unit vector `degrees` clockwise from east, with y pointing down. Right angles are exact. */
export function heading(degrees: number): Point {
  const quarters = Math.round(degrees / 90);
  const angle = ((degrees - quarters * 90) * Math.PI) / 180;
  let cos = 1;
  let sin = 1;
  for (let n = 16; n > 0; n -= 2) {
    cos = 1 - (cos * angle * angle) / (n * (n - 1));
    sin = 1 - (sin * angle * angle) / (n * (n + 1));
  }
  sin *= angle;
  for (let left = ((quarters % 4) + 4) % 4; left > 0; left--) [cos, sin] = [0 - sin, cos];
  return { x: cos, y: sin };
}

/** `point` turned clockwise about the origin by the angle of the unit vector `by`. */
export function turned(point: Point, by: Point): Point {
  return { x: point.x * by.x - point.y * by.y, y: point.x * by.y + point.y * by.x };
}
