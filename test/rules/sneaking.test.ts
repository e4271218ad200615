import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { previewOf } from '../../src/input/preview.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { lightingOf, seenFrom } from '../../src/rules/perception/light.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { playRounds } from '../ai/turn.ts';
import { levelOf, Room } from '../room.ts';
import { startGame } from '../start-game.ts';

const [EAST, SOUTH, WEST] = [0, 90, 180].map((facing) => ({ facing }));
const CROUCHED = { stance: 'crouched' };
const ARCHER = { weapon: 'bow', skill: 100 };
const endTurn = { type: 'end-turn' };

/** `lamps` and `alarms` are places. Their ids are their numbers. */
function scene(drawing, units, { darkness, lamps = [], alarms = [] } = {}) {
  const placed = ([x, y], n) => ({ id: String(n), at: { x, y } });
  const stage = new Stage({
    ...levelOf(drawing, units),
    darkness,
    lamps: lamps.map((at, n) => ({ ...placed(at, n), radius: 5, shapes: [], fixed: false })),
    alarms: alarms.map(placed),
  });
  return new Room(stage, startGame(stage, 2).state);
}

const shoot = (room, target, unit = 'A') =>
  room.edit(target, { health: 5 }).do({ type: 'attack', unit, target });
const takeDown = (target, unit = 'A') => ({ type: 'use', ability: 'takedown', unit, target });
const tasks = (room) => room.happened('suspicious').map(({ unit, task }) => `${unit} ${task}`);

describe('light', () => {
  const phaseAfter = (setting) => {
    const room = scene('.A........a.', { a: WEST }, setting);
    room.wait(5);
    return room.state.phase;
  };

  test('a guard who sees 9 m by day does not in the dark, unless a lamp shines on the place', () => {
    expect(phaseAfter({})).toBe('combat');
    expect(phaseAfter({ darkness: 0.7 })).toBe('exploring');
    expect(phaseAfter({ darkness: 0.7, lamps: [[3, 0.5]] })).toBe('combat');
    expect(phaseAfter({ darkness: 0.7, lamps: [[10, 0.5]] })).toBe('exploring');
  });

  test('a wall casts a shadow, and a fire gives light', () => {
    const { stage, state } = scene('.A#.........', {}, { darkness: 1, lamps: [[3.5, 0.5]] });
    const range = (x, zones = []) => seenFrom(lightingOf(stage, { ...state, zones }), { x, y: 0.5 });
    expect([range(1.5), range(5), range(11)].map(Math.round)).toEqual([3, 14, 3]);
    expect(range(11, [{ name: 'fire', at: { x: 9, y: 0.5 } }])).toBe(14);
  });

  test('a guard misses a lamp that is put out, comes to light it, and goes back', () => {
    const room = scene(
      '.A..........a.\n..............',
      { A: CROUCHED, a: EAST },
      { darkness: 1, lamps: [[2.5, 0.5]] },
    );
    room.do({ type: 'lamp', unit: 'A', lamp: '0', lit: false });
    room.wait(2);
    expect(tasks(room)).toEqual([]);
    room.edit('A', { at: { x: 0.5, y: 40 } }).edit('a', { facing: { x: -1, y: 0 } });
    room.wait(25);
    expect([tasks(room), room.state.unlit, room.unit('a').wary]).toEqual([['a lamp'], [], false]);
    expect(room.unit('a').at.x).toBeGreaterThan(11.8);
  });
});

