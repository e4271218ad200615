// `sight`, `path` and `odds`, through the built command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { inPercent } from '../../src/cli/figures.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save, edited, script } = longOdds();
const scene = (name) => `maps/scenes/${name}.tmj`;
const DUEL = ['--from', 'shooter', '--to', 'target'];

test('sight takes names as typed, and pairs from a file', () => {
  expect(json('sight', scene('tree'), '--from', ' SHOOTER ', '--to', 'Target')).toMatchObject([
    { verdict: 'blocker', glance: false },
  ]);
  const pairs = save('pairs.json', '\uFEFF[[3,8,15,8],\r\n[3,2,15,2], [-1,2,3,2]]');
  expect(json('sight', scene('wall'), '--pairs', pairs)).toEqual([
    { verdict: 'wall', glance: false, rays: 10 },
    { verdict: 'clear', glance: true, rays: 1 },
    { verdict: 'wall', glance: false, rays: 1 },
  ]);
});

test('path goes round walls and through doors, to exactly the place', () => {
  const [round] = json('path', scene('wall'), '--from', 'shooter', '--to', '15.01, 8');
  expect(round).toMatchObject({ found: true, length: expect.closeTo(13.8, 0) });
  expect([round.points[0], round.points.at(-1)]).toEqual([
    [3.125, 8.125],
    [15.01, 8],
  ]);
  const door = edited('wall', 'door.tmj', (objects) => (objects[2].type = 'Door'));
  expect(json('path', door, ...DUEL)[0].length).toBe(12);
  expect(json('path', scene('wall'), '--from', '-1,-2', '--to', 'target')).toEqual([
    { found: false, length: 0, points: [] },
  ]);
});

test('a unit placed in a wall is found where it really stands', () => {
  const map = edited('wall', 'walled-in.tmj', (objects) => (objects[0].x = 9.15 * 32));
  expect(json('path', map, ...DUEL)[0].points[0]).toEqual([expect.closeTo(8.74), 8.125]);
});

test('odds gives the table, and rolls it by the seed', () => {
  const roll = (seed) => json('odds', scene('hit-list'), ...DUEL, '--rolls', '300', '--seed', seed)[0];
  const report = roll('7');
  expect(report.hitList.map(({ name }) => name)).toEqual(['crate', 'friend', 'fence']);
  expect(report.outcomes.slice(0, 2)).toMatchObject([
    { end: 'target', name: 'target', through: [] },
    { end: 'target', name: 'target', through: ['crate'] },
  ]);
  expect(report.outcomes.reduce((sum, { rolled }) => sum + rolled, 0)).toBe(300);
  expect(roll('7')).toEqual(report);
  expect(roll('8')).not.toEqual(report);
});

test('odds works between any two units, with no surprise', () => {
  const [friendly] = json(
    'odds',
    scene('friend-in-line'),
    '--from',
    'shooter',
    '--to',
    'friend',
    '--rolls',
    '5',
  );
  expect(friendly).toMatchObject({
    possible: true,
    outcomes: expect.arrayContaining([expect.objectContaining({ end: 'target', name: 'friend' })]),
  });
  const [there, back] = [DUEL, ['--from', 'target', '--to', 'shooter']].map(
    (words) => json('odds', scene('open'), ...words)[0],
  );
  expect(back.expectedDamage).toBe(there.expectedDamage);
});

test('a refused shot is an answer', () => {
  const { status, stdout } = run(
    'odds',
    scene('open'),
    ...DUEL,
    '--weapon',
    ' Sword',
    '--rolls',
    '5',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    possible: false,
    reason: 'out of range: the sword reaches 1.8 m',
    line: 'clear',
    hit: 0,
    kill: 0,
    expectedDamage: 0,
    hitList: [],
    crossfire: [],
    outcomes: [],
  });
});

test('odds reads well without --json', () => {
  expect(run('odds', scene('lean'), ...DUEL).stdout).toContain(
    'Hit 66.6%, kill 0.0%, expected damage 16.7, line lean left\n\nIn the way\n  5.2%  wall, 6 m from the target',
  );
  expect([0, 1e-9, 0.5, 0.99999, 1].map(inPercent)).toEqual(['0.0%', '<0.1%', '50.0%', '>99.9%', '100.0%']);
});

test('the nearest project above a map is used, and warnings stay out of the JSON', () => {
  save('game/game.tiled-project', {
    propertyTypes: [{ type: 'class', name: 'Cover', members: [{ name: 'height', type: 'float', value: 2 }] }],
  });
  const map = edited(
    'crate',
    'game/maps/deep/crate.tmj',
    (objects) => (objects[2].properties = [{ name: 'covr', type: 'int', value: 40 }]),
  );
  const { stdout, stderr } = run('odds', map, ...DUEL, '--json');
  expect(JSON.parse(stdout).reason).toBe('the target is wholly hidden by crate');
  expect(stderr).toMatch(/^warning: .*covr/);
});

test.each([
  [1, 'no such file', () => ['odds', 'nowhere.tmj', ...DUEL]],
  [1, 'it is a folder', () => ['path', 'maps', ...DUEL]],
  [
    1,
    'pair 2 is [1,2,3]',
    () => [
      'sight',
      scene('open'),
      '--pairs',
      save('short.json', [
        [1, 2, 3, 4],
        [1, 2, 3],
      ]),
    ],
  ],
  [1, 'not JSON', () => ['sight', scene('open'), '--pairs', save('text.json', '1,2,3,4')]],
  [2, 'no unit is named "3,"', () => ['path', scene('open'), '--from', '3,', '--to', 'target']],
  [2, 'the same unit', () => ['odds', scene('open'), '--from', 'target', '--to', 'TARGET']],
  [2, 'Choose from pistol', () => ['odds', scene('open'), ...DUEL, '--weapon', 'cannon']],
  [2, 'from 0 to 100', () => ['odds', scene('open'), ...DUEL, '--skill', '']],
  [2, 'both --from and --to', () => ['sight', scene('open'), '--from', 'shooter']],
  [2, 'unknown command', () => ['shoot']],
])('exits %i saying %s', (status, message, words) => {
  const result = run(...words());
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('a reader that stops early is no error', async () => {
  const pairs = save(
    'many.json',
    Array.from({ length: 20_000 }, () => [1, 1, 2, 2]),
  );
  const child = spawn(process.execPath, [script, 'sight', scene('open'), '--pairs', pairs]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});
