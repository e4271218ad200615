import { expect, test } from 'vitest';
import { erf, exp, heading, power } from '../../src/geometry/exact.ts';

test('exp and power agree with the engine to 12 digits', () => {
  for (let x = -30; x <= 3; x += 0.37) expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12);
  for (const base of [0.001, 0.2, 0.69, 0.8, 1]) {
    for (const exponent of [1, 1.2, 11.2])
      expect(power(base, exponent) / base ** exponent).toBeCloseTo(1, 11);
  }
  expect(power(0, 2)).toBe(0);
});

test('erf matches its tables', () => {
  expect([0, 0.5, 1, 2, -1, Infinity].map((x) => +erf(x).toFixed(5))).toEqual([
    0, 0.5205, 0.8427, 0.99532, -0.8427, 1,
  ]);
});

test('headings run clockwise from east, and right angles are exact', () => {
  expect([0, 90, 180, -90, 450].map(heading)).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: -1, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 1 },
  ]);
  for (let degrees = -400; degrees < 400; degrees += 7.3) {
    expect(heading(degrees).x).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
    expect(heading(degrees).y).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
  }
});
