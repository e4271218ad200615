import { expect, test } from 'vitest';
import { Playback } from '../../src/game/playback.ts';
import { posesOf } from '../../src/game/poses.ts';
import { Camera } from '../../src/input/camera.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { Ear } from '../../src/view/sound/ear.ts';
import { fight } from '../room.ts';

/** Shows what the room has done since `before`, and gives all that is heard. */
function listen(room, before, events, { speed = 1, skip = false } = {}) {
  const session = { stage: room.stage, playback: new Playback(knowledgeOf(before, 'party')), speed };
  const ear = new Ear(session, Object.assign(new Camera(), { centre: { x: 5, y: 0.5 } }));
  session.playback.listen((playing) => ear.witness(playing));
  const known = knownTo('party', { state: room.state, events });
  session.playback.add(known.events, known.state);
  if (skip) session.playback.skip();
  const heard = [];
  for (let frame = 0; frame < 300; frame++) {
    session.playback.advance(16 * speed);
    Object.assign(session, { shown: session.playback.shown, poses: posesOf(session.playback) });
    heard.push(...ear.hear());
  }
  return heard;
}

const names = (heard) => heard.map(([name]) => name);

function killingShot(options) {
  const room = fight('A........b', { A: { skill: 100 } }).edit('b', { health: 1 });
  return listen(room, room.state, room.do({ type: 'attack', unit: 'A', target: 'b' }), options);
}

test('a shot is heard from the shooter, and then the wound from the victim', () => {
  const heard = killingShot();
  expect(names(heard)).toEqual(['crack', 'hurt', 'fall', 'victory']);
  expect(heard[0][1].pan).toBeLessThan(-0.2);
  expect(heard[1][1].pan).toBeGreaterThan(0.2);
});

test.each([{ skip: true }, { speed: 50 }])('with %o only the outcome is heard', (options) => {
  expect(names(killingShot(options))).toEqual(['victory']);
});

test('someone in sight is heard walking and crouching, and someone hidden is not', () => {
  const heardOf = (drawing) => {
    const room = fight(drawing, {}, { first: 'enemy' });
    const before = room.state;
    const events = [
      ...room.move('b', 8.5, 0.5),
      ...room.do({ type: 'stance', unit: 'b', stance: 'crouched' }),
    ];
    return new Set(names(listen(room, before, events)));
  };
  expect(heardOf('A....b....')).toEqual(new Set(['step', 'shift']));
  expect(heardOf('A.#..b....')).toEqual(new Set());
});

test('a blast from a hidden caster is heard only where it lands', () => {
  const room = fight(
    `A..#....
     ...#..b.
     ........
     ........
     ........`,
    { b: { kind: 'wizard' } },
    { first: 'enemy' },
  );
  const heard = listen(
    room,
    room.state,
    room.do({ type: 'use', ability: 'blast', unit: 'b', at: { x: 2.5, y: 4.5 } }),
  );
  expect(names(heard)).toEqual(['boom']);
});

test('what is far from the view is quieter', () => {
  const room = fight('....A......................B..c');
  const crouch = (unit) => room.do({ type: 'stance', unit, stance: 'crouched' });
  const [[, near], [, far]] = listen(room, room.state, [...crouch('A'), ...crouch('B')]);
  expect(near.gain).toBe(1);
  expect(far.gain).toBeLessThan(0.5);
});
