import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { longOdds } from './long-odds.ts';

const { run, json, save } = longOdds();
const fixture = (name) => readFileSync(`test/fixtures/stories/${name}`, 'utf8');
const room = (name, ink = fixture(`${name}.ink`)) => (
  save(`${name}.ink`, ink),
  save(`${name}.tmj`, fixture('room.tmj'))
);
const start = ['--knot', 'start'];

test('a knot is played once, though the map also runs it on arrival', () => {
  const [{ lines, choices, items, ...rest }] = json('talk', room('stand-in'), ...start);
  expect([lines, choices, items.coin, rest]).toEqual([[{ text: 'You have 30.' }], [], 30, {}]);
});

test('choices are taken from 1, and those left open are listed with their checks', () => {
  const map = room('tag-after-bracket');
  expect(json('talk', map, ...start)).toMatchObject([
    {
      lines: [{ speaker: 'Hal', text: 'Halt.' }],
      choices: [{ text: 'Bluff.', check: { skill: 'talk', chance: 0.5 } }],
    },
  ]);
  expect(run('talk', map, ...start, '--choose', '1')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Hal: Halt.\n {2}1. Bluff. \[talk, 50.0%\]\n> Bluff.\n\[talk at 50.0%: \w+\]\nHal: Go on, then.\nItems: /,
    ),
  });
});

test('the seed sets the dice', () => {
  const map = room('dice', '=== start ===\n{RANDOM(1, 1000000)}\n-> END');
  const [first, again, other] = ['1', '1', '2'].map((seed) => json('talk', map, ...start, '--seed', seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a fault is named, keeps nothing and gives status 1', () => {
  const { status, stdout } = run('talk', room('fault-midway'), ...start, '--choose', '1,1', '--json');
  const { fault, items } = JSON.parse(stdout);
  expect([status, fault, items.coin]).toEqual([1, expect.stringContaining('no door "byway"'), undefined]);
});

test.each([
  [['--knot', 'strat'], 'no knot "strat"'],
  [[...start, '--choose', '2'], 'the choices go up to 1'],
  [[...start, '--choose', '1,1'], 'the knot has ended'],
  [[...start, '--choose', '0'], 'from 1'],
])('%j is bad usage', (words, cause) => {
  expect(run('talk', room('decimal'), ...words, '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
