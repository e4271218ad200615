import { expect, test } from 'vitest';
import { tableFor } from '../../src/rules/actions/aiming.ts';
import { isFree } from '../../src/world/world.ts';
import { rowsOf } from '../preview.ts';
import { fight } from '../room.ts';

const FIELD = `
  ...............
  .A...........a.
  ...............`;
const attack = (more) => ({ type: 'attack', unit: 'A', target: 'a', ...more });
const table = (room, aim, from = 'A', to = 'a') =>
  tableFor(room.stage, room.state, room.unit(from), room.unit(to), aim);
const endTurn = { type: 'end-turn' };

/** The first seed's game in which the command ends as wanted. */
function until(make, command, wanted) {
  for (let seed = 0; seed < 200; seed++) {
    const room = make({ seed });
    room.do(command);
    if (wanted(room.happened('landed')[0].impact)) return room;
  }
  throw new Error('It never happened.');
}

test('a shot spends AP and a round, and the same seed gives the same game', () => {
  const [one, two] = [fight(FIELD), fight(FIELD)];
  for (const room of [one, two]) room.do(attack());
  expect([one.unit('A').ap, one.unit('A').weapon.loaded]).toEqual([4, 3]);
  expect(one.state).toEqual(two.state);
  expect(one.refusal(attack())).toEqual({ reason: 'not-enough-ap', need: 6, have: 4 });
});

test('an empty gun is refused, and reloading with another kind keeps the rounds taken out', () => {
  const room = fight(FIELD).edit('A', {
    weapon: { item: 'rifle', ammo: 'ball', loaded: 0 },
    bag: { ball: 3, hollow: 9 },
  });
  expect(room.refusal(attack()).reason).toBe('empty');
  room.do({ type: 'reload', unit: 'A' });
  room.do({ type: 'reload', unit: 'A', ammo: 'hollow' });
  expect(room.unit('A')).toMatchObject({
    ap: 6,
    weapon: { ammo: 'hollow', loaded: 4 },
    bag: { ball: 3, hollow: 5 },
  });
  expect(room.refusal({ type: 'reload', unit: 'A', ammo: 'jacketed' }).reason).toBe('no-ammo');
});

test('each AP of aiming, and crouching, raise the chance', () => {
  const room = fight(FIELD);
  const hits = [0, 1, 2, 3].map((aim) => table(room, { aim }).hit);
  expect(hits.map((hit) => +hit.toFixed(2))).toEqual([0.7, 0.8, 0.86, 0.92]);
  expect(table(room.edit('A', { stance: 'crouched' })).hit).toBeGreaterThan(0.76);
  room.do(attack({ aim: 3 }));
  expect(room.unit('A').ap).toBe(1);
});

test('a head shot is harder and always critical; a leg shot slows the next turn and takes 2 AP from it', () => {
  const head = table(fight(FIELD), { part: 'head' });
  expect(head.hit).toBeLessThan(0.25);
  expect(head.outcomes.filter(({ end }) => end === 'target')).toMatchObject([{ critical: true, damage: 48 }]);

  const room = until(
    (options) => fight(FIELD, {}, options),
    attack({ part: 'legs' }),
    ({ end }) => end === 'target',
  );
  room.do(endTurn);
  expect(room.unit('a')).toMatchObject({ ap: 8, pace: 1.6 });
  room.do(endTurn);
  room.do(endTurn);
  expect(room.unit('a').ap).toBe(10);
});

test('armour soaks: jacketed rounds are best against it, and hollow points without it', () => {
  const damage = (armour) =>
    ['ball', 'jacketed', 'hollow'].map(
      (ammo) => table(fight(FIELD, { A: { ammo } }).edit('a', { armour })).outcomes[0].damage,
    );
  expect(damage(0)).toEqual([24, 20, 29]);
  expect(damage(8)).toEqual([16, 18, 1]);
});

test('the last enemy to fall wins the game, and nothing more can be ordered', () => {
  const room = until(
    (options) => fight(FIELD, {}, options).edit('a', { health: 5 }),
    attack(),
    ({ end }) => end === 'target',
  );
  expect(room.events.map(({ type }) => type)).toEqual(['fired', 'landed', 'hurt', 'fell', 'ended']);
  expect([room.state.phase, room.refusal(endTurn).reason]).toEqual(['won', 'game-over']);
});

test('a medkit heals someone within reach, and revives the fallen', () => {
  const room = fight('.AB..C.....a.').edit('B', { health: 0, ap: 0 }).edit('C', { health: 5 });
  const heal = (unit, target) => ({ type: 'use', ability: 'medkit', unit, target });
  expect(
    [heal('A', 'C'), heal('A', 'A'), heal('B', 'B')].map((command) => room.refusal(command).reason),
  ).toEqual(['too-far', 'unhurt', 'fallen']);
  room.do(heal('A', 'B'));
  room.do(heal('C', 'C'));
  expect(['A', 'B', 'C'].map((name) => [room.unit(name).health, room.unit(name).ap])).toEqual([
    [40, 8],
    [14, 0],
    [25, 8],
  ]);
  expect(room.refusal(heal('C', 'C')).reason).toBe('no-ammo');
});

