import { expect, test } from 'vitest';
import fitted from '../../assets/ai/chance.json' with { type: 'json' };
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { fingerprintOf } from './fingerprint.ts';
import { fitModel } from './fit.ts';
import { positive, signed } from './priors.ts';

test('the win chance was fitted on the game as it is', async () => {
  expect(
    await fingerprintOf(await piecesOnDisk('maps/pieces')),
    'The rules, the content or the AI have changed since the win chance was fitted. Run `npm run chance`',
  ).toEqual(fitted.fingerprint);
});

test('a fit finds the weights that made its results, and leaves one that they say nothing of', () => {
  const chanceOf = (x, { line }) => 1 / (1 + Math.exp(-line.base - line.slope * x));
  const random = rollsFrom(1);
  const rows = Array.from({ length: 4000 }, () => {
    const input = 4 * random() - 2;
    return { input, won: random() < chanceOf(input, { line: { base: -0.5, slope: 2 } }), counts: 1 };
  });
  const priors = { line: { base: signed(0), slope: positive(1), unused: positive(3) } };
  expect(fitModel(chanceOf, priors, rows).line).toEqual({
    base: expect.closeTo(-0.5, 0.5),
    slope: expect.closeTo(2, 0.5),
    unused: 3,
  });
});
