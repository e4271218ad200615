import { expect, test } from 'vitest';
import { keyName } from '../../src/text/actions.ts';

test.each([
  ['Semicolon', undefined, ';'],
  ['Semicolon', 'm', 'M'],
  ['KeyQ', 'a', 'A'],
  ['Digit1', '&', '1'],
  ['Minus', 'ß', 'ß'],
  ['Equal', '=', '+'],
  ['Space', ' ', 'Space'],
  ['Numpad4', '4', 'Num4'],
])('%s, which types %s, is shown as %s', (code, typed, name) => {
  expect(keyName(code, typed)).toBe(name);
});
