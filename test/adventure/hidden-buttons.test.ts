import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, load, thing } from './tale.ts';

const ALL = 'aim, reload, ammo, swap, stance, overwatch, hold, undo, medkit, stone, pin';

function files(ink, objects = []) {
  return {
    'a.tmj': field([hero, ...objects], { story: 's.ink', arrive: 'begin' }),
    's.ink': `=== begin ===\n~ hide_buttons("${ALL}")\n${ink}\n-> END`,
  };
}

const back = ({ adventure }) => ALL.split(', ').filter((name) => !adventure.hiddenButtons.includes(name));
const brute = (more) => thing('Unit', 'Hal', [20, 2.5], { kind: 'gunhand', health: 500, facing: 0, ...more });

async function fighting(enemy = brute()) {
  const tale = await Tale.of(files('~ alarm()', [enemy]));
  tale.wait(1);
  return tale;
}

function alter({ game }, changes) {
  const { state } = game.adventure;
  const units = state.units.map((unit) => (unit.name === 'Ada' ? { ...unit, ...changes } : unit));
  game.adventure = { ...game.adventure, state: { ...state, units } };
}

test('a story brings buttons back by name or by a hint, and a save keeps the rest hidden', async () => {
  const tale = await Tale.of(files('~ show_buttons("Pin, aim")\nTry (key:swap). # hint'));
  expect(back(tale)).toEqual(['aim', 'swap', 'pin']);
  const { scenario, map } = tale.game;
  expect(back(new Game(scenario, map, readSave(writeSave(tale.game.save(0)))))).toEqual(back(tale));
});

test('a guard in sight brings those for sneaking', async () => {
  expect(back(await Tale.of(files('', [brute()])))).toEqual(['stance', 'hold', 'stone']);
});

test('whoever crouches or holds by a key is given the button to undo it', async () => {
  const tale = await Tale.of(files(''));
  tale.do({ type: 'stance', unit: 'Ada', stance: 'crouched' });
  expect(back(tale)).toEqual(['stance']);
  tale.do({ type: 'hold', unit: 'Ada', holding: true });
  expect(back(tale)).toEqual(['stance', 'hold']);
});

test('a fight brings each as it is first of use, for good', async () => {
  const tale = await fighting();
  const shoot = { type: 'attack', unit: 'Ada', target: 'Hal' };
  expect(back(tale)).toEqual([]);
  tale.walk(3);
  expect(back(tale)).toEqual(['undo']);
  tale.do(shoot, { type: 'end-turn' }, { type: 'end-turn' });
  expect(back(tale)).toEqual(['overwatch', 'undo']);
  tale.do(shoot);
  expect(back(tale)).toEqual(['reload', 'overwatch', 'undo']);
});

test.each([
  ['armour', brute({ armour: 2 }), ['ammo']],
  ['an enemy at close quarters', thing('Unit', 'Hal', [3, 2.5], { kind: 'beast' }), ['swap']],
])('%s brings its answer', async (_, enemy, buttons) => {
  expect(back(await fighting(enemy))).toEqual(buttons);
});

test('a wound brings the medkit, and a bad one everything', async () => {
  const tale = await fighting();
  alter(tale, { health: 39 });
  tale.do({ type: 'end-turn' });
  expect(back(tale)).toEqual(['medkit']);
  alter(tale, { health: 20 });
  tale.do({ type: 'end-turn' });
  expect(tale.adventure.hiddenButtons).toEqual([]);
});

test('a pitched fight on the same map hides nothing', async () => {
  const tale = await Tale.of(files('', [brute()]), { seed: 1, difficulty: 'normal', pitched: true });
  expect(tale.adventure.hiddenButtons).toBeUndefined();
});

test('check names a button that is not one', async () => {
  const { problems } = await load(files('~ show_buttons("aim, relaod")'));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/no button "relaod".*"reload"/),
  ]);
});
