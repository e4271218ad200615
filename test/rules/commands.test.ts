import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, beginAdventure } from '../../src/adventure/act.ts';
import { apply } from '../../src/rules/apply.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { scenario } from '../campaign/scenario.ts';
import { fight } from '../room.ts';
import { randomCommands } from '../soak/monkey.ts';

const YARD = `
  .A...=...a.
  .B.+.....b.`;
const attack = { type: 'attack', unit: 'A', target: 'a' };

test.each([
  [{ ...attack, aim: 'length' }, 'aim'],
  [{ ...attack, aim: 4 }, 'aim'],
  [{ ...attack, part: 'toString' }, 'part'],
  [{ type: 'fire-at', unit: 'A', at: { x: '5', y: '1' } }, 'at.x'],
  [{ type: 'move', unit: 'A', route: [{ x: 1.5, y: 0.5 }, null] }, 'route.1'],
  [{ type: 'door', unit: 'A', door: 0, open: 'yes' }, 'open'],
  [{ type: 'constructor' }, 'type'],
  [null, 'type'],
])('%j is refused for its %s', (command, field) => {
  expect(fight(YARD).refusal(command)).toEqual({ reason: 'malformed', field });
});

test('fields that a command does not have are ignored', () => {
  const room = fight(YARD);
  room.do({ type: 'end-turn', unit: 'nobody' });
  expect(room.state.turn).toBe('enemy');
});

test('a side commands only its own units, and only in its own turn', () => {
  const room = fight(YARD);
  const reasons = (commands, sender) => commands.map((command) => room.refusal(command, sender)?.reason);
  const crouch = (unit) => ({ type: 'stance', unit, stance: 'crouched' });
  room.do(crouch('B'));
  const all = [crouch('A'), crouch('a'), { type: 'undo' }, { type: 'end-turn' }];
  expect(reasons(all, 'party')).toEqual([undefined, 'not-your-unit', undefined, undefined]);
  for (const sender of ['enemy', 'neutral', null])
    expect(new Set(reasons(all, sender))).toEqual(new Set(['not-your-turn']));
  room.do({ type: 'end-turn' });
  expect(reasons(all, 'enemy')).toEqual(['not-your-unit', undefined, 'nothing-to-undo', undefined]);
  expect(new Set(reasons(all, 'party'))).toEqual(new Set(['not-your-turn']));
});

test("the story and the settings are the party's, whoever's turn it is", () => {
  const begun = beginAdventure(scenario, 1).adventure;
  const town = { ...begun, state: { ...begun.state, phase: 'combat', turn: 'enemy' } };
  const easier = { type: 'difficulty', difficulty: 'easy' };
  expect(act(scenario, town, easier, 'enemy')).toEqual({ reason: 'not-your-turn' });
  expect(act(scenario, town, easier, 'party').adventure.difficulty).toBe('easy');
});

const FIELDS =
  'type unit target route at aim part ammo door open holding direction choice item slot skill perk';
const junk = fc.oneof(
  fc.anything({ maxDepth: 2 }),
  fc.constantFrom('length', 'constructor', '__proto__', '1', NaN, Infinity, 1e308, 5e-324, -1, 0.5, null),
  fc.record({ x: fc.double(), y: fc.oneof(fc.double(), fc.string()) }),
);

/** For `JSON.stringify`: throws at a number that is not finite, and at a coordinate that is not a number. */
function refuseUnsound(key, value) {
  if (typeof value === 'number' ? !Number.isFinite(value) : value === null || 'xy'.includes(key || '?'))
    throw new Error(`${key} is ${value}`);
  return value;
}

test('a command with a spoiled field is refused or leaves a sound state, and never throws', () => {
  const town = beginAdventure(scenario, 1).adventure;
  const { stage, state } = fight(YARD, { B: { kind: 'wizard' } });
  const yard = { stage: () => stage, features: () => ({ containers: [], exits: [] }) };
  const doors = [
    [scenario, town, (command) => act(scenario, town, command, 'party')],
    [
      scenario,
      { ...town, talk: undefined },
      (command) => act(scenario, { ...town, talk: undefined }, command, 'party'),
    ],
    [yard, { state }, (command) => apply(stage, state, command, 'party')],
  ];
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(2), fc.nat(), fc.nat(), junk, (door, seed, pick, value) => {
      const [world, adventure, send] = doors[door];
      const sound = randomCommands(world, adventure, rollsFrom(seed)).findLast(({ type }) => type !== 'tick');
      const fields = pick % 4 === 0 ? FIELDS.split(' ') : Object.keys(sound);
      for (const command of [value, { ...sound, [fields[(pick >> 2) % fields.length]]: value }]) {
        const result = send(command);
        expect(() => JSON.stringify(result.state ?? result.adventure ?? result, refuseUnsound)).not.toThrow();
        outcomes.add(result.reason);
      }
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'malformed', 'no-target']));
});
