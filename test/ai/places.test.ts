// The AI uses what a place offers, and keeps out of its way.
import { describe, expect, test } from 'vitest';
import { isOnLine } from '../../src/rules/state/timetable.ts';
import { box } from '../level/maps.ts';
import { cart, DARK, endTurns, fightAt, lamp, lay, line, person, prop } from '../places.ts';
import { playTurn } from './turn.ts';

const ambush = (list, values) => fightAt(list, values, { first: 'enemy' });

describe.each(['rookie', 'veteran', 'elite'])('%s', (level) => {
  test.each([
    ['a gunhand on it', person('x', 10, 10, { kind: 'gunhand' })],
    ['a rusher who must cross it', person('x', 19, 10, { kind: 'rusher' })],
    ['a brute who must cross it', person('x', 17, 10, { kind: 'brute' })],
  ])('leaves the line clear before a train: %s', async (_, enemy) => {
    const room = await ambush([line({ round: 1 }), person('A', 1, 10), enemy]);
    playTurn(room, level);
    expect(isOnLine(room.stage.level.trains[0], room.unit('x').at)).toBe(false);
  });
});

test('a rookie walks up in the pitch dark, from where it would fire by day', async () => {
  const turnIn = async (values) => {
    const room = await ambush(
      [person('A', 1, 10), person('x', 18, 10, { kind: 'gunhand', skill: 40 })],
      values,
    );
    const [first] = playTurn(room, 'rookie');
    const chances = room.happened('fired').map(({ impact }) => impact.hit);
    return [first, chances.length > 0 && Math.min(...chances) >= 0.05];
  };
  expect([await turnIn({}), await turnIn(DARK)]).toEqual([
    ['attack A', true],
    ['move', true],
  ]);
});

test.each(['party', 'enemy'])('a rookie of the %s goes for whoever shares its area', async (first) => {
  const area = box('Objective', [4, 4, 8, 8], { goal: 'reach' });
  const pair = [person('A', 5, 5, { kind: 'blade' }), person('x', 8, 7, { kind: 'brute' })];
  const room = await fightAt([area, ...pair], {}, { first });
  expect(playTurn(room, 'rookie').slice(0, 2)).toEqual(['move', `attack ${first === 'party' ? 'x' : 'A'}`]);
});

describe.each(['veteran', 'elite'])('%s', (level) => {
  test('shoves someone in front of a train', async () => {
    const room = await ambush([
      line({ round: 1 }),
      person('A', 7.5, 10),
      person('x', 3, 8, { kind: 'brakeman' }),
    ]);
    playTurn(room, level);
    room.do({ type: 'end-turn' });
    expect(room.unit('A').health).toBe(0);
  });

  test('pushes a cart at two in its way', async () => {
    const room = await ambush([
      cart(5, 5),
      person('A', 10, 5),
      person('B', 12, 5),
      person('x', 3, 7, { kind: 'gunhand' }),
    ]);
    expect(playTurn(room, level)).toContain('push');
    expect(room.happened('hurt').filter(({ by }) => by === 'cart')).toHaveLength(2);
  });

  test('shoots the prop over two in cover', async () => {
    const cover = box('Cover', [12, 4.5, 0.6, 3], { material: 'sandbag' });
    const pair = [
      person('A', 13.2, 5.4, { stance: 'crouched' }),
      person('B', 13.2, 6.4, { stance: 'crouched' }),
    ];
    const room = await ambush([cover, prop(13.2, 4), ...pair, person('x', 4, 6, { kind: 'gunhand' })]);
    playTurn(room, level);
    expect(room.happened('burst').map(({ ability }) => ability)).toEqual(['roof fall']);
  });

  test('steps out of the lamplight in the pitch dark, as it has no cause to by day', async () => {
    const metresFromLamp = async (values) => {
      const room = await ambush(
        [
          box('Cover', [13.9, 9.5, 0.6, 1], { material: 'hedge' }),
          lamp(15, 10, 2.5),
          person('A', 3, 10),
          person('x', 15, 10, { kind: 'marksman' }),
        ],
        values,
      );
      playTurn(room, level);
      return Math.hypot(room.unit('x').at.x - 15, room.unit('x').at.y - 10);
    };
    expect([(await metresFromLamp(DARK)) > 1.75, (await metresFromLamp({})) > 1.75]).toEqual([true, false]);
  });

  test('moves along its cover when fire is about to be blown on to it', async () => {
    const metresGone = async (wind) => {
      const cover = box('Cover', [13.6, 9.5, 0.6, 3.5], { material: 'sandbag' });
      const room = await ambush([cover, person('A', 2, 10), person('x', 14.6, 10, { kind: 'marksman' })], {
        wind,
      });
      lay(room, 'fire', 14.6, 6.8);
      playTurn(room, level);
      const { x, y } = room.unit('x').at;
      endTurns(room, 2);
      expect(room.unit('x').health).toBe(room.unit('x').maxHealth);
      return Math.hypot(x - 14.6, y - 10);
    };
    expect(await metresGone('south')).toBeGreaterThan((await metresGone('north')) + 0.3);
  });

  test('puts dynamite on the ice under two who are out of its reach', async () => {
    const room = await ambush([
      box('Ice', [8, 3, 11, 14]),
      person('A', 17, 5),
      person('B', 17, 15),
      person('C', 18, 10),
      person('x', 1, 10, { kind: 'miner' }),
    ]);
    expect(playTurn(room, level)).toContain('dynamite');
    room.do({ type: 'end-turn' });
    room.do({ type: 'end-turn' });
    expect(room.happened('broke').map(({ name }) => name)).toEqual(['ice']);
  });
});
