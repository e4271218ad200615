// One order does all that its attack needs.
import { expect, test } from 'vitest';
import { previewOf } from '../../src/input/preview.ts';
import { readyWords } from '../../src/text/preview.ts';
import { explore, fight } from '../room.ts';
import { preview } from '../preview.ts';
import { play } from './play.ts';

const attack = { type: 'attack', unit: 'A', target: 'a' };
const EMPTY = { item: 'rifle', ammo: 'ball', loaded: 0 };

test.each([
  ['walks to a shot', `.A${'.'.repeat(22)}a`, { weapon: 'pistol' }, ['move', 'attack']],
  ['stands up', '.A_........a', { stance: 'crouched' }, ['stance', 'attack']],
  ['closes and strikes', '.A.....a', { kind: 'blade' }, ['move', 'attack']],
  ['charges, where a walk is too short', '.A...........a', { kind: 'blade' }, ['move', 'use']],
  ['draws a pistol, where a blade cannot get there', '.A~~~~~~~~~~~a', { kind: 'blade' }, ['swap', 'attack']],
])('one order %s, at the odds and the cost that were shown', async (_, drawing, A, orders) => {
  const { commands, session, seconds, done } = play(drawing, { A }, undefined, true);
  const fired = [];
  session.playback.listen(
    ({ recorded: { event } }) => event.type === 'fired' && fired.push(event.impact.hit),
  );
  await seconds(1);
  const shown = previewOf(session.stage, session.state, attack);
  commands.give(attack);
  await seconds(6);
  expect(done()).toEqual(orders);
  expect([fired, commands.unit.ap]).toEqual([[expect.closeTo(shown.table.hit, 9)], 10 - shown.steps.ap]);
});

test('an empty weapon is reloaded, and the card says so and counts it', () => {
  const shown = preview(fight('.A....a').edit('A', { weapon: EMPTY }), attack);
  expect([readyWords(shown), shown.steps.ap]).toEqual(['First reloads', 8]);
});

test('with no rounds left the other weapon is drawn, but not for want of AP', () => {
  const dry = preview(fight('.A....a').edit('A', { weapon: EMPTY, bag: {} }), attack);
  expect([readyWords(dry), dry.steps.ap]).toEqual(['First draws the pistol', 4]);
  expect(preview(fight('.A....a').edit('A', { ap: 5 }), attack).steps.refusal.reason).toBe('not-enough-ap');
});

test('a blade closes in rather than draw a pistol for a poor shot', () => {
  const { steps } = preview(fight(`.A${'.'.repeat(19)}a`, { A: { kind: 'blade' } }), attack);
  expect([steps.command, steps.walk.at(-1).x > 12]).toEqual([undefined, true]);
});

test('an ability draws the weapon that it needs', () => {
  const room = fight('.A.......a', { A: { kind: 'archer' } });
  room.do({ type: 'swap', unit: 'A' });
  const { steps } = preview(room, { type: 'use', unit: 'A', ability: 'volley', at: room.unit('a').at });
  expect([steps.ready, steps.ap]).toEqual([[{ type: 'swap', unit: 'A' }], 6]);
});

test('outside a fight, magazines fill by themselves from the bag', () => {
  const room = explore('.A........');
  const { ball } = room.unit('A').bag;
  room.do({ type: 'fire-at', unit: 'A', at: { x: 8, y: 0.5 } });
  room.wait(1);
  expect([room.unit('A').weapon.loaded, room.unit('A').bag.ball]).toEqual([4, ball - 1]);
});

test.each([
  [9.3, 0.5],
  [12.1, 0.5],
])('a walk from %d, %d ends in the very charge that was shown', async (x, y) => {
  const drawing = `
    .................
    ..._.............
    ..a_.....#.....A.
    ..._.....#.......
    .................
    .................`;
  const { commands, game, session, seconds } = play(
    drawing,
    { A: { kind: 'blade', at: { x, y } } },
    undefined,
    true,
  );
  await seconds(1);
  const { walk, command } = previewOf(session.stage, session.state, attack).steps;
  commands.give(attack);
  await seconds(6);
  expect(command.ability).toBe('charge');
  expect(game.entries.filter((entry) => typeof entry !== 'number')).toEqual([
    { type: 'move', unit: 'A', route: walk },
    command,
  ]);
});
