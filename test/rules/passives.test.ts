// Passives, `to`, free attacks and abilities that roll, each from a small pack.
import { describe, expect, test } from 'vitest';
import { mergePack } from '../../src/content/merge.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { MOST_FREE_ATTACKS } from '../../src/rules/passives/reactions.ts';
import { preview, rowsOf } from '../preview.ts';
import { contentWith, explore, fight } from '../room.ts';

const attack = { type: 'attack', unit: 'A', target: 'a' };
const endTurn = { type: 'end-turn' };
const SURE = { modifiers: [{ chance: 1 }] };
const HOPELESS = { modifiers: [{ chance: -1 }] };

/** A has all the pack's abilities, unless `theirs` gives them to the enemy. */
function scene(drawing, abilities, { kind = SURE, theirs = false, units = {} } = {}) {
  const names = Object.keys(abilities);
  const content = contentWith({
    abilities,
    kinds: {
      ours: { weapon: 'pistol', kit: { dynamite: 1 }, abilities: theirs ? [] : names, ...kind },
      theirs: { weapon: 'pistol', abilities: theirs ? names : [], ...SURE },
    },
  });
  const kinds = Object.fromEntries(
    drawing.match(/[a-z]/gi).map((name) => [name, { kind: name < 'a' ? 'ours' : 'theirs', ...units[name] }]),
  );
  return fight(drawing, kinds, { content });
}

const mend = (on, more) => ({ mend: { on, effects: [{ type: 'heal', health: 5, to: 'user' }], ...more } });

describe('triggers', () => {
  test.each([
    ['hit', SURE, 15],
    ['hit', HOPELESS, 10],
    ['miss', SURE, 10],
    ['miss', HOPELESS, 15],
    ['attack', SURE, 15],
    ['attack', HOPELESS, 15],
    ['kill', SURE, 10],
  ])('on: %s, case %#', (on, kind, health) => {
    const room = scene('.A...a.', mend(on), { kind }).edit('A', { health: 10 });
    room.do(attack);
    expect(room.unit('A').health).toBe(health);
  });

  test('on: turn fires as the fight opens, and as each of its own turns begins', () => {
    const room = scene('.A...a.', { ache: { on: 'turn', effects: [{ type: 'harm', damage: 2 }] } });
    const healths = [room.unit('A').health, ...[1, 2].map(() => (room.do(endTurn), room.unit('A').health))];
    expect(healths).toEqual([38, 38, 36]);
  });

  test.each([
    ['a shot', '.A...a..b', 1, [attack]],
    [
      'dynamite',
      '.A.....a.......b',
      1,
      [{ type: 'use', unit: 'A', ability: 'dynamite', at: { x: 7.5, y: 0.5 } }, endTurn, endTurn],
    ],
    ['a keg', '.A....!a......b', 1, [{ type: 'fire-at', unit: 'A', at: { x: 6.5, y: 0.5 }, aim: 3 }]],
    ['bleeding', '.A...a..b', 2, [{ type: 'use', unit: 'A', ability: 'cut', target: 'a' }, endTurn]],
  ])('a kill by %s counts', (_, drawing, health, commands) => {
    const cut = { aim: 'unit', effects: [{ type: 'status', status: 'bleeding' }] };
    const room = scene(drawing, { ...mend('kill'), cut })
      .edit('A', { health: 10 })
      .edit('a', { health });
    for (const command of commands) room.do(command);
    expect([room.unit('a').health, room.unit('A').health]).toEqual([0, 15]);
  });

  test('killing a friend is no kill', () => {
    const smite = { aim: 'unit', effects: [{ type: 'harm', damage: 99 }] };
    const room = scene('.A.B...a', { ...mend('kill'), smite }).edit('A', { health: 10 });
    room.do({ type: 'use', unit: 'A', ability: 'smite', target: 'B' });
    expect([room.unit('B').health, room.unit('A').health]).toEqual([0, 10]);
  });

  const thorns = { thorns: { on: 'hurt', effects: [{ type: 'harm', damage: 4 }] } };

  test('on: hurt falls on whoever did it, and the card warns without asking', () => {
    const room = scene('.A...a.', thorns, { theirs: true });
    expect(preview(room, attack).atRisk).toEqual([
      { name: 'A', chance: expect.closeTo(0.97), later: false, reply: true },
    ]);
    room.do(attack);
    expect(room.unit('A').health).toBe(36);
  });

  test('but not through a wall', () => {
    const room = scene('A......a\n.#######\n........', thorns, { theirs: true });
    room.do({ type: 'use', unit: 'A', ability: 'dynamite', at: { x: 7, y: 0.5 } });
    room.move('A', 3.5, 2.5);
    room.do(endTurn);
    room.do(endTurn);
    expect([room.unit('a').health < 40, room.unit('A').health]).toEqual([true, 40]);
  });

  test('a bomber goes off on falling', () => {
    const room = fight('.A.......ab', { A: { skill: 100 }, a: { kind: 'bomber', health: 1 } });
    room.do({ ...attack, aim: 3 });
    expect(room.unit('b').health).toBe(25);
  });
});

