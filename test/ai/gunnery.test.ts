import { expect, test } from 'vitest';
import { realChance } from '../../src/ai/gunnery.ts';
import { outlookFrom } from '../../src/ai/sightline.ts';
import { riskToFriends, tableFor } from '../../src/rules/actions/aiming.ts';
import { oddsOf } from '../../src/shot/odds.ts';
import { Chance, at, box, cover, mapOf, person, seeds, shotAt } from '../draw-world.ts';
import { contentWith, fight } from '../room.ts';

test('the remembered odds tell apart perks and the bonuses of weapons', () => {
  const edges = [{ damage: 5 }, { spread: 0.7 }, { critical: 0.3 }, { soakScale: 0.5 }];
  const items = Object.fromEntries(edges.map((edge, n) => [`rifle ${n}`, { from: 'rifle', edge }]));
  const room = fight('.A.......&.a.', {}, { content: contentWith({ items }) });
  const [plain, target] = [room.unit('A'), room.unit('a')];
  const shooters = edges.flatMap((edge, n) => [
    { ...plain, weaponBonuses: [edge] },
    { ...plain, weapon: { ...plain.weapon, item: `rifle ${n}` } },
  ]);
  for (const shooter of [plain, ...shooters]) {
    const { hit, damage } = realChance(room.stage, room.state, [], shooter, target);
    const table = tableFor(room.stage, room.state, shooter, target);
    expect(hit).toBe(table.hit);
    expect(hit * damage).toBeCloseTo(table.expectedDamage, 9);
  }
});

test('the risk that is weighed is that of everyone in the table', () => {
  const room = fight(['..............', '.B............', '.A.......a....', '..............'].join('\n'), {
    A: { weapon: 'pistol' },
  });
  const chance = new Chance(1);
  let risky = 0;
  for (const _ of seeds(200)) {
    room.edit('B', { at: at(chance.between(2.2, 13.5), chance.between(0.5, 3.5)) });
    const { stage, state } = room;
    const [shooter, target] = [room.unit('A'), room.unit('a')];
    const table = tableFor(stage, state, shooter, target);
    const risk = table.possible ? riskToFriends(state, shooter, table) : 0;
    expect(realChance(stage, state, state.units, shooter, target).risk).toBe(risk);
    if (risk > 0) risky++;
  }
  expect(risky).toBeGreaterThan(50);
});

test.each([
  ['a boiler that hides half', box(12.6, 8.01, 0.6, 1.5)],
  ['a post that is leaned round', box(3.5, 7.96, 0.08, 0.08)],
])('the estimate from one ray follows the table past %s', (_, outline) => {
  const { world } = mapOf([cover(outline, { height: 2 })]);
  const { hit, base } = oddsOf(world, shotAt(person('a', at(2, 8)), person('b', at(14, 8))));
  expect(outlookFrom(world, at(2, 8))(at(14, 8)).far.standing).toBeCloseTo(hit / base, 1);
});
