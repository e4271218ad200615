// Damaged ink and saves give a clear error or a game that plays: never a crash or a hang.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { senderOf } from '../../src/adventure/act.ts';
import { Game } from '../../src/game/game.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { Unreadable, seal } from '../../src/save/envelope.ts';
import { readSave } from '../../src/save/save-file.ts';
import { load } from '../adventure/tale.ts';
import { randomCommands } from '../soak/monkey.ts';

const FOLDER = 'test/save/fixtures/format-1';
const ROUNDS = 80 * Number(process.env.SCALE ?? 1);
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const FILES = Object.fromEntries(['yard.tmj', ...readdirSync(FOLDER)].map((name) => [name, read(name)]));
const INK_BITS = [
  '-> sage',
  '->',
  '{',
  '}',
  '* ',
  '+ []',
  '~ ',
  '===',
  '"',
  '(',
  '<- done',
  '->->',
  '\n',
  'INCLUDE story.ink\n',
  '# check',
  '<>',
  '\0',
  '9999999999',
  '-',
];

function mutated(text, random, bits) {
  let result = text;
  for (let count = 1 + Math.floor(random() * 3); count > 0; count--) {
    const at = Math.floor(random() * result.length);
    const [before, rest] = [result.slice(0, at), result.slice(at)];
    const length = Math.floor(random() * 14);
    const ways = [
      before + rest.slice(length),
      before + bits[Math.floor(random() * bits.length)] + rest,
      before + rest.slice(0, length) + rest,
      before,
    ];
    result = ways[Math.floor(random() * 3.1)];
  }
  return result;
}

function playOn(game, random) {
  for (let step = 0; step < 6; step++)
    for (const command of randomCommands(game.scenario, game.adventure, random))
      game.act(command, senderOf(game.adventure, command));
}

test('mutated ink is refused with its file, or plays, from the start and from an older save', async () => {
  const random = rollsFrom(1);
  const save = readSave(FILES['game.save.json']);
  let played = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const loaded = await load({ ...FILES, 'story.ink': mutated(FILES['story.ink'], random, INK_BITS) });
    for (const { message } of loaded.problems)
      expect(message).toMatch(/^(story\.ink|yard\.tmj|barn\.tmj)[^\n]*$/);
    if (!loaded.ok) continue;
    const game = new Game(loaded.scenario, 'yard', { seed: round, difficulty: 'normal' });
    expect(game.act({ type: 'talk', unit: 'Ada', target: 'Sage' }, 'party').reason).toBeUndefined();
    playOn(game, random);
    playOn(new Game(loaded.scenario, 'yard', save), random);
    played++;
  }
  expect(Math.min(played, ROUNDS - played)).toBeGreaterThan(ROUNDS / 10);
});

test('a mutated save is refused in words, or is the same save', () => {
  const random = rollsFrom(2);
  const text = FILES['game.save.json'];
  const results = Array.from({ length: ROUNDS * 3 }, () => {
    try {
      return readSave(mutated(text, random, ['0', '-', 'null', '"', '[', '1e999', ' ']));
    } catch (error) {
      return error;
    }
  });
  for (const result of results.filter((one) => !(one instanceof Unreadable)))
    expect(JSON.stringify(result)).toBe(JSON.stringify(readSave(text)));
  expect(results.filter((one) => one instanceof Unreadable).length).toBeGreaterThan(ROUNDS * 2);
});

test('a save opens on maps that have been mutated, whenever they load', async () => {
  const random = rollsFrom(3);
  const save = readSave(FILES['game.save.json']);
  let played = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const edit = (text) =>
      text.replace(/(?<=:)(\d+|"\w+")/g, (value) =>
        random() > 0.04
          ? value
          : /\d/.test(value[0])
            ? Math.floor(random() * 3 * Number(value) + 1)
            : '"Wall"',
      );
    const loaded = await load({
      ...FILES,
      'barn.tmj': edit(FILES['barn.tmj']),
      'yard.tmj': edit(FILES['yard.tmj']),
    });
    if (!loaded.ok) continue;
    const game = new Game(loaded.scenario, 'yard', save);
    expect(game.adventure.state.units.filter(({ sheet }) => sheet.growth).map(({ name }) => name)).toEqual([
      'Ada',
      'Sage',
    ]);
    playOn(game, random);
    played++;
  }
  expect(played).toBeGreaterThan(ROUNDS / 2);
});

test('a save with a field of the wrong type or missing is refused in words, or plays, even with a right check', async () => {
  const random = rollsFrom(4);
  const { scenario } = await load(FILES);
  const whole = JSON.stringify(readSave(FILES['game.save.json']));
  let refused = 0;
  for (let round = 0; round < ROUNDS * 3; round++) {
    const junk = [undefined, null, -1, 1e300, 'x', {}, [], true][round % 8];
    const body = JSON.parse(whole, (key, value) => (key && random() < 0.002 ? junk : value));
    try {
      playOn(new Game(scenario, 'yard', readSave(seal('save', body))), random);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refused++;
    }
  }
  expect(Math.min(refused, ROUNDS * 3 - refused)).toBeGreaterThan(ROUNDS / 4);
});
