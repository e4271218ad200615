import { describe, expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/outline.ts';
import { followerRoute } from '../../src/rules/objectives/escort.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { playOut } from '../../src/simulator/simulate.ts';
import { Room, levelOf } from '../room.ts';
import { startGame } from '../start-game.ts';

/** The area of each is the map's east end, from `left`. */
function stageWith(drawing, objectives, units = {}) {
  const level = levelOf(drawing, units);
  const all = objectives.map(({ left = level.bounds.right - 3, ...objective }, n) => ({
    id: `#${n}`,
    name: '',
    optional: false,
    outline: rectangle({ ...level.bounds, left }),
    ...objective,
  }));
  return new Stage({ ...level, objectives: all });
}

function pitched(drawing, objectives, units) {
  const stage = stageWith(drawing, objectives, units);
  return new Room(stage, startPitchedFight(stage, 1));
}

function opened(drawing, objectives, units) {
  const stage = stageWith(drawing, objectives, units);
  return new Room(stage, startGame(stage, 1).state);
}

function passRounds(room, rounds) {
  for (let n = 0; n < 2 * rounds && room.state.phase === 'combat'; n++) room.do({ type: 'end-turn' });
}

const PAIR = `
  A.B.....
  ########
  a.......`;
const VILLAGER = { side: 'neutral', kind: 'villager' };

describe('goals', () => {
  test('reach needs everyone who stands, and wins with enemies left', () => {
    const room = pitched(PAIR, [{ goal: 'reach' }]);
    room.move('B', 7.5, 0.5);
    expect(room.state.phase).toBe('combat');
    room.move('A', 5.5, 0.5);
    passRounds(room, 1);
    expect(room.state.phase).toBe('won');
  });

  test('the enemy has a turn in which to reply to a reach, and one of them in the area puts it off', () => {
    const room = pitched('.....A..\n........\na.......', [{ goal: 'reach' }]);
    room.do({ type: 'end-turn' });
    expect(room.state.phase).toBe('combat');
    room.move('a', 6.5, 2.5);
    room.do({ type: 'end-turn' });
    expect(room.state.phase).toBe('combat');
    room.do({ type: 'end-turn' });
    room.move('a', 2.5, 2.5);
    room.do({ type: 'end-turn' });
    expect(room.state.phase).toBe('won');
  });

  test('unseen, a reach takes a turn of standing in it', () => {
    const room = opened(PAIR.replace('A.B.....', '.....A.B'), [{ goal: 'reach' }]);
    room.wait(2.9);
    expect(room.state.phase).toBe('exploring');
    room.wait(0.2);
    expect(room.state.phase).toBe('won');
  });

  describe('fetch', () => {
    const FETCH = [{ goal: 'fetch', wayOut: rectangle({ left: 0, top: 0, right: 2, bottom: 1 }) }];

    test('the thing must be taken, and its carrier brought out', () => {
      const room = pitched(PAIR, FETCH);
      passRounds(room, 1);
      room.move('B', 5.5, 0.5);
      expect([room.state.phase, room.state.objectives[0].carrier]).toEqual(['combat', 'B']);
      passRounds(room, 1);
      expect(room.state.phase).toBe('combat');
      room.move('B', 1.5, 0.5);
      passRounds(room, 1);
      expect(room.state.phase).toBe('won');
    });

    test('it is dropped where its carrier falls, and another can take it from there', () => {
      const room = pitched(PAIR, FETCH);
      room.move('B', 5.5, 0.5);
      room.move('B', 3.5, 0.5);
      room.edit('B', { health: 0 });
      passRounds(room, 1);
      expect(room.state.objectives[0]).toMatchObject({
        carrier: undefined,
        dropped: { x: 3.5 },
        status: 'open',
      });
      room.move('A', 2.8, 0.5);
      expect(room.state.objectives[0].carrier).toBe('A');
    });

    test('with no enemy left, taking it is enough', () => {
      const room = pitched(PAIR, FETCH).edit('a', { health: 0 });
      room.move('B', 5.5, 0.5);
      expect(room.state.phase).toBe('won');
    });
  });

  test('with an objective open, killing everyone is not a win', () => {
    const room = opened(PAIR, [{ goal: 'reach' }]).edit('a', { health: 0 });
    room.wait(1);
    expect(room.state.phase).toBe('exploring');
  });

  test('while exploring, followers crowd into the area after their leader', () => {
    const room = opened('DCBA........\n............', [{ goal: 'reach', left: 10 }]);
    room.move('A', 10.2, 0.5);
    room.wait(10);
    expect(room.state.phase).toBe('won');
  });

  test('hold counts whole rounds in the area, waits while it is contested, and starts again when left', () => {
    const room = pitched('...A..\n......\n..a...', [{ goal: 'hold', rounds: 3 }]);
    passRounds(room, 2);
    room.move('A', 2.5, 0.5);
    passRounds(room, 1);
    room.move('A', 4.5, 0.5);
    passRounds(room, 2);
    room.edit('a', { at: { x: 4.5, y: 2.5 } });
    passRounds(room, 2);
    expect(room.state.phase).toBe('combat');
    room.edit('a', { at: { x: 0.5, y: 2.5 } });
    passRounds(room, 1);
    expect(room.state.phase).toBe('won');
  });

  test.each(['party', 'enemy'])('survive takes its rounds exactly, when the %s goes first', (first) => {
    const stage = stageWith(PAIR, [{ goal: 'survive', rounds: 2 }]);
    const room = new Room(stage, startPitchedFight(stage, 1, first));
    for (let turn = 0; turn < 3; turn++) room.do({ type: 'end-turn' });
    expect(room.state.phase).toBe('combat');
    room.do({ type: 'end-turn' });
    expect(room.state.phase).toBe('won');
  });

  test('a limit is missed after its rounds, which are six seconds each while exploring', () => {
    const room = opened(PAIR, [{ goal: 'reach', within: 2 }]);
    room.wait(11.9);
    expect(room.state.phase).toBe('exploring');
    room.wait(0.2);
    expect(room.state.phase).toBe('lost');
  });

  test('protect fails with its unit, and alone leaves the map to be won by clearing it', () => {
    const play = (falls) => {
      const room = pitched('A.v.a', [{ goal: 'protect', unit: 'v' }], { v: VILLAGER });
      room.edit(falls, { health: 0 }).do({ type: 'end-turn' });
      return room.state.phase;
    };
    expect([play('v'), play('a')]).toEqual(['lost', 'won']);
  });

  test('defeat wins with the others standing, and an optional failure loses nothing', () => {
    const objectives = [
      { goal: 'defeat', unit: 'b' },
      { goal: 'protect', unit: 'v', optional: true },
    ];
    const room = pitched('A.v.ab', objectives, { v: VILLAGER });
    room.edit('v', { health: 0 }).do({ type: 'end-turn' });
    expect(room.state.phase).toBe('combat');
    room.edit('b', { health: 0 }).do({ type: 'end-turn' });
    expect(room.state.phase).toBe('won');
    expect(room.happened('objective').map(({ done }) => done)).toEqual([false, true]);
  });
});

test('reinforcements keep a siege going, and come after the enemy turn of their round', () => {
  const room = opened('A.......a', [{ goal: 'survive', rounds: 5 }], { a: { arrives: 2 } });
  expect([room.state.phase, room.unit('a')]).toEqual(['combat', undefined]);
  passRounds(room, 1);
  expect(room.unit('a')).toBeUndefined();
  passRounds(room, 1);
  expect([room.state.round, room.state.turn, room.unit('a').alert]).toEqual([3, 'party', true]);
});

describe('a neutral', () => {
  const escort = [{ goal: 'reach', unit: 'v' }];
  const led = { v: { ...VILLAGER, follows: true } };

  test('waits until it is fetched, and is then led to its area', () => {
    const room = opened('v.....A.......\n..............', escort, led);
    room.move('A', 12.5, 0.5);
    room.wait(5);
    expect(room.unit('v').at.x).toBe(0.5);
    room.move('A', 1.5, 0.5);
    room.wait(5);
    room.move('A', 11.5, 0.5);
    room.wait(8);
    expect(room.state.phase).toBe('won');
  });

  test('in a fight goes where the preview said, behind the member', () => {
    const room = pitched('vA...........a\n..............', escort, led);
    room.move('A', 5.5, 0.5);
    const shown = followerRoute(room.stage, knowledgeOf(room.state, 'party'), room.unit('v')).at(-1);
    room.do({ type: 'end-turn' });
    expect(room.unit('v').at).toEqual(shown);
    expect(shown.x).toBeCloseTo(4.6);
  });

  test('can be attacked only when the enemy is after it, and never by the party', () => {
    const attack = (objectives, hunter) => {
      const room = pitched('A....v..a', objectives, { v: VILLAGER, a: hunter });
      const byParty = room.refusal({ type: 'attack', unit: 'A', target: 'v' })?.reason;
      room.do({ type: 'end-turn' });
      return [byParty, room.refusal({ type: 'attack', unit: 'a', target: 'v' })?.reason];
    };
    expect(attack([], {})).toEqual(['no-target', 'no-target']);
    expect(attack([], { hunts: 'v' })).toEqual(['no-target', undefined]);
    expect(attack([{ goal: 'protect', unit: 'v' }], {})).toEqual(['no-target', undefined]);
  });
});

describe.each(['rookie', 'veteran'])('a %s', (level) => {
  const idle = () => ({ type: 'end-turn' });
  const play = (stage, side) =>
    playOut(stage, startPitchedFight(stage, 1), { party: idle, enemy: idle, [side]: aiPlayer(level) });
  const MAZE = `
    AB.....#............
    v......#....#.......
    ............#.......
    ####################
    a...................`;

  test.each([
    { goal: 'reach', within: 6 },
    { goal: 'hold', rounds: 3, within: 9 },
  ])('goes to the area to $goal it', (objective) => {
    expect(play(stageWith(MAZE, [objective], { v: VILLAGER }), 'party').phase).toBe('won');
  });

  test('fetches a prisoner and leads them out', () => {
    const units = { v: { ...VILLAGER, follows: true, at: { x: 9.5, y: 0.5 } } };
    const stage = stageWith(MAZE, [{ goal: 'reach', unit: 'v', within: 12 }], units);
    expect(play(stage, 'party').phase).toBe('won');
  });

  test('on the other side goes for the one whom it is set on, past a nearer target', () => {
    const units = { v: VILLAGER, a: { hunts: 'v' }, A: { health: 500 } };
    const stage = stageWith('......A...\n..........\nv........a', [{ goal: 'protect', unit: 'v' }], units);
    const { phase, units: after } = play(stage, 'enemy');
    expect([phase, after[0].health]).toEqual(['lost', 500]);
  });
});

test('a veteran shoots the one who must be defeated, and not the nearer guard', () => {
  const stage = stageWith('.....a..\nA.......\n.......b', [{ goal: 'defeat', unit: 'b' }]);
  const end = playOut(stage, startPitchedFight(stage, 1), {
    party: aiPlayer('veteran'),
    enemy: () => ({ type: 'end-turn' }),
  });
  expect([end.phase, end.units[1].health]).toEqual(['won', end.units[1].maxHealth]);
});

test('a veteran comes to contest an area that is being held', () => {
  const stage = stageWith(
    'a..........#....\n...........#...A\n................',
    [{ goal: 'hold', rounds: 4 }],
    {
      A: { health: 900 },
    },
  );
  const room = new Room(stage, startPitchedFight(stage, 1));
  while (room.state.phase === 'combat' && room.state.round <= 5)
    room.do(
      room.state.turn === 'party'
        ? { type: 'end-turn' }
        : aiPlayer('veteran')(stage, knowledgeOf(room.state, 'enemy')),
    );
  expect(room.state.phase).toBe('combat');
});
