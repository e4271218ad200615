// The game's own attack lands on each outcome at the rate that was shown.
import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { rollDuel, setUpDuel } from '../../src/range/duel.ts';
import { apply } from '../../src/rules/apply.ts';
import { roll } from '../../src/rules/state/dice.ts';
import { endingsOf, tallyOf } from '../../src/shot/endings.ts';
import { outcomeTable } from '../../src/shot/table.ts';
import { slicesOf } from '../../src/text/shot.ts';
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

test('an attack makes one roll, whatever its flight looks like', async () => {
  const { stage, state, attack } = setUpDuel(
    await scene('hit-list'),
    { name: 'shooter' },
    { name: 'target' },
  );
  expect(apply(stage, state, attack, 'party').state.dice).toEqual(roll(state.dice)[1]);
});

test.each(['hit-list', 'two-materials', 'friend-off', 'gap', 'crack'])(
  'the rows of the card for %s add up',
  async (name) => {
    const level = await scene(name);
    for (let skill = 5; skill < 100; skill += 5) {
      const { table } = setUpDuel(level, { name: 'shooter', skill }, { name: 'target' });
      const slices = slicesOf(table);
      const sum = (some) => some.reduce((total, { points }) => total + points, 0);
      expect(sum(slices.filter(({ look }) => ['critical', 'hit', 'pierce'].includes(look)))).toBe(
        Math.round(100 * table.hit),
      );
      expect(sum(slices)).toBe(100);
      for (const { points, chance } of slices) expect(Math.abs(points - 100 * chance)).toBeLessThan(1);
    }
  },
);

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
  ['planks', () => ({ height: 2, soak: 1 }), 10],
  ['hedges', () => ({ height: 2, cover: 0.02 }), 30],
  // At worst a shot pierces none or one of twenty, and then ends in any later one.
  ['fences that it may pierce', (n) => ({ height: 1.7 + n / 50, cover: 0.05, soak: 2 }), 200],
])('the table stays small with twenty %s on the line', (_, tags, most) => {
  const { world } = mapOf(Array.from({ length: 20 }, (__, n) => cover(box(3 + n / 2, 7, 0.1, 2), tags(n))));
  const shot = shotAt(person('a', at(2, 8)), person('b', at(14, 8)));
  const { hitList, outcomes = [], possible } = outcomeTable(world, shot);
  expect(hitList).toHaveLength(20);
  expect(outcomes.length).toBeLessThan(most);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(possible ? 1 : 0, 9);
});
