// What a preview says of an order where two rules meet, and the words that follow it.
import { expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/outline.ts';
import { previewOf, spotChance } from '../../src/input/preview.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { lineFor } from '../../src/text/log.ts';
import { RISKY_SHOT_TEXT } from '../../src/text/preview.ts';
import { forecastOf, preview, rowsOf, witnessesOf } from '../preview.ts';
import { contentWith, explore, fight, levelOf, Room } from '../room.ts';
import { startGame } from '../start-game.ts';

const content = contentWith({
  abilities: { toss: { from: 'fire bottle', scatter: 0, item: null } },
  kinds: {
    tester: {
      weapon: 'rifle',
      ap: 20,
      abilities: ['toss', 'dead aim', 'shove', 'pierce'],
      kit: { dynamite: 2 },
    },
  },
});
const scene = (drawing, units) => fight(drawing, { A: { kind: 'tester' }, ...units }, { content });
const use = (ability, x, y = 0.5) => ({ type: 'use', unit: 'A', ability, at: { x, y } });
const place = (room, name, x) => {
  const zone = { ...placedZone(room.stage, name, { x, y: 0.5 }, 'party'), seenBy: ['party', 'enemy'] };
  room.state = { ...room.state, zones: [...room.state.zones, zone] };
  return room;
};

test('a bottle warns of the friend whom its keg will hurt, and says that it is later', () => {
  const room = scene('.A.....!.B....a');
  const shown = preview(room, use('toss', 6));
  expect(shown.atRisk).toEqual([{ name: 'B', chance: 1, later: true, reply: false }]);
  expect(RISKY_SHOT_TEXT.risk(shown.intent, shown.atRisk[0])).toBe('The toss will hurt B, unless they move.');
  room.do(use('toss', 6));
  for (let turn = 0; turn < 6; turn++) room.do({ type: 'end-turn' });
  expect(rowsOf(scene('.A.....!.B....a'), use('toss', 6))).toEqual([
    ['B', `${40 - room.unit('B').health} dmg later`],
    ['Powder keg', 'goes off later'],
  ]);
});

test('a shot from hiding counts the dice of what its kill sets off, as one in a fight does', () => {
  const drawing = 'A.......a.\n..........\n..........\n........b.';
  const units = { a: { facing: 0, health: 1 }, b: { facing: 0 } };
  const chanceToHurt = (start) => {
    const room = start(drawing, units).edit('A', { clauses: ['Pass it on'] });
    const command = { type: 'attack', unit: 'A', target: 'a' };
    const { results } = forecastOf(room.stage, knowledgeOf(room.state, 'party'), { unit: 'A', command });
    const share = (isIt) => results.filter(isIt).reduce((sum, { chance }) => sum + chance, 0);
    const isHurt =
      (name) =>
      ({ now }) =>
        now.events.some(({ event }) => event.type === 'hurt' && event.unit === name);
    expect(share(() => true)).toBeCloseTo(1, 9);
    return [room.state.phase, share(isHurt('b')) / share(isHurt('a'))];
  };
  const [, inFight] = chanceToHurt(fight);
  expect([inFight > 0.05, inFight < 0.95]).toEqual([true, true]);
  expect(chanceToHurt(explore)).toEqual(['exploring', expect.closeTo(inFight, 6)]);
});

test('a fire that will kill later counts the dice of what that kill sets off, and no other order does', () => {
  const room = scene('A.......a........\n.................\n................b', { a: { health: 1 } });
  room.edit('A', { clauses: ['Pass it on'], skill: 0 });
  room.state = { ...room.state, clauses: [{ name: 'Pass it on', side: 'party' }] };
  const order = { unit: 'A', command: use('toss', 8.5) };
  const { results } = forecastOf(room.stage, knowledgeOf(room.state, 'party'), order);
  const shots = results.map(({ chance, later }) => ({
    chance,
    ...later.events.find(({ event }) => event.type === 'landed').event,
  }));
  const hits = shots.filter(({ impact }) => impact.victim === 'b');
  const { hit } = shots[0].impact;
  expect([hit > 0.05, hit < 0.5]).toEqual([true, true]);
  expect(hits.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(hit, 6);
  room.do(order.command);
  expect(rowsOf(room, { type: 'stance', unit: 'A', stance: 'crouched' })).toEqual([]);
});

test('harm that was coming anyway is not laid to an order', () => {
  const room = place(scene('.A..a....\n.........\n.........\nB........'), 'dynamite', 0.5);
  expect(preview(room, { type: 'attack', unit: 'A', target: 'a' }).atRisk).toEqual([]);
});

test('a shove into fire counts the fire', () => {
  const room = place(scene('.Aa......'), 'fire', 5);
  expect(rowsOf(room, { type: 'use', unit: 'A', ability: 'shove', target: 'a' })).toEqual([
    ['a', expect.stringMatching(/^moved, knocked down, \d+ dmg later$/)],
  ]);
});

test('a fuse is forecast although no enemy is in sight', () => {
  const room = scene('.A....B..#a');
  expect(preview(room, use('dynamite', 6)).atRisk).toEqual([
    { name: 'B', chance: 1, later: true, reply: false },
  ]);
});

test('a walk is told of the keg that a fire is about to set off', () => {
  const room = place(scene('.A.......!.#a'), 'fire', 10.6);
  const { hazards, atRisk } = preview(room, { type: 'go', unit: 'A', to: { x: 7, y: 0.5 } });
  expect([hazards.map(({ name }) => name), atRisk.map(({ name }) => name)]).toEqual([['powder keg'], ['A']]);
});

test('a wind-up costs all that is left, and says that it ends the turn', () => {
  const room = scene('.A.....a');
  expect(preview(room, use('dead aim', 7)).steps).toMatchObject({ ap: 20, endsTurn: true });
  expect(rowsOf(room, use('dead aim', 7))).toEqual([['a', '30 dmg later']]);
});

test('of two guards who hear a stone, the nearer comes and the other listens', () => {
  const room = explore('A..............ab.', { a: { facing: 0 }, b: { facing: 0 } });
  expect(witnessesOf(room, use('stone', 12))).toEqual(['a would come to look', 'b would turn to listen']);
});

function night(drawing, lamp, units) {
  const lamps = [{ id: '1', at: { x: lamp, y: 0.5 }, radius: 3, fixed: false, shapes: [] }];
  const stage = new Stage({ ...levelOf(drawing, units, content), darkness: 0.8, lamps });
  return new Room(stage, startGame(stage, 1).state);
}

test('a lamp is shot out as often as the preview says', () => {
  const room = night(`.A${'.'.repeat(24)}`, 20);
  const shot = { type: 'fire-at', unit: 'A', at: { x: 20, y: 0.5 } };
  const { what, chance } = spotChance(previewOf(room.stage, knowledgeOf(room.state, 'party'), shot));
  const start = room.state;
  for (let n = 0; n < 200; n++) {
    room.state = { ...start, dice: room.state.dice };
    room.do(shot);
    room.wait(0.5);
  }
  expect([what, chance > 0.2, chance < 0.9]).toEqual(['lamp', true, true]);
  expect(Math.abs(room.happened('lamp').length - 200 * chance)).toBeLessThan(
    3 * Math.sqrt(200 * chance * (1 - chance)),
  );
});

test.each(['pierce', 'dynamite'])('a lamp goes out under %s too', (ability) => {
  const room = night('.A........', 8, { A: { kind: 'tester' } });
  room.do(use(ability, 8));
  room.wait(4);
  expect(room.state.unlit).toEqual(['1']);
});

test('the log says that a shot struck a keg exactly when it sets the keg off', () => {
  const room = scene(`.A${'.'.repeat(24)}!.#a`);
  const [start, lines] = [room.state, new Set()];
  for (let n = 0; n < 200; n++) {
    room.state = { ...start, dice: room.state.dice };
    const events = room.do({ type: 'fire-at', unit: 'A', at: { x: 26.5, y: 0.5 } });
    const log = knownTo('party', { state: room.state, events })
      .events.map((known) => lineFor(content, known)?.text)
      .join(' ');
    lines.add([/struck the keg/.test(log), /goes off/.test(log)].join());
  }
  expect([...lines].sort((a, b) => a.localeCompare(b))).toEqual(['false,false', 'true,true']);
});

test('a keg that goes off out of sight is known to be gone', () => {
  const room = place(scene('.A..#...!...a'), 'dynamite', 7);
  for (let turn = 0; turn < 2; turn++) room.do({ type: 'end-turn' });
  expect(room.state.terrain.broken).toHaveLength(1);
  expect(knowledgeOf(room.state, 'party').terrain.broken).toEqual(room.state.terrain.broken);
});

test('the card of a shot at a keg counts the bullet that goes on through it', () => {
  const room = scene('.A.....!a', { a: { stance: 'crouched', health: 200 } });
  const shot = { type: 'fire-at', unit: 'A', at: { x: 7.5, y: 0.5 } };
  const shown = rowsOf(room, shot).flatMap(([name, words]) =>
    name === 'a' ? words.match(/^(\d+)-?(\d*)/).slice(1) : [],
  );
  const start = room.state;
  const lost = Array.from({ length: 100 }, () => {
    room.state = { ...start, dice: room.state.dice };
    room.do(shot);
    return 200 - room.unit('a').health;
  });
  expect(room.happened('hurt').some(({ by }) => by === undefined)).toBe(true);
  expect(Math.max(...shown.map(Number))).toBeGreaterThanOrEqual(Math.max(...lost));
});

test('a forecast has followers go back into file once an objective to reach is met', () => {
  const objectives = [
    {
      id: '1',
      name: '',
      goal: 'reach',
      optional: true,
      outline: rectangle({ left: 4, top: 0, right: 9, bottom: 1 }),
    },
  ];
  const stage = new Stage({ ...levelOf('BA'.padEnd(20, '.')), objectives });
  const room = new Room(stage, startGame(stage, 1).state);
  const [{ later }] = forecastOf(stage, knowledgeOf(room.state, 'party'), {
    unit: 'A',
    walk: room.moveCommand('A', 18, 0.5).route,
  }).results;
  room.move('A', 18, 0.5);
  room.wait(10);
  expect([later.state.units[1].at, room.unit('B').at.x > 15]).toEqual([room.unit('B').at, true]);
});
