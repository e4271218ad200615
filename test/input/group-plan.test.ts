import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { play } from './play.ts';

const holds = ({ adventure }) =>
  adventure.state.units.filter(({ side }) => side === 'party').map(({ holding }) => holding);

/** A follows, and B has been told to hold. Both are on their way by a plan. */
function planned() {
  const playing = play(['A.B.........#...', '............#..x'].join('\n'), { B: { side: 'party' } });
  const { commands } = playing;
  commands.give({ type: 'hold', unit: 'B', holding: true });
  commands.plan.toggle();
  commands.give({ type: 'go', unit: 'A', to: { x: 9, y: 0.5 } });
  commands.give({ type: 'go', unit: 'B', to: { x: 9, y: 1.5 } });
  commands.plan.toggle();
  return playing;
}

test('a save made while a plan runs leaves on Hold only those whom the player put there', async () => {
  const { game, seconds } = planned();
  await seconds(0.5);
  expect(holds(game).map(Boolean)).toEqual([true, true]);
  expect(holds(new Game(game.scenario, 'room', game.save(0)))).toEqual([false, true]);
  await seconds(10);
  expect(holds(game)).toEqual([false, true]);
});

/** A wizard and two riflemen are crouched behind two guards, and time stands still. */
function planning() {
  const crouched = { stance: 'crouched' };
  const playing = play('A.....B.x..\n...........\n...........\n...........\nC.........y', {
    A: { ...crouched, kind: 'wizard' },
    B: crouched,
    C: crouched,
    x: { facing: 0 },
    y: { facing: 0, health: 200 },
  });
  playing.commands.plan.toggle();
  return playing;
}

const takedown = { type: 'use', unit: 'B', ability: 'takedown', target: 'x' };
const blast = { type: 'use', unit: 'A', ability: 'blast', at: { x: 9.6, y: 0.5 } };
const shot = { type: 'attack', unit: 'C', target: 'y' };

test.each([
  ['after', [takedown, blast]],
  ['before', [blast, takedown]],
])('a blast that is planned %s a walk into it asks first, and only once', (_, [first, second]) => {
  const { commands } = planning();
  commands.give(first);
  expect(commands.confirming).toBeUndefined();
  commands.give(second);
  expect([commands.confirming.preview.intent, commands.confirming.preview.atRisk]).toEqual([
    blast,
    [{ name: 'B', chance: 1, later: false, reply: false }],
  ]);
  commands.answer(true);
  commands.give(shot);
  expect([commands.confirming, commands.plan.orders.length]).toEqual([undefined, 3]);
});

test('a planned shot is shown at the odds at which it is made, with a friend where the plan puts them', async () => {
  const { commands, controls, session, seconds } = planning();
  const fired = [];
  session.playback.listen(
    ({ recorded: { event } }) => event.type === 'fired' && fired.push(event.impact.hit),
  );
  const shown = () => {
    commands.select('C');
    controls.pointing.locked = 'y';
    controls.pointing.update();
    return controls.pointing.preview.table.hit;
  };
  const clear = shown();
  commands.give({ type: 'go', unit: 'B', to: { x: 7, y: 4.6 } });
  const hindered = shown();
  commands.give(shot, true);
  commands.plan.toggle();
  await seconds(6);
  expect([fired, hindered < clear - 0.05]).toEqual([[hindered], true]);
});

test('a blast in a plan spoils neither its takedown nor the surprise of its shot', async () => {
  const { commands, session, seconds } = planning();
  const events = [];
  session.playback.listen(({ recorded: { event } }) => events.push(event));
  for (const order of [blast, takedown, { ...shot, aim: 3 }]) commands.give(order, true);
  commands.plan.toggle();
  await seconds(12);
  expect(events).toContainEqual(expect.objectContaining({ type: 'fell', unit: 'x', knockedOut: true }));
  expect(events).toContainEqual(expect.objectContaining({ type: 'hurt', unit: 'y', critical: true }));
});