test('overwatch interrupts a move out of cover, once', () => {
  const room = fight(`
    ...............
    .A.........#...
    ...........#a..`);
  room.do({ type: 'overwatch', unit: 'A' });
  room.do(endTurn);
  room.move('a', 6, 0.5);
  expect(room.happened('fired')).toMatchObject([{ unit: 'A', reaction: true }]);
  expect(room.happened('fired')[0].impact.hit).toBeGreaterThanOrEqual(0.2);
  expect(room.unit('a').at.x).toBeGreaterThan(10);
  room.move('a', 8, 0.5);
  expect(room.happened('fired')).toHaveLength(1);
});

test('overwatch holds fire at a sliver, and answers when he pops up', () => {
  const room = fight('.A.........$a.', { a: { stance: 'crouched' } }, { first: 'party' });
  room.do({ type: 'overwatch', unit: 'A' });
  room.do(endTurn);
  room.move('a', 12.6, 0.5);
  expect(table(room).hit).toBeGreaterThan(0);
  expect(room.happened('fired')).toEqual([]);
  const reply = tableFor(room.stage, room.state, room.unit('a'), room.unit('A'));
  expect([reply.fired.name, reply.hit < reply.base / 2]).toEqual(['up', true]);
  room.do({ type: 'stance', unit: 'a', stance: 'standing' });
  expect(room.happened('fired')).toMatchObject([{ unit: 'A', reaction: true }]);
});

test("the enemy's overwatch answers an attack after it is made", () => {
  const room = fight(FIELD, { A: { weapon: 'pistol' } }, { first: 'enemy' });
  room.do({ type: 'overwatch', unit: 'a' });
  room.do(endTurn);
  room.do(attack());
  expect(room.happened('fired').map(({ unit }) => unit)).toEqual(['A', 'a']);
});

test('cover wears down and breaks, opening the line and the route; glass goes at once', () => {
  const room = fight('.A...&..a.').edit('a', { health: 1000 });
  const spot = { x: 5.5, y: 0.5 };
  expect(isFree(room.stage.world(room.state), spot)).toBe(false);
  while (room.happened('broke').length === 0) {
    room.edit('A', { ap: 10, weapon: { item: 'rifle', ammo: 'ball', loaded: 1 } }).do(attack());
  }
  expect(room.happened('landed').filter(({ impact }) => !impact.deflected)).toHaveLength(3);
  expect([table(room).hitList, isFree(room.stage.world(room.state), spot)]).toEqual([[], true]);

  const glazed = until(
    (options) => fight('.A...|..a.', {}, options),
    attack(),
    ({ end }) => end === 'target',
  );
  expect(glazed.happened('broke')).toMatchObject([{ name: 'glass' }]);
});

test('a blast does exactly what its preview says; walls shield fully and cover in part', () => {
  const room = fight(
    `
    ..........d.
    .........##.
    .A......a.$c
    .........b..`,
    { A: { kind: 'wizard' } },
  );
  const at = { x: 9.1, y: 2.5 };
  room.edit('c', { at: { x: 11.4, y: 2.5 } });
  const blast = { type: 'use', ability: 'blast', unit: 'A', at };
  const shown = rowsOf(room, blast).map(([name, words]) => [name, words.split(' ')[0]]);
  room.do(blast);
  const lost = (name) => 40 - room.unit(name).health;
  expect(shown).toEqual(['a', 'b', 'c'].map((name) => [name, String(lost(name))]));
  expect([lost('a'), lost('d'), room.unit('A').charges]).toEqual([23, 0, 2]);
  expect(lost('c')).toBeLessThan(6);
});

test('a ward is real cover for three enemy turns, and is not conjured on anyone', () => {
  const room = fight(FIELD, { A: { kind: 'wizard' } });
  const open = table(room, {}, 'a', 'A').hit;
  expect(room.refusal({ type: 'use', ability: 'ward', unit: 'A', at: { x: 1.7, y: 1.5 } }).reason).toBe(
    'occupied',
  );
  room.do({ type: 'use', ability: 'ward', unit: 'A', at: { x: 2.5, y: 1.5 } });
  const kept = [1, 2, 3, 4].map(() => {
    room.do(endTurn);
    const share = table(room, {}, 'a', 'A').hit / open;
    room.do(endTurn);
    return +share.toFixed(1);
  });
  expect(kept).toEqual([0.3, 0.3, 0.3, 1]);
});

test('a state survives JSON, dice included', () => {
  const [live, loaded] = [fight(FIELD), fight(FIELD)];
  live.move('A', 3, 1);
  loaded.state = JSON.parse(JSON.stringify(live.state));
  for (const room of [live, loaded]) room.do(attack());
  expect(loaded.state).toEqual(live.state);
});

test('a kind has the same kit on either side, so a map that is the same from both ends is even', () => {
  const kitOf = ({ sidearm, bag: { jacketed, hollow, medkit } }) => [sidearm?.item, jacketed, hollow, medkit];
  const { units } = fight('.AB......ba.', { B: { kind: 'gunhand' }, b: { kind: 'gunhand' } }).state;
  const [rifleman, gunhand] = [
    ['pistol', 8, 8, 1],
    [undefined, undefined, undefined, undefined],
  ];
  expect(units.map(kitOf)).toEqual([rifleman, gunhand, rifleman, gunhand]);
});
