import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { crewClauses } from '../../src/content/content.ts';
import { oddsFor, plainTableFor, tableFor } from '../../src/rules/actions/aiming.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { termsOf } from '../../src/text/clauses.ts';
import { preview } from '../preview.ts';
import { Room, contentWith, levelOf } from '../room.ts';

const attack = { type: 'attack', unit: 'A', target: 'a' };
const FAR = `.A${'.'.repeat(22)}=a`;
const NAMES = crewClauses(BASE_CONTENT);

function scene(drawing, party, units, content) {
  const stage = new Stage({ ...levelOf(drawing, units, content), clauses: { party } });
  return new Room(stage, startPitchedFight(stage, 1));
}

const tableIn = (room, of = tableFor) => of(room.stage, room.state, room.unit('A'), room.unit('a'));
const hitsIn = (table) => table.outcomes.filter(({ end }) => end === 'target');

describe("the game's own", () => {
  test('there are at least 36, in at least six ways of playing with several each', () => {
    const groups = NAMES.map((name) => BASE_CONTENT.clauses[name].group);
    const large = [...new Set(groups)].filter((group) => groups.filter((one) => one === group).length >= 4);
    expect([NAMES.length >= 36, large.length >= 6]).toEqual([true, true]);
  });

  test('each has one short line and an icon of its own', () => {
    const all = Object.values(BASE_CONTENT.clauses);
    expect(all.filter(({ about }) => !(about.length <= 64))).toEqual([]);
    expect(new Set(all.map(({ look }) => look.icon)).size).toBe(all.length);
  });

  test('each of four bosses has a clause, a figure and lines of their own', () => {
    const bosses = Object.values(BASE_CONTENT.kinds).filter(({ clause }) => clause);
    for (const own of [({ clause }) => clause, ({ look }) => look.figure, ({ lines }) => lines.clause[0]])
      expect(new Set(bosses.map(own)).size).toBe(4);
  });
});

describe('modifiers', () => {
  test('a second roll, and a critical that reads the chance before it', () => {
    const room = scene(FAR, ['Each way', 'Outsider']);
    const [plain, table] = [tableIn(room, plainTableFor).hit, tableIn(room)];
    expect(plain).toBeLessThan(0.4);
    expect(table.hit).toBeCloseTo(1 - (1 - plain) ** 2, 12);
    expect(hitsIn(table).every(({ critical }) => critical)).toBe(true);
  });

  test('misses stack up, and a hit spends them', () => {
    const room = scene(FAR, ['Due a win'], { a: { health: 999 } });
    const [start, seen] = [tableIn(room).hit, new Set()];
    for (let misses = 0, n = 0; n < 30; n++) {
      room.edit('A', { ap: 10, weapon: { ...room.unit('A').weapon, loaded: 4 } });
      room.state = { ...room.state, wear: {} };
      expect(tableIn(room).hit).toBeCloseTo(Math.min(0.97, start + 0.2 * misses), 9);
      room.do(attack);
      misses = room.happened('fired').at(-1).impact.end === 'target' ? 0 : misses + 1;
      seen.add(misses);
    }
    expect(seen.size).toBeGreaterThan(2);
  });

  test('under any clauses a table sums to 1, agrees with the quick odds, and allows just the same shots', () => {
    const law = (clauses, drawing, stance) => {
      const room = scene(drawing, clauses, { a: { stance } });
      const [plain, table, odds] = [plainTableFor, tableFor, oddsFor].map((of) => tableIn(room, of));
      expect([table.possible, odds.possible]).toEqual([plain.possible, plain.possible]);
      if (!table.possible) return;
      const sum = (outcomes) => outcomes.reduce((all, { chance }) => all + chance, 0);
      expect([sum(table.outcomes), sum(hitsIn(table)), odds.hit]).toEqual(
        [1, table.hit, table.hit].map((one) => expect.closeTo(one, 9)),
      );
      expect(odds.expectedDamage).toBeCloseTo(table.expectedDamage, 9);
      expect(table.outcomes.every(({ chance }) => chance > 0)).toBe(true);
    };
    const drawings = fc.constantFrom(FAR, '.A..a', '.A.#.a', '.A...B...%a', '.A.......$a', '.A.....|..a');
    const clauses = fc.subarray(Object.keys(BASE_CONTENT.clauses), { maxLength: 5 });
    fc.assert(fc.property(clauses, drawings, fc.constantFrom('standing', 'crouched'), law), {
      seed: 30,
      numRuns: 150,
    });
  });

  test('the dice fall as the bar shows', () => {
    const room = scene(FAR, ['Each way', 'All in']);
    const [start, { hit }] = [room.state, tableIn(room)];
    for (let n = 0; n < 800; n++) {
      room.state = { ...start, dice: room.state.dice };
      room.do(attack);
    }
    const share = room.happened('hurt').length / 800;
    expect(Math.abs(share - hit)).toBeLessThan(3 * Math.sqrt((hit * (1 - hit)) / 800));
  });
});