describe('sounds', () => {
  test('footsteps are heard through a wall, unless crouched', () => {
    const heard = (A) => {
      const room = scene('A........\n#########\n....a....', { A, a: SOUTH });
      room.move('A', 8, 0.5);
      room.wait(2.5);
      return tasks(room);
    };
    expect([heard({}), heard(CROUCHED)]).toEqual([['a look'], []]);
  });

  test('a stone draws the nearest guard to it, and turns the next', () => {
    const room = scene('A#..........\n..........a.\n...........b', { a: EAST, b: EAST });
    room.edit('A', { at: { x: 0.5, y: 2.5 } });
    room.do({ type: 'use', ability: 'stone', unit: 'A', at: { x: 7, y: 0.5 } });
    room.edit('A', { at: { x: 0.5, y: 40 } });
    room.wait(0.9);
    expect(room.unit('b').facing.x).toBeLessThan(0);
    room.wait(3);
    expect(distance(room.unit('a').at, { x: 7, y: 0.5 })).toBeLessThan(0.7);
    expect(room.unit('b').at).toEqual({ x: 11.5, y: 2.5 });
  });

  test('a guard shuts a door that the party has left open', () => {
    const room = scene('.A+.......a\n..#########\n...........', { A: CROUCHED, a: WEST });
    room.do({ type: 'door', unit: 'A', door: 0, open: true });
    room.edit('A', { at: { x: 10.5, y: 2.5 } });
    room.wait(10);
    expect([tasks(room), room.state.terrain.openDoors]).toEqual([['a door'], []]);
  });
});

describe('bodies', () => {
  const CAMP = `
    A....................a..b......c
    ................................`;
  const guards = { A: ARCHER, a: EAST, b: EAST, c: EAST };

  test('a fall is heard, the body is found, and the search goes to where the shot came from', () => {
    const room = scene(CAMP, guards);
    shoot(room, 'a');
    room.wait(8);
    expect([room.state.alarm, room.unit('b').wary, room.unit('c').wary]).toEqual(['searching', true, true]);
    room.wait(20);
    expect(room.state.phase).toBe('combat');
  });

  test('with a bell, someone runs to ring it and everyone hears; with its rope cut, nobody does', () => {
    const after = (cut) => {
      const room = scene(
        `${CAMP}\n${'#'.repeat(32)}\nd${'.'.repeat(31)}`,
        { ...guards, d: EAST },
        { alarms: [[26, 1.5]] },
      );
      shoot(room, 'a');
      const { at } = room.unit('A');
      if (cut) room.edit('A', { at: { x: 25, y: 1.5 } }).do({ type: 'cut', unit: 'A', alarm: '0' });
      room.edit('A', { at: { x: at.x, y: 60 } }).wait(12);
      return [room.state.alarm, room.unit('d').wary];
    };
    expect([after(false), after(true)]).toEqual([
      ['rung', true],
      ['searching', false],
    ]);
  });

  test('a body that is dragged behind cover is not found', () => {
    const found = (drags) => {
      const room = scene('..=..........b\n....Aa........', { A: CROUCHED, a: EAST, b: EAST });
      room.do(takeDown('a'));
      if (drags) room.do({ type: 'drag', unit: 'A', target: 'a' });
      room.move('A', 1.5, 1.5);
      room.wait(3);
      room.move('A', 1.5, 0.3);
      room.wait(3);
      room.move('A', 0.4, 0.3);
      room.wait(3);
      room
        .edit('A', { at: { x: 0.5, y: 40 } })
        .edit('b', { facing: { x: -1, y: 0 } })
        .wait(0.3);
      return tasks(room);
    };
    expect([found(false), found(true)]).toEqual([['b body'], []]);
  });
});

describe('a takedown', () => {
  test('is certain from behind, spares its victim, and is not heard where a fall would be', () => {
    const room = scene('Aa....b', { A: CROUCHED, a: EAST, b: EAST });
    room.do(takeDown('a'));
    room.wait(3);
    expect([room.unit('a').broken, room.unit('a').health, tasks(room)]).toEqual(['knocked-out', 0, []]);
  });

  test('fails from the front, and on someone wary', () => {
    const room = scene('Aa', { A: CROUCHED, a: EAST });
    expect(room.edit('a', { facing: { x: -1, y: 0 } }).refusal(takeDown('a')).reason).toBe('not-behind');
    expect(room.edit('a', { facing: { x: 1, y: 0 }, wary: true }).refusal(takeDown('a')).reason).toBe(
      'on-guard',
    );
  });

  test('that is seen starts a fight a second later, unless the witness goes down too', () => {
    const phaseAfter = (both) => {
      const room = scene('Aa......bB', { a: SOUTH, b: SOUTH, A: CROUCHED, B: CROUCHED });
      room.edit('a', { facing: { x: 0.6, y: 0.8 } }).edit('b', { facing: { x: -1, y: 0 } });
      room.do(takeDown('a'));
      room.wait(0.5);
      if (both) room.do(takeDown('b', 'B'));
      room.wait(1);
      return room.state.phase;
    };
    expect([phaseAfter(false), phaseAfter(true)]).toEqual(['combat', 'won']);
  });
});

