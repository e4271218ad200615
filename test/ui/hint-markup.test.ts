import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hintActions } from '../../src/adventure/story/tags.ts';
import { hintParts } from '../../src/ui/adventure/hint-markup.ts';

const HINT = '(mouse:Click, or use (key:up))(touch: Tap) to walk (slowly). Crouch with (key: stance).';

test('a hint has words for each device, and is followed by any action that it names', () => {
  expect(hintParts(HINT, 'mouse')).toEqual([
    'Click, or use ',
    'up',
    ' to walk (slowly). Crouch with ',
    'stance',
    '.',
  ]);
  expect(hintParts(HINT, 'touch')).toEqual(['Tap to walk (slowly). Crouch with ', 'stance', '.']);
  expect(hintActions(HINT)).toEqual(['up', 'stance']);
});

test("none of the game's own hints asks a finger to click, to point or to walk by keys", () => {
  const hints = readdirSync('maps', { recursive: true, encoding: 'utf8' }).flatMap((path) => {
    if (!/\.(ink|tmj)$/.test(path)) return [];
    const text = readFileSync(`maps/${path}`, 'utf8');
    if (path.endsWith('.ink')) return text.split('\n').filter((line) => line.includes('# hint'));
    return JSON.parse(text).properties?.find(({ name }) => name === 'hint')?.value ?? [];
  });
  const onTouch = hints.map((hint) => hintParts(hint, 'touch').join('|'));
  expect(hints.length).toBeGreaterThan(20);
  expect(onTouch.filter((hint) => /click|point at|\|(up|left|down|right)\|/i.test(hint))).toEqual([]);
});
