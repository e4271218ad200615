import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
const inFolder = (folder, name) => join(dirname(save(`${folder}/notes.txt`, '')), name);

test('it writes a job that passes check where it lies, with a project to edit it in', () => {
  const file = inFolder('fresh', 'deeper/job.tmj');
  const options = ['--seed', '9', '--goal', 'Hold', '--setting', 'Ruins', '--time', 'night'];
  expect(json('generate', file, ...options)).toMatchObject([
    { file, goal: 'hold', job: { seed: 9, setting: 'ruins', night: true } },
  ]);
  expect(json('check', file)).toMatchObject([{ ok: true, problems: [] }]);
  expect(existsSync(join(dirname(file), 'long-odds.tiled-project'))).toBe(true);
});

test('it quotes longer odds on a stronger enemy', () => {
  const oddsAt = (strength) =>
    json('generate', inFolder('odds', `${strength}.tmj`), '--goal', 'hold', '--strength', `${strength}`)[0]
      .odds;
  const odds = [3, 5, 10, 17].map(oddsAt);
  expect(odds).toEqual([...new Set(odds)].toSorted((a, b) => b - a));
  expect([odds[0] > 0.9, odds[3] < 0.3]).toEqual([true, true]);
});

test('it replaces neither a map nor a tileset', () => {
  const mine = save('used/job.tmj', 'my work');
  expect(run('generate', mine)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('there already'),
  });
  const tileset = save('used/tilesets/walls.tsj', 'my walls');
  const { status, stderr } = run('generate', inFolder('used', 'other.tmj'));
  expect([status, stderr]).toEqual([0, expect.stringContaining('walls.tsj differs')]);
  expect([mine, tileset].map((path) => readFileSync(path, 'utf8'))).toEqual(['my work', 'my walls']);
});

test.each([
  [2, 'Did you mean "forest"?', ['job.tmj', '--setting', 'forrest']],
  [2, 'Choose from reach', ['job.tmj', '--goal', 'win']],
  [2, 'ends in .tmj', ['job.tmx']],
  [1, 'jobs.yaml: there is no such file', ['job.tmj', '--pieces', 'nowhere']],
])('status %i, and nothing written: %s', (status, cause, [name, ...options]) => {
  const file = inFolder('refused', name);
  expect(run('generate', file, ...options)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  expect(existsSync(file)).toBe(false);
});