test('the card names what is in the bar, and what may follow with its chance', () => {
  const room = scene(FAR, ['Each way', 'Banker', 'Windfall']);
  const terms = termsOf(room.stage.content, preview(room, attack));
  expect(terms.map(({ name, chance }) => [name, chance])).toEqual([
    ['Each way', undefined],
    ['Windfall', expect.closeTo(tableIn(room).hit)],
  ]);
});

test('a clause that both sides hold has a chance for each', () => {
  const clauses = { party: ['Hot lead'], enemy: ['Hot lead', 'Counter-offer'] };
  const stage = new Stage({ ...levelOf(`.A${'.'.repeat(12)}=a`, { a: { health: 200 } }), clauses });
  const room = new Room(stage, startPitchedFight(stage, 1));
  const [own, theirs] = [false, true].map((side) =>
    termsOf(stage.content, preview(room, attack)).find(
      ({ name, isTheirs }) => name === 'Hot lead' && isTheirs === side,
    ),
  );
  expect(own.chance).toBeCloseTo(tableIn(room).hit);
  expect(theirs.chance).toBeLessThan(1 - tableIn(room).hit);
});

test('a clause with figures changes them, for the kinds that it names', () => {
  const content = contentWith({ clauses: { Brisk: { ap: 2, kinds: ['archer'] } } });
  const room = scene('.A.B....a', ['Brisk'], { B: { kind: 'archer' } }, content);
  expect(['A', 'B', 'a'].map((name) => room.unit(name).ap)).toEqual([10, 12, 10]);
});

test('the immune take nothing from it', () => {
  const room = scene('.A....a', ['Fire cover'], { a: { kind: 'firebrand' } });
  room.do({ type: 'end-turn' });
  room.do({ type: 'use', unit: 'a', ability: 'fire bottle', at: room.unit('A').at });
  room.do({ type: 'end-turn' });
  expect(room.unit('A')).toMatchObject({ health: 40, statuses: [] });
});

describe('a boss', () => {
  const HIDDEN = '.A...a\n######\n.b....';

  test('has a clause that holds for the whole side, and is known from out of sight', () => {
    const room = scene(HIDDEN, [], { b: { kind: 'actuary' } });
    expect(knowledgeOf(room.state, 'party').clauses).toEqual([{ name: 'Ceiling', side: 'enemy', boss: 'b' }]);
    expect(preview(room, attack).table.hit).toBe(0.55);
    room.do(attack);
    expect(room.happened('fired')[0].impact.hit).toBe(0.55);
  });

  test('takes it with them when they fall', () => {
    const room = scene('.A.a\n....\n....\n.b..', [], { a: { kind: 'usurer', health: 1, clause: 'Excess' } });
    const damageTo = (name) =>
      tableFor(room.stage, room.state, room.unit('A'), room.unit(name)).expectedDamage;
    expect(damageTo('b')).toBeLessThanOrEqual(1);
    room.do(attack);
    expect([room.happened('lapsed'), room.state.clauses]).toEqual([
      [{ type: 'lapsed', clause: 'Excess' }],
      [],
    ]);
    expect(damageTo('b')).toBeGreaterThan(15);
  });
});