describe('conditions', () => {
  test.each([
    [{ within: 4 }, true],
    [{ beyond: 4 }, false],
    [{ over: '90%' }, true],
    [{ under: '90%' }, false],
    [{ flanked: true }, false],
    [{ user: { weapons: ['pistol'], health: 'low', stance: 'standing', alone: true } }, true],
    [{ user: { weapons: ['blow'] } }, false],
    [{ other: { health: 'full' } }, true],
    [{ other: { status: 'burning' } }, false],
    [{ other: { unaware: true } }, false],
  ])('%j', (conditions, fires) => {
    const room = scene('.A...a.', mend('hit', { if: conditions })).edit('A', { health: 10 });
    room.do(attack);
    expect(room.unit('A').health).toBe(fires ? 15 : 10);
  });

  test.each([
    [{ abilities: { x: { if: { within: 3 }, effects: [{ type: 'attack' }] } } }, /"if" needs "on"/],
    [
      { abilities: { x: { on: 'turn', if: { under: 0.3 }, effects: [{ type: 'attack' }] } } },
      /cannot ask for "under"/,
    ],
    [{ clauses: { x: { modifiers: [{ if: { critical: true } }] } } }, /before the roll/],
    [
      { clauses: { x: { modifiers: [{ if: { other: { status: 'burnign' } }, rolls: 2 }] } } },
      /Did you mean "burning"/,
    ],
    [{ clauses: { x: { modifiers: [{ if: { within: 4 } }] } } }, /changes nothing/],
    [{ clauses: { x: { modifiers: [{ if: { within: 4, beyond: 10 }, rolls: 2 }] } } }, /never holds/],
    [{ kinds: { x: { weapon: 'rifle', clause: 'Ceilng' } } }, /Did you mean "ceiling"/],
  ])('one that cannot work is refused, case %#', (pack, message) => {
    expect(mergePack(BASE_CONTENT, pack).errors.map(({ cause }) => cause)).toEqual([
      expect.stringMatching(message),
    ]);
  });
});

describe('to', () => {
  const drain = {
    aim: 'unit',
    effects: [
      { type: 'harm', damage: 8 },
      { type: 'heal', health: 8, to: 'user' },
    ],
  };
  const use = { type: 'use', unit: 'A', ability: 'drain', target: 'a' };

  test('a life drain is a record, and the card has both halves', () => {
    const room = scene('.A...a.', { drain }).edit('A', { health: 10 });
    expect(rowsOf(room, use)).toEqual([
      ['A', '+8 health'],
      ['a', '8 dmg'],
    ]);
    room.do(use);
    expect([room.unit('A').health, room.unit('a').health]).toEqual([18, 32]);
  });

  test('one that can miss heals only when it hits', () => {
    const room = scene('.A.......a.', { drain: { ...drain, spread: 0.05 } }).edit('A', { health: 10 });
    const ways = preview(room, use).forecast.results.map(({ now }) =>
      now.state.units.map(({ health }) => health),
    );
    expect(ways.toSorted((x, y) => x[0] - y[0])).toEqual([
      [10, 40],
      [18, 32],
    ]);
  });

  test('the nearest is another opponent, and not one behind a wall', () => {
    const arc = { on: 'hit', range: 5, effects: [{ type: 'harm', damage: 7, to: 'nearest' }] };
    const room = scene('.A...a...c\n.....#....\n....#b#...', { arc });
    room.do(attack);
    expect(['b', 'c'].map((name) => room.unit(name).health)).toEqual([40, 33]);
  });
});

