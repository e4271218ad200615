import { expect, test } from 'vitest';
import { objectiveNote } from '../../src/text/objectives.ts';

test('an area that the enemy holds is called contested before anyone gets there', () => {
  const noteWith = (contested) =>
    objectiveNote({ goal: 'reach', status: 'open', ticks: 0 }, { inside: 0, needed: 3, contested });
  expect([noteWith(false), noteWith(true)]).toEqual(['', 'contested: clear them out']);
});
