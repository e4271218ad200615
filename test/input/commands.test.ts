import { expect, test } from 'vitest';
import { previewOf } from '../../src/input/preview.ts';
import { play } from './play.ts';

const FIELD = '.A..........a.\n.B............';
const go = (x, y = 0.5) => ({ type: 'go', unit: 'A', to: { x, y } });
const crouch = { type: 'stance', unit: 'A', stance: 'crouched' };
const attack = { type: 'attack', unit: 'A', target: 'a' };

test('a command given during an action waits, the newest replaces the older, and it runs once', async () => {
  const { commands, seconds, done } = play(FIELD);
  for (const intent of [go(4), crouch, attack]) commands.give(intent);
  expect([done(), commands.buffer.queued.intent]).toEqual([['move'], attack]);
  await seconds(5);
  expect(done()).toEqual(['move', 'attack']);
});

test('a queued command is checked again before it runs', async () => {
  const { commands, seconds, done } = play(FIELD);
  for (const intent of [go(8), attack]) commands.give(intent);
  await seconds(3);
  expect([done(), commands.refused.refusal]).toEqual([
    ['move'],
    { reason: 'not-enough-ap', need: 6, have: 3 },
  ]);
});

test.each([
  ['Escape', (controls) => controls.cancel()],
  ['a change of unit', (controls) => controls.select('B')],
])('%s drops a queued command', async (_, interrupt) => {
  const { controls, commands, seconds, done } = play(FIELD);
  for (const intent of [go(4), attack]) commands.give(intent);
  interrupt(controls);
  await seconds(3);
  expect(done()).toEqual(['move']);
});

test('a new enemy in sight drops a queued command', async () => {
  const { commands, seconds, done } = play('.A.........a\n.....#######\n.....#b.....\n............', {
    b: { facing: 0 },
  });
  for (const intent of [go(8, 3.5), crouch]) commands.give(intent);
  await seconds(3);
  expect(done()).toEqual(['move']);
});

test("nothing given in the enemy's turn is kept for the party's, and two quick End turns end one", async () => {
  const { commands, session, seconds, done } = play(FIELD);
  for (const intent of [{ type: 'end-turn' }, { type: 'end-turn' }, crouch]) commands.give(intent);
  await seconds(3);
  expect([done(), session.state.round]).toEqual([['end-turn', 'end-turn'], 2]);
});

test('skipping or hurrying the animations changes nothing', async () => {
  const states = [];
  for (const hurry of [
    () => {},
    ({ session }) => (session.speed = 50),
    ({ controls }) => controls.press('skip'),
  ]) {
    const played = play(FIELD);
    for (const intent of [go(4), attack]) played.commands.give(intent);
    hurry(played);
    await played.seconds(5);
    states.push(played.session.shown);
  }
  expect(states.slice(1)).toEqual([states[0], states[0]]);
});

test('a hidden move takes no time, is never posed and does not move the camera', async () => {
  const route = [
    { x: 34.5, y: 2.5 },
    { x: 40, y: 2.5 },
  ];
  const moves = [{ type: 'move', unit: 'b', route }];
  const drawing = [
    `.A.......a${'.'.repeat(32)}`,
    `...${'#'.repeat(39)}`,
    `...#${'.'.repeat(30)}b.......`,
  ].join('\n');
  const { controls, game, session, commands, seconds, done } = play(
    drawing,
    {},
    () => moves.shift() ?? { type: 'end-turn' },
  );
  const { state } = game.adventure;
  const units = state.units.map((unit) => ({ ...unit, alert: true }));
  game.adventure = { ...game.adventure, state: { ...state, units } };
  controls.camera.open(controls.camera.bounds, [{ x: 1.5, y: 0.5 }]);
  const { centre } = controls.camera;
  const witnessed = [];
  session.playback.listen(({ recorded }) => witnessed.push(recorded.event.type));
  commands.give({ type: 'end-turn' });
  await seconds(0.6);
  expect([done(), witnessed, session.ready]).toEqual([
    ['end-turn', 'move', 'end-turn'],
    ['turn-began', 'turn-began'],
    true,
  ]);
  expect([session.poses.map(({ unit }) => unit.name), controls.camera.centre]).toEqual([['A', 'a'], centre]);
});

test('previews are the same wherever a hidden enemy stands', () => {
  const previews = ['.....#b.....', '.....#....b.'].map((row) => {
    const { session } = play(`.A.........a\n.....#######\n${row}\n............`, {
      A: { kind: 'wizard' },
      b: { facing: 0 },
    });
    const intents = [
      go(6.5, 2.5),
      attack,
      { type: 'use', ability: 'blast', unit: 'A', at: { x: 4.5, y: 3.5 } },
    ];
    return JSON.stringify(intents.map((intent) => previewOf(session.stage, session.state, intent)));
  });
  expect(previews[0]).toBe(previews[1]);
});

test('while exploring, a sword command runs down a walking guard', async () => {
  const patrol = {
    points: [
      { x: 6.5, y: 0.5 },
      { x: 28, y: 0.5 },
    ],
    loop: false,
  };
  const { commands, seconds, done } = play(`.A....a${'.'.repeat(23)}`, {
    A: { kind: 'blade', stance: 'crouched' },
    a: { patrol, facing: 0 },
  });
  await seconds(0.2);
  commands.give(attack);
  await seconds(12);
  expect(done().at(-1)).toBe('attack');
});

test('the enemy plays its turn straight through, and the player has the move only once all of it is shown', async () => {
  const script = [
    { type: 'attack', unit: 'a', target: 'A' },
    { type: 'stance', unit: 'a', stance: 'crouched' },
  ];
  const { commands, session, seconds, done } = play(FIELD, {}, () => script.shift() ?? { type: 'end-turn' });
  commands.give({ type: 'end-turn' });
  await seconds(0.8);
  expect([done().length, session.ready, session.shown.turn]).toEqual([4, false, 'enemy']);
  await seconds(3);
  expect(done()).toEqual(['end-turn', 'attack', 'stance', 'end-turn']);
  expect(session.ready).toBe(true);
});
