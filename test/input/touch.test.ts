import { expect, test } from 'vitest';
import { buttonsOf, unfoldedOf } from '../../src/input/buttons.ts';
import { tapMap } from '../../src/input/touch.ts';
import { unitNamed } from '../../src/rules/state/state.ts';
import { play } from './play.ts';

const FIELD = '.A......a.\n..........\n.B........';

function byTouch(units) {
  const game = play(FIELD, { a: { health: 900 }, ...units });
  const { controls, session } = game;
  const unit = (name) => unitNamed(session.shown, name);
  return { ...game, unit, tap: (name) => tapMap(controls, controls.camera.toScreen(unit(name).at)) };
}

test('every shot takes two taps, whoever fired last', async () => {
  const { controls, seconds, done, unit, tap } = byTouch({ A: { weapon: 'pistol' } });
  const shotsAfter = async (...steps) => {
    for (const step of steps) step();
    await seconds(2);
    return done().length;
  };
  const enemy = () => tap('a');
  expect([await shotsAfter(enemy), await shotsAfter(enemy), await shotsAfter(enemy)]).toEqual([0, 1, 1]);
  expect(await shotsAfter(() => controls.choose(unit('B')), enemy)).toBe(1);
  expect(await shotsAfter(enemy)).toBe(2);
});

test('a tap from before the turn ended does not count towards a shot after it', async () => {
  const { controls, seconds, done, tap } = byTouch();
  tap('a');
  controls.press('end-turn');
  await seconds(3);
  tap('a');
  expect(done()).toEqual(['end-turn', 'end-turn']);
});

test.each([
  ['a click', [false]],
  ['two taps', [true, true]],
])(
  'healing through a party card takes %s, puts the medkit away, and the next card selects',
  async (_, presses) => {
    const { controls, commands, game, session, seconds, done, unit } = byTouch();
    const { state } = game.adventure;
    const units = state.units.map((one) => (one.name === 'A' ? { ...one, health: 5 } : one));
    game.adventure = { ...game.adventure, state: { ...state, units } };
    commands.give({ type: 'stance', unit: 'A', stance: 'crouched' });
    await seconds(1);
    controls.push(buttonsOf(session, unit('A')).find(({ ability }) => ability === 'medkit'));
    for (const tapped of presses) {
      expect(done()).toEqual(['stance']);
      controls.choose(unit('A'), tapped);
      await seconds(2);
    }
    controls.choose(unit('B'));
    expect([done(), controls.pointing.tool, commands.selected]).toEqual([['stance', 'use'], 'auto', 'B']);
  },
);

test('a short action bar folds the rarest buttons first, then the last abilities, and keeps its order', () => {
  const { session, unit } = byTouch();
  const buttons = buttonsOf(session, unit('A'));
  const shown = (count) => unfoldedOf(buttons, count).map(({ ability, action }) => ability ?? action);
  expect(unfoldedOf(buttons, buttons.length)).toEqual(buttons);
  expect(shown(6)).toEqual(['aim', 'reload', 'stance', 'overwatch', 'medkit', 'undo']);
});
