import { describe, expect, test } from 'vitest';
import { callOn } from '../../src/game/calls.ts';
import { posesOf } from '../../src/game/poses.ts';
import { isShared } from '../../src/game/timeline.ts';
import { distance } from '../../src/geometry/point.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { seedDice } from '../../src/rules/state/dice.ts';
import { fight } from '../room.ts';
import { enemyTurns, playbackOf, secondsToShow } from './enemy-turns.ts';

/** Gives each step's command in turn, and then how each event is shown. */
function shown(room, ...steps) {
  const from = knowledgeOf(room.state, 'party');
  const commands = steps.map((step) => knownTo('party', { events: step(room), state: room.state }));
  const all = [];
  playbackOf({ from, commands }, (playing) => all.push(playing)).skip();
  const of = (type, unit) =>
    all.filter(({ recorded: { event } }) => event.type === type && (!unit || event.unit === unit));
  return { all, of };
}

const ENEMY_FIRST = { first: 'enemy' };
const TOUGH = { A: { health: 900 } };
const shoot =
  (unit, target = 'A') =>
  (room) =>
    room.do({ type: 'attack', unit, target });

test('enemies who do not depend on each other move together, and their shots land one by one', () => {
  const { of } = shown(
    fight('A.........b\n...........\n..........c', TOUGH, ENEMY_FIRST),
    (room) => room.move('b', 7.5, 0.5),
    shoot('b'),
    (room) => room.move('c', 7.5, 2.5),
    shoot('c'),
  );
  expect(of('moved', 'c')[0].start).toBe(of('moved', 'b')[0].start);
  expect(of('fired', 'c')[0].start).toBeGreaterThanOrEqual(of('moved', 'c')[0].end);
  expect(of('landed', 'c')[0].start - of('landed', 'b')[0].start).toBeGreaterThanOrEqual(330);
});

test("nobody walks on to another's place before they have left it", () => {
  const { of } = shown(
    fight('A.........b\n...........\n..........c', TOUGH, ENEMY_FIRST),
    shoot('b'),
    (room) => room.move('b', 7.5, 0.5),
    (room) => room.move('c', 10.5, 0.5),
  );
  expect(of('moved', 'b')[0].start).toBeGreaterThan(0);
  expect(of('moved', 'c')[0].start).toBe(of('moved', 'b')[0].start);
});

test('a blast hurts everyone at once, and each knows what it came from', () => {
  const room = fight('A......b.\n........c\n.......d.', { A: { kind: 'wizard' } });
  const { of } = shown(room, () =>
    room.do({ type: 'use', unit: 'A', ability: 'blast', at: { x: 7.5, y: 1.5 } }),
  );
  expect(of('hurt').length).toBe(3);
  expect(new Set(of('hurt').map(({ start, cause }) => `${start} ${cause.ability}`))).toEqual(
    new Set([`${of('used')[0].end} blast`]),
  );
});

test('only the kill that ends a fight is slowed and shown close, and its killer calls out', () => {
  const room = fight('A..b\n...c', { A: { skill: 100, weapon: 'pistol' } })
    .edit('b', { health: 1 })
    .edit('c', { health: 1 });
  const { of } = shown(room, shoot('A', 'b'), shoot('A', 'c'));
  expect(of('fell').map(({ closeUp, rate }) => [closeUp, rate < 1])).toEqual([
    [undefined, false],
    [room.unit('c').at, true],
  ]);
  expect(of('fired').map(({ closeUp }) => closeUp !== undefined)).toEqual([false, true]);
  expect(callOn(room.stage.content, of('fell')[1])).toMatchObject({ unit: { name: 'A' }, occasion: 'kill' });
});

describe('in fights against eight', () => {
  const FIELD = `
    ............a..b..
    .A..$......=....c.
    ....$.......d.....
    .B.......=....e...
    ....$.............
    .C..$.......f.=.g.
    ...............h..`;
  const kinds = ['gunhand', 'rusher', 'bomber', 'captain', 'gunhand', 'beast', 'shieldman', 'firebrand'];
  const units = {
    ...Object.fromEntries(kinds.map((kind, n) => ['abcdefgh'[n], { kind, ammo: undefined }])),
    ...Object.fromEntries(['A', 'B', 'C'].map((name) => [name, { health: 100 }])),
  };
  const turns = [1, 2, 3].flatMap((seed) => {
    const { stage, state } = fight(FIELD, units);
    return enemyTurns(stage, { ...state, dice: seedDice(seed) }, () => ({ type: 'end-turn' }));
  });

  test('a turn with all of them in sight takes at most six seconds', () => {
    const full = turns.filter(
      ({ inSight, commands }) => inSight === 8 && commands.at(-1).state.phase === 'combat',
    );
    expect(full.length).toBeGreaterThan(2);
    for (const turn of full) expect(secondsToShow(turn)).toBeLessThanOrEqual(6);
  });

  test("every event is shown once, each unit's in their order, and so is all that changes more than one unit", () => {
    for (const turn of turns) {
      const [happened, started] = [turn.commands.flatMap(({ events }) => events), []];
      const playback = playbackOf(turn, ({ recorded }) => started.push(recorded));
      playback.skip();
      const orderOf = (counts) =>
        started.filter(({ event }) => counts(event)).map((one) => happened.indexOf(one));
      const orders = [
        isShared,
        ...turn.from.units.map(
          ({ name }) =>
            (event) =>
              event.unit === name && !isShared(event),
        ),
      ].map(orderOf);
      expect(new Set(started)).toEqual(new Set(happened));
      expect(started.length).toBe(happened.length);
      for (const order of orders) expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect(playback.shown).toBe(turn.commands.at(-1).state);
    }
  });

  test('nobody jumps across the screen, and no health is lost before its wound is shown', () => {
    for (const turn of turns) {
      const health = new Map(turn.from.units.map((unit) => [unit.name, unit.health]));
      const playback = playbackOf(turn, ({ recorded: { event, state } }) => {
        if (['hurt', 'healed', 'fell'].includes(event.type))
          health.set(event.unit, state.units.find(({ name }) => name === event.unit)?.health);
      });
      for (let last = []; playback.busy; playback.advance(10)) {
        const poses = posesOf(playback);
        // Someone who has crossed hidden ground is sighted on the far side of it.
        const sighted = playback.running.flatMap(({ recorded: { event } }) =>
          event.type === 'sighted' ? event.unit : [],
        );
        const jumps = poses
          .filter(({ unit }) => !sighted.includes(unit.name))
          .filter(
            ({ unit, at }) => distance(at, last.find((pose) => pose.unit.name === unit.name)?.at ?? at) > 1.5,
          );
        const early = poses.filter(({ unit }) => unit.health !== (health.get(unit.name) ?? unit.health));
        expect([...jumps, ...early].map(({ unit }) => unit.name)).toEqual([]);
        last = poses;
      }
    }
  });
});
