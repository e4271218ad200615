import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { box, map, objects, properties } from '../level/maps.ts';
import { longOdds } from './long-odds.ts';

const { script, run, json, save } = longOdds();
const room = (list, own = {}) =>
  map([objects([box('Unit', [2, 2], { side: 'party' }), ...list])], {
    tilesets: [],
    properties: properties(own),
  });
const exit = (to) => box('Exit', [10, 10, 2, 2], { map: to });
const messages = (reports) =>
  reports.map(({ problems }) => problems.map(({ message }) => message.replace(/^\S*\//, '')));

test("the game's own maps have nothing wrong", () => {
  const campaign = readdirSync('maps/campaign').flatMap((name) =>
    name.endsWith('.tmj') ? `maps/campaign/${name}` : [],
  );
  const files = ['maps/skirmish.tmj', 'maps/starter.tmj', ...campaign];
  expect(json('check', ...files)).toMatchObject(files.map((file) => ({ file, ok: true, problems: [] })));
});

test('a warning has a place and exit status 0', () => {
  const file = save('warned.tmj', room([box('Wall', [1, 1, 1.2, 1.2])]));
  const problems = [
    { severity: 'warning', message: expect.stringMatching(/inside a wall/), at: { x: 2, y: 2 } },
  ];
  expect(json('check', file)).toEqual([{ file, ok: true, tileLayers: 0, tiles: 0, objects: 2, problems }]);
  expect(run('check', file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/: 1 warning\n {2}warning: /),
  });
});

test('an error gives status 1, counts where they are known, and does not stop the next map', () => {
  const files = [
    save('bad.tmj', room([box('Cover', [5, 5, 1, 1], { cover: 'lots' })])),
    'nowhere.tmj',
    save('fine.tmj', room([])),
  ];
  expect(
    json('check', ...files).map((report) => [report.ok, report.objects, report.problems.length]),
  ).toEqual([
    [false, 2, 1],
    [false, undefined, 1],
    [true, 1, 0],
  ]);
  expect(run('check', ...files)).toMatchObject({ status: 1, stderr: '' });
});

test('each problem of linked maps is listed once, under its own map if that was named', () => {
  save('linked/tale.ink', '=== hello ===\nHello.\n-> END');
  const a = save('linked/a.tmj', room([exit('b.tmj')], { story: 'tale.ink', arrive: 'helo' }));
  const b = save('linked/b.tmj', room([exit('c.tmj'), box('Wall', [1, 1, 1.2, 1.2])], { story: 'tale.ink' }));
  const ofA = [expect.stringMatching(/^a.tmj: the story has no knot "helo"/)];
  const ofB = [
    expect.stringMatching(/^b.tmj.* "c.tmj", which is missing/),
    expect.stringMatching(/^b.tmj.* inside a wall/),
  ];
  expect(messages(json('check', a, b))).toEqual([ofA, ofB]);
  expect(messages(json('check', b, a))).toEqual([ofB, ofA]);
  expect(messages(json('check', a))).toEqual([[ofB[0], ofA[0], ofB[1]]]);
});

test("a story's error is listed once, with its line", () => {
  save('inky/tale.ink', '=== hello ===\n-> nowhere');
  const a = save('inky/a.tmj', room([exit('b.tmj')], { story: 'tale.ink' }));
  const b = save('inky/b.tmj', room([exit('a.tmj')], { story: 'tale.ink' }));
  const reports = json('check', a, b);
  expect(messages(reports)).toEqual([[expect.stringMatching(/^tale.ink, line 2: .*nowhere/)], []]);
  expect(reports.map(({ ok }) => ok)).toEqual([false, true]);
  expect(reports[0].problems[0].inStory).toBe(true);
  expect(run('check', a).stdout).toMatch(/a.tmj: its story has 1 error\n/);
});

test('a path that leaves the current folder and comes back into it is the same file', () => {
  const story = save('loop/town/story.ink', '=== hello ===\nHello.\n~ ending("Hello")\n-> END\n');
  const place = {
    type: 'class',
    name: 'Place',
    members: [{ name: 'story', type: 'file', value: 'story.ink' }],
  };
  save('loop/town/own.tiled-project', { propertyTypes: [place] });
  save('loop/town/square.tmj', { ...room([exit('../cave/cave.tmj')]), class: 'Place' });
  save(
    'loop/cave/cave.tmj',
    room([exit('../town/square.tmj')], { story: '../town/story.ink', arrive: 'hello' }),
  );
  const inTown = (...words) =>
    spawnSync(process.execPath, [resolve(script), ...words], { cwd: dirname(story), encoding: 'utf8' });
  expect(inTown('check', 'square.tmj', '../cave/cave.tmj')).toMatchObject({
    status: 0,
    stdout: 'square.tmj: ok\n../cave/cave.tmj: ok\n',
  });
  expect(inTown('talk', 'square.tmj', '--knot', 'hello').stdout).toMatch(/^Hello\./);
});

test('a map that is opened by itself has the pack of the map that it leads to', () => {
  save('armed/pack.yaml', 'weapons:\n  blunderbuss: { from: pistol, damage: 30 }\n');
  save('armed/town.tmj', room([exit('cave.tmj')], { content: 'pack.yaml' }));
  const cave = JSON.parse(readFileSync('maps/scenes/open.tmj', 'utf8'));
  cave.layers[0].objects.push({ ...exit('town.tmj'), id: 99 });
  const words = ['--from', 'shooter', '--to', 'target', '--weapon', 'blunderbuss'];
  expect(run('odds', 'maps/scenes/open.tmj', ...words).status).toBe(2);
  expect(run('odds', save('armed/cave.tmj', cave), ...words)).toMatchObject({ status: 0, stderr: '' });
});
