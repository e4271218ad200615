import { expect, test } from 'vitest';
import { tableFor } from '../../src/rules/actions/aiming.ts';
import { knownTo } from '../../src/rules/perception/knowledge.ts';
import { lineFor } from '../../src/text/log.ts';
import { percent } from '../../src/text/numbers.ts';
import { reasonsOf, slicesOf } from '../../src/text/shot.ts';
import { fight } from '../room.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';

test('a chance that is neither 0 nor 100% is never rounded to them', () => {
  expect([0, 1e-9, 0.0049, 0.005, 0.994, 0.996, 1 - 1e-9, 1].map(percent)).toEqual([
    '0%',
    '<1%',
    '<1%',
    '1%',
    '99%',
    '>99%',
    '>99%',
    '100%',
  ]);
});

test('the bar holds the whole table, and the reasons say what is in the way', () => {
  const room = fight('.A..........=a.');
  const table = tableFor(room.stage, room.state, room.unit('A'), room.unit('a'));
  const slices = slicesOf(table);
  expect(slices.map(({ label }) => label)).toEqual([
    'Critical hit',
    'Hit',
    'Hit through crate',
    'Stopped by crate',
    'Miss',
  ]);
  expect(slices.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(reasonsOf(table)).toEqual(['Aim alone: 70%', 'Crate hides 55%']);
});

test('the log does not name someone hidden whom a stray shot strikes', () => {
  const { state } = fight('.A....a.#.b.');
  const impact = {
    unit: 'a',
    target: 'A',
    part: 'body',
    weapon: 'rifle',
    hit: 0.5,
    end: 'unit',
    name: 'b',
    victim: 'b',
    through: [],
    damage: 24,
  };
  const recorded = { state, event: { type: 'landed', unit: 'a', impact }, witnesses: ['party'] };
  const [known] = knownTo('party', { state, events: [recorded] }).events;
  expect(JSON.stringify(known.event)).not.toContain('"b"');
  expect(lineFor(BASE_CONTENT, known).text).toBe('a fires at A (50%): struck someone instead.');
});
