// Fits the odds' weights to fights, by Gauss-Newton on the log-likelihood, and checks quotes by fifths.
import { modelChance } from '../../src/jobs/odds.ts';

/** Each weight is its usual value times e^x, so none changes sign. This is the prior's spread of x. */
const spreadOf = (usual) => (usual >= 0.3 && usual <= 1 ? 0.15 : 0.4);
const STEPS = 8;
const NUDGE = 1e-4;

const logit = (chance) => Math.log(chance / (1 - chance));

/** Gaussian elimination on rows that end in their right-hand side. The matrix is positive definite. */
export function solve(rows) {
  rows.forEach((pivot, n) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[n] / pivot[n];
      for (let column = n; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, n) => row.at(-1) / row[n]);
}

/** `fights` are matchups with `won`. */
export function fitWeights(fights) {
  const usuals = new Map();
  const used = fights.map((fight) => {
    const names = new Set();
    modelChance(fight, (name, usual) => (names.add(name), usuals.set(name, usual), usual));
    return [...names];
  });
  const names = [...usuals.keys()].sort((a, b) => (a < b ? -1 : 1));
  const logs = Object.fromEntries(names.map((name) => [name, 0]));
  const weights = (nudged) => (name, usual) => usual * Math.exp(logs[name] + (name === nudged ? NUDGE : 0));
  for (let step = 0; step < STEPS; step++) {
    const rows = names.map((name, n) => {
      const stiffness = 1 / spreadOf(usuals.get(name)) ** 2;
      return [...names.map((_, column) => (column === n ? stiffness : 0)), -stiffness * logs[name]];
    });
    fights.forEach((fight, n) => {
      const chance = modelChance(fight, weights());
      const slopes = used[n].map((name) => [
        names.indexOf(name),
        (logit(modelChance(fight, weights(name))) - logit(chance)) / NUDGE,
      ]);
      for (const [row, slope] of slopes) {
        rows[row][names.length] += slope * (Number(fight.won) - chance);
        for (const [column, other] of slopes) rows[row][column] += slope * other * chance * (1 - chance);
      }
    });
    solve(rows).forEach((change, n) => (logs[names[n]] += 0.7 * change));
  }
  return Object.fromEntries(
    names.map((name) => [name, Number(weights()(name, usuals.get(name)).toPrecision(3))]),
  );
}

/** `quotes` have `chance` and `won`. The error is that of the share won, were the quotes true. */
export function byFifths(quotes) {
  const sorted = quotes.toSorted((a, b) => a.chance - b.chance);
  return [0, 1, 2, 3, 4].map((n) => {
    const fifth = sorted.slice(
      Math.round((n * sorted.length) / 5),
      Math.round(((n + 1) * sorted.length) / 5),
    );
    const mean = (of) => fifth.reduce((sum, quote) => sum + of(quote), 0) / fifth.length;
    return {
      jobs: fifth.length,
      quoted: mean(({ chance }) => chance),
      won: mean(({ won }) => Number(won)),
      error: Math.sqrt(mean(({ chance }) => chance * (1 - chance)) / fifth.length),
    };
  });
}