test('in a fight the runner is named a turn ahead, and the bell brings everyone', () => {
  const play = (stopped) => {
    const room = scene(`A.......a${'.'.repeat(30)}b`, { a: WEST, b: EAST }, { alarms: [[13, 0.5]] });
    expect([room.state.turn, room.unit('a').task.type]).toEqual(['party', 'ring']);
    if (stopped) room.edit('a', { health: 0 });
    room.do(endTurn);
    return [room.state.alarm, room.unit('b').alert];
  };
  expect([play(false), play(true)]).toEqual([
    ['rung', true],
    ['quiet', false],
  ]);
});

describe.each(['rookie', 'veteran'])('a %s with a sword', (ai) => {
  const FIELD = `a....A${'.'.repeat(54)}`;
  const chase = (each) => {
    const room = scene(FIELD, {
      a: { ...EAST, kind: 'rusher', weapon: 'sword', ai, fearless: true, health: 900 },
      A: { health: 900 },
    });
    room.edit('a', { sidearm: undefined }).edit('A', { at: { x: 30, y: 0.5 } });
    each(room);
    room.do(endTurn);
    playRounds(room, 3);
    return room;
  };

  test('chases no more than 20 m from the post, and the fight then ends', () => {
    const room = chase(() => {});
    expect(room.state.phase).toBe('exploring');
    expect(room.unit('a').at.x).toBeLessThanOrEqual(20.5);
  });

  test('comes all the way for someone who shoots from beyond that', () => {
    const room = chase((it) => it.do({ type: 'attack', unit: 'A', target: 'a' }));
    expect([room.state.phase, room.unit('a').at.x > 22]).toEqual(['combat', true]);
  });
});

test('the guards who are shown as witnesses of an act are exactly those who react to it', () => {
  const guard = fc.record({ x: fc.integer({ min: 6, max: 27 }), facing: fc.integer({ min: 0, max: 359 }) });
  const acts = [
    takeDown('a'),
    { type: 'use', ability: 'stone', unit: 'A', at: { x: 11, y: 0.5 } },
    { type: 'lamp', unit: 'A', lamp: '0', lit: false },
  ];
  let reacted = 0;
  const law = fc.property(fc.tuple(guard, guard, guard), fc.constantFrom(...acts), (others, act) => {
    const placed = others.map(({ x, facing }, n) => ['bcd'[n], { facing, at: { x: x / 2, y: 1.5 + n } }]);
    const room = scene(
      'Aa............\n.....#..b.....\n...$....c.....\n........d.....',
      { A: CROUCHED, a: EAST, ...Object.fromEntries(placed) },
      { darkness: 0.8, lamps: [[0.5, 1.5]] },
    );
    fc.pre(room.state.phase === 'exploring');
    const known = knowledgeOf(room.state, 'party');
    const { witnesses, forecast } = previewOf(room.stage, known, act);
    fc.pre(known.units.length === room.state.units.length);
    room.do(act);
    room.wait(forecast.results[0].later.state.tick / 20);
    const did = room.state.units.filter(
      ({ side, health, suspicion }) => side === 'enemy' && health > 0 && suspicion > 0,
    );
    expect(witnesses.map(({ name }) => name)).toEqual(did.map(({ name }) => name));
    reacted += did.length;
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
  expect(reacted).toBeGreaterThan(100);
});
