// The game's own abilities, kinds and gear.
import { expect, test } from 'vitest';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { perksOpenTo } from '../../src/adventure/party/growth.ts';
import { previewOf } from '../../src/input/preview.ts';
import { oddsFor, tableFor } from '../../src/rules/actions/aiming.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { set } from '../ai/turn.ts';
import { rowsOf } from '../preview.ts';
import { fight, withAbilities } from '../room.ts';
import { attackAp } from '../../src/rules/actions/attack.ts';

const endTurn = { type: 'end-turn' };
const use = (ability, more, unit = 'A') => ({ type: 'use', unit, ability, ...more });
const at = (x, y = 0.5) => ({ at: { x, y } });
const scene = (drawing, abilities, units, kind) =>
  fight(drawing, { A: { kind: 'tester' }, ...units }, withAbilities(abilities, kind));
const odds = (room, from, to) => oddsFor(room.stage, room.state, room.unit(from), room.unit(to));

test('an ability cools down, and needs its sort of weapon', () => {
  const room = scene('.A.....a.', ['pin', 'volley']);
  expect(room.refusal(use('volley', at(7)))).toEqual({ reason: 'wrong-weapon' });
  room.do(use('pin', { target: 'a' }));
  const refusals = [1, 2, 3].map(() => {
    const refusal = room.refusal(use('pin', { target: 'a' }))?.reason;
    room.do(endTurn);
    room.do(endTurn);
    return refusal;
  });
  expect(refusals).toEqual(['cooling-down', 'cooling-down', undefined]);
});

test('the pinned shoot badly, move slowly and lose their overwatch', () => {
  const room = scene('.A..............a.', ['pin']).edit('a', { watching: true });
  const before = odds(room, 'a', 'A').hit;
  room.do(use('pin', { target: 'a' }));
  expect(room.unit('a')).toMatchObject({ watching: false, pace: 2.5 });
  expect(odds(room, 'a', 'A').hit).toBeLessThan(before / 2);
});

test('a line reaches everyone along it, nobody beside it, and nobody past a wall', () => {
  const room = scene('.A..a.=b.#c\n....d......', ['pierce'], { A: { kind: 'tester', skill: 100 } });
  room.do(use('pierce', at(4.5)));
  expect(['a', 'b', 'c', 'd'].map((name) => room.unit(name).health)).toEqual([20, 20, 40, 40]);
});

test('a prepared shot is spent on one attack', () => {
  const room = scene('.A.a.', ['fire arrow'], {}, { weapon: 'bow' });
  room.do(use('fire arrow'));
  expect(rowsOf(room, { type: 'attack', unit: 'A', target: 'a' })).toEqual([
    ['a', expect.stringMatching(/dmg later \(9\d%\)$/)],
  ]);
  room.do({ type: 'attack', unit: 'A', target: 'a' });
  expect([room.state.zones.map(({ name }) => name), room.unit('A').statuses]).toEqual([['fire'], []]);
});

test('a medkit stops bleeding', () => {
  const room = fight('.A.a.').edit('A', { health: 10, statuses: [{ name: 'bleeding', turns: 3 }] });
  room.do(use('medkit', { target: 'A' }));
  expect(room.unit('A').statuses).toEqual([]);
});

test('a switch changes two places', () => {
  const room = scene('.A..~..a.\n.........', ['switch']);
  room.do(use('switch', { target: 'a' }));
  expect([room.unit('A').at.x, room.unit('a').at.x]).toEqual([7.5, 1.5]);
});

function aimedAt(abilities = []) {
  const room = scene('.A.......a.\n...........\n...........', abilities, { a: { kind: 'marksman' } });
  room.do(endTurn);
  room.do(use('dead aim', at(1.5), 'a'));
  expect(room.unit('a').ap).toBe(0);
  room.do(endTurn);
  return room;
}

test('a wind-up is shown a turn ahead, and hits only those who stay', () => {
  const stays = aimedAt();
  const walk = (x, y) =>
    previewOf(stays.stage, knowledgeOf(stays.state, 'party'), { type: 'go', unit: 'A', to: { x, y } })
      .hazards;
  expect([walk(3.5, 0.5), walk(1.5, 2)]).toMatchObject([[{ name: 'dead aim' }], []]);
  stays.do(endTurn);
  const steps = aimedAt();
  steps.move('A', 1.5, 2);
  steps.do(endTurn);
  expect([stays.unit('A').health, steps.unit('A').health]).toEqual([10, 40]);
});

