import { expect, test } from 'vitest';
import { mismatchesOf } from '../../src/cli/run/mismatches.ts';
import { readSteps } from '../../src/cli/run/read-steps.ts';

const read = (step) => readSteps('s.yaml', `- { type: ai }\n- ${step}`).steps[1];

test.each([
  ['{ type: wlak }', 'there is no step "wlak". Did you mean "walk"?'],
  ['end-turn', 'a step is a set of fields'],
  ['{ walk: Ada }', 'Write type: walk.'],
  ['{ expcet: { round: 1 } }', 'Did you mean "expect"?'],
  ['{ type: attack, unit: Ada, traget: Bo }', 'this step has no field "traget". Did you mean "target"?'],
  ['{ type: walk, unit: Ada }', '"to" is missing.'],
  ['{ type: fire-at, unit: Ada }', '"at" is missing.'],
  ['{ type: use, unit: Ada, ability: hex, at: { x: 1, y: 2, z: 3 } }', '"at" has no field "z".'],
  ['{ type: walk, unit: Ada, to: [1, 2] }', '"to" is [1,2], but takes fields in { }.'],
  ['{ type: walk, unit: Ada, to: { x: 7,5, y: 2 } }', 'a comma cuts'],
  ['{ type: stance, unit: Ada, stance: crouch }', 'Choose from standing, crouched.'],
  ['{ type: choose, choice: 0 }', 'the least is 1.'],
  ['{ type: wait, seconds: 1e9 }', 'at most 3600.'],
  ['{ type: wait, seconds: 1.000 }', 'can be read in two ways'],
  ['{ type: ai, expect: { round: 1 } }', 'this step has no field "expect".'],
  ['expect: {}', '"expect" is empty.'],
  ['expect: { phaze: won }', 'Did you mean "phase"?'],
  [
    'expect: { units: { Ada: { helth: 3 } } }',
    '"expect.units.Ada" has no field "helth". Did you mean "health"?',
  ],
  ['expect: { units: [{ health: 3 }] }', '"expect.units.0.name" is missing.'],
  ['expect: { objectives: { Leave: doen } }', 'Did you mean "done"?'],
  ['expect: { lines: [{ text: Well, well }] }', 'in quotes'],
])('%s is an error, with its line', (step, cause) => {
  expect(() => read(step)).toThrow(/^error: s.yaml, line 2[^\n]*$/);
  expect(() => read(step)).toThrow(cause);
});

test.each(['', 'type: ai', 'steps: []'])('%j is not a list of steps', (text) => {
  expect(() => readSteps('s.yaml', text)).toThrow('it is not a list of steps');
});

const REPORT = {
  phase: 'combat',
  preview: { ap: 4, harm: [{ name: 'Bo', chance: 0.333 }], noticedBy: ['Gun', 'Dog'] },
  units: [{ name: 'Ada', x: 2.1, health: 30 }],
  objectives: [{ name: 'Leave', status: 'open' }],
  items: { coin: 5 },
  lines: [{ speaker: 'Hal', text: 'Halt, you.' }],
  choices: [],
};
const mismatches = (fields) =>
  mismatchesOf(read(`expect: { ${fields} }`).expect, REPORT).map(({ field, expected, found }) => [
    field,
    expected,
    found,
  ]);

test.each([
  'phase: combat, refusal: null, choices: []',
  'units: { ada: { x: 2, health: 30 }, Boss: null }',
  'units: [{ name: Ada, x: 2.3 }]',
  'objectives: { Leave: open }',
  'objectives: [{ name: Leave, status: open }]',
  'items: { Coin: 5, medkit: 0, constructor: 0 }',
  'lines: [Halt, { speaker: Hal }]',
  'preview: { harm: { Bo: { chance: 0.33 } }, noticedBy: [Dog] }',
])('%s matches', (fields) => {
  expect(mismatches(fields)).toEqual([]);
});

test.each([
  ['refusal: locked', 'refusal', 'locked', null],
  ['units: { Ada: { x: 2.4 } }', 'units.Ada.x', 2.4, 2.1],
  ['units: [{ name: Ada, health: 30.1 }]', 'units.Ada.health', 30.1, 30],
  ['units: { Boss: {} }', 'units', 'Boss', ['Ada']],
  ['units: { Ada: null }', 'units.Ada', null, REPORT.units[0]],
  ['objectives: { Leave: done }', 'objectives.Leave.status', 'done', 'open'],
  ['items: { medkit: 1 }', 'items.medkit', 1, 0],
  ['items: {}', 'items', {}, REPORT.items],
  ['lines: [{ text: Halt }]', 'lines', { text: 'Halt' }, REPORT.lines],
  ['preview: { noticedBy: [] }', 'preview.noticedBy', [], ['Gun', 'Dog']],
])('%s does not', (fields, ...mismatch) => {
  expect(mismatches(fields)).toEqual([mismatch]);
});
