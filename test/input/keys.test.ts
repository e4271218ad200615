import { expect, test } from 'vitest';
import { DEFAULT_KEYS, actionFor, rebound } from '../../src/input/keys.ts';

test("the number pad's Enter confirms, until it is given an action of its own", () => {
  const keys = rebound(DEFAULT_KEYS, 'reload', 'NumpadEnter');
  expect([actionFor(DEFAULT_KEYS, 'NumpadEnter'), actionFor(keys, 'NumpadEnter'), keys.confirm]).toEqual([
    'confirm',
    'reload',
    'Enter',
  ]);
});
