import { expect, test } from 'vitest';
import { bestStakes } from '../../src/cli/season/staking.ts';

const season = (coin) => ({ coin: coin + 100, board: { premium: 100, lastJob: {} } });
const sideBet = (name) => ({ side: { name, count: 0 }, chance: 0.25, price: [3, 1], stake: 100 });
const evens = { chance: 0.5, price: [1, 1], limit: 5000, sideBets: [], edge: 3, isShort: false };
const stakesOn = (changes, coin = 1000) => bestStakes({ ...evens, ...changes }, season(coin)).stakes;

test('with no edge it stakes nothing, even when debt is coming', () => {
  for (const isShort of [false, true])
    expect(stakesOn({ edge: 1, isShort, sideBets: [sideBet('big-turn')] })).toEqual({
      stake: 0,
      sideBets: [],
    });
});

test("it stakes Kelly's share of all that it has, within the limit", () => {
  // At 75% and a return of 1.91, that is 48% of 1,500.
  expect(stakesOn({}).stake).toBe(700);
  expect(stakesOn({ limit: 200 }).stake).toBe(200);
});

test('side bets come out of the stake, as a lost job loses them too', () => {
  const { stake, sideBets } = stakesOn({ sideBets: [sideBet('big-turn'), sideBet('long-shot')] });
  expect(sideBets).toEqual(['big-turn', 'long-shot']);
  expect(stake).toBeLessThanOrEqual(550);
});

test('when debt is coming it stakes all but the premium', () => {
  expect(stakesOn({ isShort: true }).stake).toBe(1000);
  expect(stakesOn({ isShort: true, sideBets: [sideBet('big-turn')] }, -50)).toEqual({
    stake: 0,
    sideBets: [],
  });
});
