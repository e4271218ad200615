// The game's own attack lands on each outcome at the rate that was shown.
import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/disk.ts';
import { rollDuel, setUpDuel } from '../../src/game/duel.ts';
import { endingsOf, tallyOf } from '../../src/shot/endings.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { at, box, cover, mapOf, person, shotAt } from '../draw-world.ts';

const scene = async (name) => (await openMap(`maps/scenes/${name}.tmj`)).level;

test.each([
  ['hit-list', 'rifle', 20_000],
  ['gap', 'pistol', 2000],
  ['bystander-behind', 'bow', 20_000],
  ['tree', 'sword', 2000],
])('%s with a %s, %i times', async (name, weapon, times) => {
  const duel = setUpDuel(await scene(name), { name: 'shooter', weapon }, { name: 'target' });
  const endings = endingsOf(duel.table.outcomes);
  const impacts = [...rollDuel(duel, times)];
  const tally = tallyOf(endings, impacts);
  expect(tally.reduce((sum, count) => sum + count, 0)).toBe(times);
  endings.forEach(({ chance, end, name: what }, n) => {
    const deviation = Math.sqrt(times * chance * (1 - chance));
    expect(Math.abs(tally[n] - times * chance), `${end} ${what}`).toBeLessThan(4 * deviation + 1);
  });
  const dealt = impacts.reduce((sum, { end, damage }) => sum + (end === 'target' ? damage : 0), 0);
  expect(Math.abs(dealt / times - duel.table.expectedDamage)).toBeLessThan(50 / Math.sqrt(times));
});

test('a preview uses no dice', async () => {
  const level = await scene('hit-list');
  const [first, second] = [1, 2].map((seed) =>
    setUpDuel(level, { name: 'shooter' }, { name: 'target' }, { seed }),
  );
  expect(first.state.dice).not.toEqual(second.state.dice);
  expect(first.table.outcomes).toEqual(second.table.outcomes);
});

test('a table is worked out afresh when anything about the shot changes', () => {
  const { world } = mapOf([]);
  const shot = shotAt(person('a', at(2, 8)), person('b', at(14, 8)));
  for (const change of [
    { spread: 0.03 },
    { range: 5 },
    { round: { ...shot.round, damage: 5 } },
    { mark: { ...shot.mark, width: 0.2 } },
    { shooter: person('a', at(9, 8)) },
    { bystanders: [person('c', at(9, 8))] },
  ]) {
    expect(outcomeTable(world, shot).expectedDamage).not.toBe(
      outcomeTable(world, { ...shot, ...change }).expectedDamage,
    );
  }
});

test.each([
  ['planks', () => ({ height: 2, soak: 1 }), 5],
  ['hedges', () => ({ height: 2, cover: 0.02 }), 30],
  // At worst a shot pierces none, one or two of twenty, and then ends in any later one.
  ['fences that it may pierce', (n) => ({ height: 1.4 + n / 50, cover: 0.05, soak: 2 }), 1600],
])('the table stays small with twenty %s on the line', (_, tags, most) => {
  const { world } = mapOf(Array.from({ length: 20 }, (__, n) => cover(box(3 + n / 2, 7, 0.1, 2), tags(n))));
  const shot = shotAt(person('a', at(2, 8)), person('b', at(14, 8)));
  const { hitList, outcomes = [], possible } = outcomeTable(world, shot);
  expect(hitList).toHaveLength(20);
  expect(outcomes.length).toBeLessThan(most);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(possible ? 1 : 0, 9);
});
