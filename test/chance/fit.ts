// Finds the likeliest weights, given their priors and some results, by Gauss-Newton steps.

const MOST_STEPS = 8;
/** It stops after a step that adds less than this to the log-likelihood. */
const LEAST_GAIN = 0.2;
const NUDGE = 1e-4;
/** A step that makes the fit worse is halved, up to this many times. */
const MOST_HALVINGS = 6;
const DIGITS = 4;

/** Gaussian elimination on rows that end in their right-hand side. The matrix is positive definite. */
function solve(rows) {
  rows.forEach((pivot, n) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[n] / pivot[n];
      for (let column = n; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, n) => row.at(-1) / row[n]);
}

export const logLoss = (chance, won) => -Math.log(won ? chance : 1 - chance);

/**
 * `priors` is groups of named priors, and the weights come in the same groups. A row is `{ input, won, counts }`, where
 * `counts` is the share of an independent result that it is.
 */
export function fitModel(chanceOf, priors, rows) {
  const slots = Object.entries(priors).flatMap(([group, names]) =>
    Object.entries(names).map(([name, prior]) => ({ group, name, ...prior })),
  );
  const weightsAt = (xs, shown = (value) => value) => {
    const weights = {};
    slots.forEach(({ group, name, valueAt }, n) => ((weights[group] ??= {})[name] = shown(valueAt(xs[n]))));
    return weights;
  };
  const costAt = (xs) => {
    const weights = weightsAt(xs);
    const ofPriors = slots.reduce((sum, { spread }, n) => sum + (xs[n] / spread) ** 2 / 2, 0);
    return rows.reduce(
      (sum, row) => sum + row.counts * logLoss(chanceOf(row.input, weights), row.won),
      ofPriors,
    );
  };
  // A row depends on only some of the weights. The first step finds which, and the rest try only those.
  const used = rows.map(() => [...slots.keys()]);
  const stepFrom = (xs) => {
    const weights = weightsAt(xs);
    const nudged = slots.map((_, n) => weightsAt(xs.with(n, xs[n] + NUDGE)));
    const equations = slots.map(({ spread }, n) =>
      Float64Array.from(
        [...slots.map((_, column) => Number(column === n)), -xs[n]],
        (one) => one / spread ** 2,
      ),
    );
    rows.forEach(({ input, won, counts }, row) => {
      const chance = chanceOf(input, weights);
      const slopes = used[row]
        .map((n) => ({ n, slope: (chanceOf(input, nudged[n]) - chance) / NUDGE }))
        .filter(({ slope }) => slope !== 0);
      used[row] = slopes.map(({ n }) => n);
      for (const { n, slope } of slopes) {
        const pull = (counts * slope) / (chance * (1 - chance));
        equations[n][slots.length] += pull * (Number(won) - chance);
        for (const other of slopes) equations[n][other.n] += pull * other.slope;
      }
    });
    return solve(equations);
  };

  let xs = slots.map(() => 0);
  let cost = costAt(xs);
  for (let step = 0, before = Infinity; step < MOST_STEPS && before - cost > LEAST_GAIN; step++) {
    before = cost;
    const changes = stepFrom(xs);
    for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
      const tried = xs.map((x, n) => x + changes[n] / 2 ** halvings);
      const triedCost = costAt(tried);
      if (triedCost >= cost) continue;
      [xs, cost] = [tried, triedCost];
      break;
    }
  }
  return weightsAt(xs, (value) => Number(value.toPrecision(DIGITS)));
}