describe('chains end', () => {
  const again = (name) => [name, { on: 'attack', effects: [{ type: 'attack' }] }];

  test('a passive does not set itself off again', () => {
    const room = scene('.A...a.', Object.fromEntries([again('x')]), { units: { a: { health: 999 } } });
    room.do(attack);
    expect([room.happened('fired').length, room.unit('A').weapon.loaded, room.unit('A').ap]).toEqual([
      2, 5, 7,
    ]);
  });

  test('nor does it outside a fight, where shots take time to land', () => {
    const kinds = { ours: { weapon: 'bow', abilities: ['x'] } };
    const content = contentWith({ abilities: Object.fromEntries([again('x')]), kinds });
    const room = explore(
      '.A..~~..a',
      { A: { kind: 'ours' }, a: { weapon: 'fists', health: 999, facing: 0 } },
      { content },
    );
    room.do(attack);
    room.wait(5);
    expect(room.happened('fired')).toHaveLength(2);
  });

  test('a chain has room for only so many free attacks', () => {
    const room = scene('.A...a.', Object.fromEntries(['u', 'v', 'w', 'x', 'y', 'z'].map(again)), {
      units: { a: { health: 999 } },
    });
    room.do(attack);
    expect(room.happened('fired')).toHaveLength(1 + MOST_FREE_ATTACKS);
  });

  test('AP that comes back does not make a turn endless', () => {
    const refund = { on: 'attack', effects: [{ type: 'restore', ap: 40, to: 'user' }] };
    const room = scene('.Aa', { refund }, { kind: { weapon: 'fists' }, units: { a: { health: 999 } } });
    let blows = 0;
    for (; blows < 50 && !room.refusal(attack); blows++) room.do(attack);
    expect(blows).toBe(13);
  });
});

test('a free attack strikes nobody but its target', () => {
  const snap = { aim: 'unit', range: 20, effects: [{ type: 'attack' }] };
  const room = scene('.A....B.....a.C', { snap }, { kind: {} });
  const { atRisk, forecast } = preview(room, { type: 'use', unit: 'A', ability: 'snap', target: 'a' });
  expect([atRisk, forecast.results.length]).toEqual([[], 3]);
});

test('an ability with a spread hits each person as often as the card says', () => {
  const spray = { aim: 'line', range: 20, spread: 0.04, effects: [{ type: 'harm', damage: 1 }] };
  const room = scene('.A...a......b', { spray });
  const use = { type: 'use', unit: 'A', ability: 'spray', at: { x: 9, y: 0.5 } };
  const shown = rowsOf(room, use).map(([, words]) => Number(/(\d+)%/.exec(words)[1]));
  const start = room.state;
  for (let n = 0; n < 600; n++) {
    room.state = { ...start, dice: room.state.dice };
    room.do(use);
  }
  const hits = ['a', 'b'].map((name) => room.happened('hurt').filter(({ unit }) => unit === name).length / 6);
  expect(shown[0]).toBeGreaterThan(shown[1] + 20);
  for (const n of [0, 1]) expect(Math.abs(hits[n] - shown[n])).toBeLessThan(6);
});

test('a blast can miss outright from afar, and not from close by', () => {
  const chanceAt = (x) => {
    const field = `${'.'.repeat(x + 7)}\n`.repeat(4);
    const room = fight(
      `${field}.A${'.'.repeat(x - 2)}a......\n${field}`,
      { A: { kind: 'wizard' } },
      { content: BASE_CONTENT },
    );
    const { results } = preview(room, {
      type: 'use',
      unit: 'A',
      ability: 'blast',
      at: room.unit('a').at,
    }).forecast;
    return results
      .filter(({ now }) => now.state.units[1].health < 40)
      .reduce((sum, { chance }) => sum + chance, 0);
  };
  expect([chanceAt(6), chanceAt(14)]).toEqual([expect.closeTo(1), expect.closeTo(0.4)]);
});

test('a shove into a wall hurts, and one into the open does not', () => {
  const healthAfter = (drawing) => {
    const room = fight(drawing, { A: { kind: 'blade' } });
    room.do({ type: 'use', unit: 'A', ability: 'shove', target: 'a' });
    return room.unit('a').health;
  };
  expect(['.Aa.#', '.Aa....'].map(healthAfter)).toEqual([32, 40]);
});