test.each([
  ['pin', { target: 'a' }],
  ['gust', at(9)],
  ['switch', { target: 'a' }],
])('%s interrupts a wind-up', (ability, aim) => {
  const room = aimedAt([ability]);
  room.do(use(ability, aim));
  room.do(endTurn);
  expect([room.happened('interrupted').length, room.unit('A').health]).toEqual([1, 40]);
});

test('a shield counts from the front, and not from behind or when its bearer is down', () => {
  const room = scene('.Aa...B.', ['shove'], { a: { kind: 'shieldman' } });
  set(room, 'a', { facing: { x: -1, y: 0 } });
  const damage = (from) =>
    tableFor(room.stage, room.state, room.unit(from), room.unit('a')).outcomes.find(
      ({ end, critical }) => end === 'target' && !critical,
    ).damage;
  expect([damage('A'), damage('B')]).toEqual([12, 24]);
  room.do(use('shove', { target: 'a' }));
  expect(damage('A')).toBe(24);
});

test('a beast knows where someone is behind a wall, and a gunhand does not', () => {
  const knows = ['beast', 'gunhand'].map((kind) => {
    const room = fight('.A......#..a', { a: { kind } });
    room.move('A', 4.5, 0.5);
    room.do(endTurn);
    return room.state.sightings.enemy[0].unit.at.x;
  });
  expect(knows).toEqual([4.5, 1.5]);
});

test('a head shot costs 2 AP more', () => {
  const room = fight('.A..a.b');
  room.do({ type: 'attack', unit: 'A', target: 'a', part: 'head' });
  expect(room.unit('A').ap).toBe(2);
});

test.each(['rifle', 'pistol'])('from a %s, each round is the best against some armour', (weapon) => {
  const best = [0, 2, 8].map((armour) => {
    const damage = (ammo) =>
      odds(fight('.A..a.', { A: { weapon, ammo }, a: { armour } }), 'A', 'a').expectedDamage;
    return ['ball', 'jacketed', 'hollow'].toSorted((a, b) => damage(b) - damage(a))[0];
  });
  expect(best).toEqual(['hollow', 'ball', 'jacketed']);
});

test('each hero starts with an ability, and has a choice of others that are its own', () => {
  for (const [kind, { side, abilities, charges }] of Object.entries(BASE_CONTENT.kinds)) {
    if (side !== 'party') continue;
    const own = perksOpenTo(BASE_CONTENT, fight('A.a', { A: { kind } }).unit('A')).filter(
      (perk) => BASE_CONTENT.perks[perk].kinds,
    );
    expect([kind, abilities.length > 1 || charges > 0, own.length >= 2]).toEqual([kind, true, true]);
  }
});

const PLACES = {
  pistol: { metres: 6, ap: 3 },
  rifle: { metres: 34, ap: 10 },
  bow: { metres: 16, ap: 4 },
  sword: { metres: 1, ap: 4 },
  staff: { metres: 10, ap: 4, armour: 12 },
  shotgun: { metres: 3, ap: 10 },
  maul: { metres: 1, ap: 10, armour: 12 },
};

test.each(Object.entries(PLACES))('the %s does the most damage at %j', (name, { metres, ap, armour = 0 }) => {
  const damage = (weapon) => {
    const room = fight(`.A${'.'.repeat(metres - 1)}a.`, { A: { weapon }, a: { armour } });
    const [shooter, target] = [room.unit('A'), room.unit('a')];
    const byAim = [0, 1, 2, 3].map((aim) => {
      const { expectedDamage = 0 } = oddsFor(room.stage, room.state, shooter, target, { aim });
      return expectedDamage * Math.floor(ap / attackAp(room.stage, shooter, { aim }));
    });
    return Math.max(...byAim);
  };
  expect(Object.keys(PLACES).toSorted((a, b) => damage(b) - damage(a))[0]).toBe(name);
});
