import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeOut } from '../../src/rules/actions/harm.ts';
import { apply } from '../../src/rules/apply.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { rollsFrom, seedDice } from '../../src/rules/state/dice.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { lineFor } from '../../src/text/log.ts';
import { fight } from '../room.ts';
import { HOUSE, KINDS, commandsFor, twinOf } from './twins.ts';

test('two states that a side cannot tell apart give it the same knowledge, refusals and events', () => {
  const { stage } = fight(HOUSE, KINDS);
  const compared = { terrains: 0, events: 0 };
  const law = (seed, steps, first) => {
    const random = rollsFrom(seed);
    let { state } = fight(HOUSE, KINDS, { seed, first });
    for (let step = 0; step < steps; step++)
      for (const command of commandsFor(stage, state, random))
        state = apply(stage, state, command, state.turn).state ?? state;
    fc.pre(state.phase === 'combat');
    const side = state.turn;
    const twin = twinOf(stage, state, side, random);
    if (stage.world(twin) !== stage.world(state)) compared.terrains++;

    expect(knowledgeOf({ ...twin, dice: seedDice(seed + 1) }, side)).toEqual(knowledgeOf(state, side));
    for (const command of Array.from({ length: 12 }, () => commandsFor(stage, state, random)).flat()) {
      const [one, other] = [state, twin].map((each) => apply(stage, each, command, side));
      expect(other.reason && other).toEqual(one.reason && one);
      // Moving and opening doors are how a side finds out.
      if (one.reason || ['move', 'undo', 'door'].includes(command.type)) continue;
      expect(knownTo(side, other), JSON.stringify(command)).toEqual(knownTo(side, one));
      compared.events += one.events.length;
    }
  };
  const sides = fc.constantFrom('party', 'enemy');
  fc.assert(fc.property(fc.nat(), fc.nat(40), sides, law), {
    seed: 13,
    numRuns: 60,
    endOnFailure: true,
  });
  expect(compared.terrains).toBeGreaterThan(25);
  expect(compared.events).toBeGreaterThan(60);
});

const CORNER = `
  .A.#.......
  ...#.a.+...
  ...#...#.=.
  .......#...`;

test('a door opened and a ward raised out of sight are learnt of only on being seen', () => {
  const room = fight(CORNER, { a: { kind: 'wizard' } }, { first: 'enemy' });
  const door = room.stage.level.doors[0].shape;
  const events = [
    ...room.move('a', 6.3, 1.5),
    ...room.do({ type: 'door', unit: 'a', door, open: true }),
    ...room.do({ type: 'use', ability: 'ward', unit: 'a', at: { x: 5, y: 1.3 } }),
  ];
  const counts = (side) => {
    const { openDoors, raisedCover } = knowledgeOf(room.state, side).terrain;
    return [openDoors.length, raisedCover.length];
  };
  expect(knownTo('party', { state: room.state, events }).events).toEqual([]);
  expect([counts('party'), counts('enemy')]).toEqual([
    [0, 0],
    [1, 1],
  ]);
  room.do({ type: 'end-turn' });
  for (let tries = 0; tries < 2; tries++) room.move('A', 4.5, 3.5);
  expect(counts('party')).toEqual([1, 1]);
});

test('a move is priced by the door as remembered, and stops at one that has been shut since', () => {
  const room = fight(
    `.A#......
     ..#.#####
     ....+....
     #####a...`,
  );
  const door = room.stage.level.doors[0].shape;
  const open = { ...room.state.remembered.party, openDoors: [door] };
  room.state = { ...room.state, remembered: { ...room.state.remembered, party: open } };
  room.move('A', 7, 2.5);
  expect(room.happened('halted')).toEqual([{ type: 'halted', unit: 'A', by: 'obstacle' }]);
  expect(room.unit('A').at.x).toBeLessThan(4);
  expect(knowledgeOf(room.state, 'party').terrain.openDoors).toEqual([]);
});

test('a seen shot tells nothing of what it did to someone out of sight', () => {
  const room = fight(`.A.a..#b`, {}, { first: 'enemy' });
  const [fired] = room.do({ type: 'attack', unit: 'a', target: 'A' });
  const harm = { damage: 23, critical: true, chance: 0.125, abilities: ['barb'] };
  const impact = { ...fired.event.impact, ...harm, end: 'target', name: 'b', target: 'b', victim: 'b' };
  const result = { state: room.state, events: [{ ...fired, event: { ...fired.event, impact } }] };
  const [own, seen] = ['enemy', 'party'].map((side) => knownTo(side, result).events[0].event.impact);
  expect(own).toEqual(impact);
  expect(seen).toMatchObject({ end: 'unit', damage: 0, critical: false, chance: 0, abilities: [] });
  expect(JSON.stringify(seen)).not.toContain('"b"');
});

