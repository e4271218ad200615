import { expect, test } from 'vitest';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { asUnit } from '../../src/jobs/crew.ts';
import { SEASON } from '../../src/jobs/data.ts';
import { handicapped } from '../../src/jobs/handicaps.ts';
import { houseChance, modelChance, jobPay } from '../../src/jobs/odds.ts';
import { jobReport } from '../../src/jobs/week.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { fightJob } from './fight.ts';
import { drawJob } from '../../src/generator/job.ts';
import { byFifths, fitWeights } from './fit.ts';
import { sampleMatchup } from './samples.ts';

const library = await piecesOnDisk();
const { tables } = library;
const samples = Array.from({ length: 600 }, (_, seed) => sampleMatchup(tables, seed));
const plain = samples.filter(({ party }) => party.every(({ weapon }) => weapon !== 'pistol')).slice(0, 100);

test.each(Object.keys(SEASON.handicaps))('%s lengthens the odds', (name) => {
  const gains = plain.map(
    (matchup) => modelChance(handicapped(tables, matchup, [name])) - modelChance(matchup),
  );
  expect(gains.filter((gain) => gain >= 0)).toEqual([]);
});

test('so do a wound and going one short, and longer odds pay more', () => {
  for (const { job, party } of plain) {
    const [first, ...rest] = party;
    const wounded = { ...first, wounds: first.wounds + asUnit(first).health - 1 };
    const chances = [party, [wounded, ...rest], rest].map((squad) => modelChance({ job, party: squad }));
    expect(chances[1]).toBeLessThan(chances[0]);
    expect(chances[2]).toBeLessThan(chances[1]);
  }
  expect([1, 0.8, 0.5, 0.05].map((chance) => jobPay(100, chance))).toEqual([100, 120, 174, 519]);
});

test('the fit finds weights that results were drawn from', () => {
  const truth = (name, usual) => (name === 'level veteran' || name === 'slope' ? 1.3 * usual : usual);
  const roll = rollsFrom(1);
  const fitted = fitWeights(
    samples.map((matchup) => ({ ...matchup, won: roll() < modelChance(matchup, truth) })),
  );
  const missOf = (weights) =>
    samples.reduce((sum, one) => sum + Math.abs(modelChance(one, weights) - modelChance(one, truth)), 0) /
    samples.length;
  expect(missOf((_, usual) => usual)).toBeGreaterThan(0.15);
  expect(missOf((name) => fitted[name])).toBeLessThan(0.06);
});

test('fifths set each quote beside what came of it', () => {
  const quotes = [9, 1, 7, 3, 5, 8, 2, 6, 4, 0].map((n) => ({ chance: n / 10, won: n > 4 }));
  expect(byFifths(quotes).map(({ won }) => won)).toEqual([0, 0, 0.5, 1, 1]);
});

// Too few to measure the odds, which `npm run seasons` does. It notices when the rules have left them far behind.
test('the veteran plays every goal out, and wins more at short odds than at long', async () => {
  const pairs = samples.filter(({ party }) => party.length === 2);
  // Some goals come to long or to short odds only against stronger or weaker enemies than the samples have.
  const against = (strength) =>
    pairs.map(({ party }, seed) => ({ party, job: drawJob(tables, seed, { strength }) }));
  const small = [...against(11), ...against(1.5), ...pairs];
  const wins = async (isWanted) => {
    const byGoal = new Map(
      small.filter((one) => isWanted(houseChance(one))).map((one) => [one.job.goal, one]),
    );
    expect(byGoal.size).toBe(5);
    const results = [];
    for (const { job, party } of byGoal.values())
      results.push(jobReport((await fightJob(library, job, party)).state).result);
    expect(results).not.toContain('abandoned');
    return results.filter((result) => result === 'won').length;
  };
  const [short, long] = [await wins((chance) => chance > 0.88), await wins((chance) => chance < 0.3)];
  expect(short - long).toBeGreaterThanOrEqual(2);
});
