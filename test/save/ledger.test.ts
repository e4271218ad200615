import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDay } from '../../src/save/days.ts';
import { bestSeasons, dayStatus, joinedLedger, ledgerKey, streakOf } from '../../src/save/ledger.ts';

const NOON = 12 * 3_600_000;
const begun = (day, id = 'a', began = Date.parse(day) + NOON) => ({ type: 'ticket', day, id, began });
const over = (entry, won = true) => ({ ...entry, result: { won, rounds: 3 } });
const march = (...days) => days.map((day) => over(begun(`2027-03-0${day}`), day % 2 === 0));

test('the first try at a ticket counts, in whatever order copies of the ledger are joined', () => {
  const [first, second] = [begun('2027-03-01', 'a', 5), begun('2027-03-01', 'b', 6)];
  const deed = { type: 'deed', name: 'pair' };
  const entries = [first, over(first, false), second, over(second), deed, deed];
  fc.assert(
    fc.property(fc.shuffledSubarray(entries, { minLength: 6 }), fc.nat(6), (order, cut) => {
      const joined = joinedLedger(joinedLedger([], order.slice(0, cut)), joinedLedger([], order.slice(cut)));
      expect(joined.toSorted((a, b) => ledgerKey(a).localeCompare(ledgerKey(b)))).toEqual([
        deed,
        over(first, false),
      ]);
    }),
    { seed: 1 },
  );
});

test('a result is never replaced', () => {
  const lost = over(begun('2027-03-01'), false);
  expect(dayStatus(joinedLedger([lost], [over(lost)]), '2027-03-01')).toBe('lost');
});

test('a streak counts days played out in time, won or lost, and waits for today', () => {
  const [late, unfinished] = [over(begun('2027-03-02', 'a', Date.parse('2027-03-03'))), begun('2027-03-02')];
  expect([3, 4, 5].map((day) => streakOf(march(1, 2, 3), `2027-03-0${day}`))).toEqual([3, 3, 0]);
  expect([late, unfinished].map((entry) => streakOf([...march(1, 3), entry], '2027-03-03'))).toEqual([1, 1]);
  expect(streakOf([...march(1), over(begun('2027-02-28'))], '2027-03-01')).toBe(2);
});

test('a season that is played again keeps its best score, and another tier is another season', () => {
  const season = (score, more) => ({
    type: 'season',
    id: `${score}`,
    seed: 1,
    difficulty: 'normal',
    score,
    ...more,
  });
  const ledger = [season(5), season(9), season(7, { tier: 2 }), season(0, { seed: 2 })];
  expect(bestSeasons(ledger, 5).map(({ score }) => score)).toEqual([9, 7]);
});

test('only a day of the calendar is a day', () => {
  const typed = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-3-1', '14/03/2027', ''];
  expect(typed.filter(isDay)).toEqual(['2028-02-29']);
});