test('someone who gives up out of sight is heard, but not named', () => {
  const { stage, state } = fight(`.A.a..#b`);
  const draft = new MapDraft(stage, state);
  for (const name of ['a', 'b']) takeOut(draft, name, 'gave-up');
  const { events } = knownTo('party', draft);
  expect(events.map((known) => lineFor(stage.content, known).text)).toEqual([
    'a gives up.',
    'Someone gives up.',
  ]);
  expect(JSON.stringify(events[1].event)).not.toContain('"b"');
});

test('whom an enemy hunts is known only to its own side', () => {
  const { state } = fight(`.A.a..#N`, { a: { hunts: 'N' }, N: { side: 'neutral' } });
  expect(JSON.stringify(knowledgeOf(state, 'party'))).not.toContain('"N"');
  expect(knowledgeOf(state, 'enemy').units.find(({ name }) => name === 'a').hunts).toBe('N');
});

test('in a pitched fight, the enemy is not told where an unseen archer shot from', () => {
  const room = fight(`...A...#.a`, { A: { kind: 'archer', ammo: undefined } });
  room.move('A', 2.37, 0.5);
  room.do({ type: 'fire-at', unit: 'A', at: { x: 0.5, y: 0.5 } });
  expect(room.state.contact.x).toBe(2.37);
  expect(JSON.stringify(knowledgeOf(room.state, 'enemy'))).not.toContain('2.37');
});

test('a command that names someone hidden is refused as one that names nobody', () => {
  const room = fight(`.A.#b`);
  const refusals = (name) => [
    room.refusal({ type: 'attack', unit: 'A', target: name }),
    room.refusal({ type: 'use', unit: 'A', ability: 'medkit', target: name }),
    room.refusal({ type: 'reload', unit: name }),
  ];
  expect(refusals('b')).toEqual(refusals('nobody'));
  expect(refusals('b').map(({ reason }) => reason)).toEqual(['no-target', 'no-target', 'not-your-unit']);
});

test.each([
  ['smelt', { A: { kind: 'beast' } }, []],
  ['heard', {}, [{ type: 'fire-at', unit: 'b', at: { x: 8.5, y: 0.5 } }]],
])('of someone who is only %s, a side knows the place and no more', (_, units, commands) => {
  const knownWith = (secrets) => {
    const room = fight('.A.#.b...', units, { first: 'enemy' });
    room.state = { ...room.state, sightings: { party: [], enemy: [] } };
    room.edit('b', secrets);
    for (const command of [...commands, { type: 'end-turn' }]) room.do(command);
    return knowledgeOf(room.state, 'party');
  };
  const plain = knownWith({});
  expect(plain.heard.party).toEqual([{ at: { x: 5.5, y: 0.5 }, tick: 0 }]);
  expect(JSON.stringify(plain)).not.toContain('"b"');
  const windUp = { ability: 'slam', at: { x: 5.5, y: 0.5 } };
  const secrets = {
    kind: 'brute',
    stance: 'crouched',
    health: 3,
    ap: 9,
    watching: true,
    windUp,
    cooldowns: { pin: 2 },
  };
  expect(knownWith(secrets)).toEqual(plain);
});

test('someone who was seen, and is heard elsewhere, is remembered as they were seen', () => {
  const room = fight('.A.#.b...', {}, { first: 'enemy' });
  const [{ unit: seen }] = knowledgeOf(room.state, 'party').sightings.party;
  room.move('b', 6.5, 0.5);
  room.do({ type: 'stance', unit: 'b', stance: 'crouched' });
  room.do({ type: 'fire-at', unit: 'b', at: { x: 8.5, y: 0.5 } });
  expect(knowledgeOf(room.state, 'party').sightings.party[0].unit).toEqual({
    ...seen,
    at: { x: 6.5, y: 0.5 },
  });
});

test('a field that is added to a unit reaches no other side', () => {
  const room = fight('.A.a.').edit('a', { plot: 'treason' });
  room.do({ type: 'end-turn' });
  const known = ['party', 'enemy'].map((side) => JSON.stringify(knowledgeOf(room.state, side)));
  expect(known.map((text) => text.includes('treason'))).toEqual([false, true]);
});
