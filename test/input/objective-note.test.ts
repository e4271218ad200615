import { expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/outline.ts';
import { objectivesOf } from '../../src/rules/objectives/progress.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { objectiveNote } from '../../src/text/objectives.ts';
import { levelOf } from '../room.ts';

const [WEST, EAST] = [0, 5].map((left) => rectangle({ left, top: 0, right: left + 3, bottom: 1 }));

/** The area is the last three metres of a corridor, and the way out the first three. */
function noteIn(drawing, goal, { side = 'party', phase = 'combat', ...progress } = {}) {
  const objective = { id: '#0', name: '', optional: false, outline: EAST, wayOut: WEST, goal };
  const stage = new Stage({ ...levelOf(drawing), objectives: [objective] });
  const state = startPitchedFight(stage, 1);
  const known = knowledgeOf({ ...state, phase, objectives: [{ ...state.objectives[0], ...progress }] }, side);
  return objectiveNote(known, objectivesOf(stage, known)[0]);
}

test.each(['reach', 'hold'])('an area to %s is called contested before anyone gets there', (goal) => {
  expect(noteIn('A......a', goal)).toContain('contested');
  expect(noteIn('A..a....', goal)).not.toContain('contested');
});

test('but not while an enemy is crept up on, is unseen, or reads it', () => {
  expect(noteIn('A......a', 'reach', { phase: 'exploring' })).toBe('');
  expect(noteIn('A..#...a', 'reach')).toBe('');
  expect(noteIn('A......a', 'reach', { side: 'enemy' })).toBe('');
});

test('it is for all to read once someone is inside', () => {
  for (const reader of [{ phase: 'exploring' }, { side: 'enemy' }])
    expect(noteIn('.....A.a', 'reach', reader)).toBe('(1 of 1 there, contested: clear them out)');
});

test('a strongbox can be taken from under its guard, so only the way out is contested', () => {
  expect(noteIn('A......a', 'fetch')).toBe('and get out with it');
  expect(noteIn('a......A', 'fetch', { carrier: 'A' })).toBe('(A has it, contested: clear them out)');
});
