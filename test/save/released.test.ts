// Saves and replays that the first release made. Never edit or re-record one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSave } from '../../src/save/save-file.ts';
import { Tale } from '../adventure/tale.ts';
import { Bot } from '../campaign/bot.ts';
import { longOdds } from '../cli/long-odds.ts';
import { endingFrom } from './play-on.ts';

const FOLDER = 'test/save/released';
const HOLDS = Object.entries(JSON.parse(readFileSync(`${FOLDER}/holds.json`, 'utf8')));
const { run, json, save } = longOdds();

test.each(HOLDS)('%s holds what it did', (file, { coin, dead, ...holds }) => {
  expect(json('inspect', `${FOLDER}/${file}`)).toMatchObject([
    { ok: true, version: 1, items: { coin }, ...holds },
  ]);
  const saved = readSave(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const { adventure } = new Bot(saved);
  expect(adventure.dead).toEqual(dead);
  expect(file.includes('talk') ? adventure.talk : adventure.state.phase === 'combat').toBeTruthy();
});

test.each(HOLDS)('%s can be played to an ending', (file) => {
  expect(endingFrom(readSave(readFileSync(`${FOLDER}/${file}`, 'utf8')))).toBe('New Management');
});

test.each([
  ['road', "You'll be the sister", 'Raiders. Tidy ones.', 'Why did he stop paying?'],
  ['town', "You're Col's sister", 'A slip of the pen.', 'Why does everyone pay?'],
])('a first talk on the %s is still the first, and goes on', (place, greeting, answer, next) => {
  const tale = new Tale(new Bot(readSave(readFileSync(`${FOLDER}/${place}-talk.save.json`, 'utf8'))).game);
  expect(tale.said).toEqual([expect.stringContaining(greeting)]);
  tale.do({ type: 'choose', choice: 0 });
  expect([tale.said[0], tale.adventure.talk.choices[0].text]).toEqual([
    expect.stringContaining(answer),
    next,
  ]);
});

test('a replay from earlier rules says so, offers its beginning, and is not called damaged', () => {
  const { status, stdout, stderr } = run('replay', `${FOLDER}/real-odds.replay.json`);
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/recorded under earlier rules.*play from where it began/);
  expect(stdout).not.toContain('damaged');
});

test('an endless replay is refused by the limit', () => {
  expect(run('replay', `${FOLDER}/endless.replay.json`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the limit is 2,000,000'),
  });
});

test('a replay with an aim that is text is refused at its first command', () => {
  expect(json('replay', `${FOLDER}/aim-as-text.replay.json`)).toEqual([
    { ok: false, commands: 0, reason: expect.stringMatching(/^command 1 \(fire-at\) was refused/) },
  ]);
});

test('inspect says why a file is no use', () => {
  const text = readFileSync(`${FOLDER}/road-talk.save.json`, 'utf8');
  for (const [file, cause] of [
    [save('cut.json', text.slice(0, 500)), 'cut short'],
    [save('newer.json', text.replace('"version":1', '"version":9')), 'newer'],
    [`${FOLDER}/endless.replay.json`, 'This is a replay, not a save'],
  ])
    expect(run('inspect', file, '--json')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
});
