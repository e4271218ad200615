import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { field, hero, thing } from '../adventure/tale.ts';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
save('inn.ink', '=== hal ===\nHal: Room?\n* [Yes]\n  ~ give("coin", 3)\n  Hal: Good.\n* [No]\n- -> END');
const INN = save(
  'inn.tmj',
  field([hero, thing('Unit', 'Hal', [9, 2.5], { side: 'neutral', dialogue: 'hal' })]),
);
const TALK = save('talk.yaml', '- { type: talk, unit: Ada, target: Hal }');
const YES = save('yes.json', [{ type: 'choose', choice: 1 }]);
const REFUSED = save('refused.yaml', '- { type: end-turn }\n- { type: choose, choice: 1 }');

test("the docs' example passes", () => {
  const docs = readFileSync('docs/command-line.md', 'utf8');
  const [, steps, map, name] = /## run\n.*?```yaml\n(.*?)```.*?npx long-odds run (\S+) (\S+)/s.exec(docs);
  const { status, stdout, stderr } = run('run', map, save(name, steps));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/expect: ok/g)).toHaveLength(3);
});

test('the transcript has each step, what was said and what changed', () => {
  const steps = [
    { target: 'Hal', unit: 'Ada', type: 'talk' },
    { expect: { round: 0 } },
    { type: 'choose', choice: 1 },
  ];
  expect(
    run('run', INN, save('both.json', steps))
      .stdout.replace(/at [\d.,]+/, 'at …')
      .split('\n'),
  ).toEqual([
    'Start',
    '    [inn: exploring]',
    '1. talk Ada Hal',
    '    Hal: Room?',
    '      1. Yes',
    '      2. No',
    '    [Ada at …]',
    '2. expect: ok',
    '3. choose 1',
    '    [got: coin, 3]',
    '    Hal: Good.',
    '',
  ]);
});

test('JSON has a line for the start and one for each step', () => {
  const [start, talk, ...more] = json('run', INN, TALK);
  expect([Object.keys(start).join(' '), more]).toEqual([
    'step map phase round turn alarm units objectives items lines choices winChance',
    [],
  ]);
  expect(start.winChance).toBeGreaterThan(0);
  expect(start.winChance).toBeLessThan(1);
  expect(start.units[0]).toEqual({
    name: 'Ada',
    side: 'party',
    x: 2,
    y: 2.5,
    health: 40,
    ap: 10,
    alert: true,
  });
  expect(talk).toMatchObject({
    preview: { ap: 0, harm: [], noticedBy: [] },
    lines: [{ speaker: 'Hal', text: 'Room?' }],
    choices: [{ text: 'Yes' }, { text: 'No' }],
  });
});

test('a refusal and a failed expect give status 1 with their lines, and the run goes on', () => {
  const steps = save(
    'bad.yaml',
    '- type: end-turn\n- expect:\n    units:\n      Ada: { health: 3 }\n- { type: wait, seconds: 1 }',
  );
  const { status, stdout, stderr } = run('run', INN, steps, '--json');
  expect([status, stderr.replaceAll(steps, 'FILE')]).toEqual([
    1,
    'error: FILE, line 1, step 1: refused: only-in-combat.\n' +
      'error: FILE, line 4, step 2: units.Ada.health: expected 3, found 40.\n',
  ]);
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { step: 0 },
    { refusal: 'only-in-combat' },
    { mismatches: [{ field: 'units.Ada.health', expected: 3, found: 40 }] },
    { step: 3 },
  ]);
});

test('a fault in the story gives status 1', () => {
  save('faulty.ink', '=== start ===\n~ temp none = 0\n{1 / none}\n-> END');
  const map = save('faulty.tmj', field([hero], { arrive: 'start' }));
  expect(run('run', map, save('none.yaml', '[]'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at the start: the story has a fault'),
  });
});

test('the seed sets the dice', () => {
  save('dice.ink', '=== start ===\n{RANDOM(1, 1000000)}\n-> END');
  const words = [save('dice.tmj', field([hero], { arrive: 'start' })), save('none.yaml', '[]')];
  const [first, again, other] = ['1', '1', '2'].map((seed) => json('run', ...words, '--seed', seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a save made at a choice goes on from there, in place too, and inspect opens it', () => {
  const file = `${INN}.save.json`;
  expect(run('run', INN, TALK, '--save', file).status).toBe(0);
  const [start, chosen] = json('run', INN, YES, '--from', file, '--save', file);
  expect([start.choices.length, chosen.items.coin]).toEqual([2, 3]);
  expect(json('inspect', file)).toMatchObject([{ map: 'inn', items: { coin: 3 } }]);
});

test("a save calls one of the game's own maps as the game does", () => {
  const file = save('own.save.json', '');
  run('run', 'maps/campaign/road.tmj', save('none.yaml', '[]'), '--save', file);
  expect(JSON.parse(readFileSync(file, 'utf8')).body.map).toBe('campaign/road');
});

test('the save of a generated fight brings its own map', () => {
  const [start] = json(
    'run',
    INN,
    save('none.yaml', '[]'),
    '--from',
    'test/save/fixtures/format-2/job.save.json',
  );
  expect(start.map).toBe('generated');
});

test('a run that fails leaves the save that it began from, but writes another', () => {
  const [file, other] = [`${INN}.kept.json`, `${INN}.other.json`];
  run('run', INN, TALK, '--save', file);
  const before = readFileSync(file, 'utf8');
  expect(run('run', INN, REFUSED, '--from', file, '--save', file).stderr).toContain('is left as it was');
  expect(run('run', INN, REFUSED, '--from', file, '--save', other).status).toBe(1);
  expect([readFileSync(file, 'utf8'), existsSync(other)]).toEqual([before, true]);
});

test.each([
  ['missing steps', [`${TALK}x`], 'there is no such file'],
  ['a misspelt step', [save('typo.yaml', '- { type: ai }\n- { type: wlak }')], 'line 2, step 2'],
  ['a save that is none', [TALK, '--from', TALK], 'not a Long Odds save'],
  ['saving over the map', [TALK, '--save', INN], 'is not a save'],
  ['saving in no folder', [TALK, '--save', `${INN}x/a.json`], 'cannot save'],
])('with %s, nothing is played', (_what, words, cause) => {
  expect(run('run', INN, ...words)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
