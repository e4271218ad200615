import { expect, test } from 'vitest';
import { knownTo } from '../../src/rules/perception/knowledge.ts';
import { CALLS } from '../../src/text/calls.ts';
import { Remarks } from '../../src/ui/remarks.ts';
import { fight } from '../room.ts';

function woundOf(kind) {
  const room = fight('A.b', { b: { kind, ammo: undefined } }).edit('b', { health: 1 });
  const event = { type: 'hurt', unit: 'b', damage: 20 };
  const [recorded] = knownTo('party', {
    state: room.state,
    events: [{ event, state: room.state, witnesses: ['party'] }],
  }).events;
  const remarks = new Remarks();
  return (seconds) => {
    remarks.update(1000 * seconds);
    remarks.witness(room.stage.content, { recorded });
    return remarks.remark?.text;
  };
}

test('no line is called again until all the others have been, and calls are well apart', () => {
  const [callAt, lines] = [woundOf('gunhand'), CALLS.hurt.enemy];
  const called = [...lines, ...lines].map((_, n) => callAt(10 * n));
  expect(new Set(called.slice(0, lines.length))).toEqual(new Set(lines));
  expect(called.slice(lines.length)).toEqual(called.slice(0, lines.length));
  expect(callAt(10 * called.length - 5)).toBeUndefined();
});

test('a beast says nothing', () => {
  expect(woundOf('beast')(0)).toBeUndefined();
});
