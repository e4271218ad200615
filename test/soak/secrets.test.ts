// The soak's check that nothing hidden reaches a side: it passes what the rules give, and fails each sort of leak.
import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { knownAdventure } from '../../src/adventure/known-adventure.ts';
import { knownTo } from '../../src/rules/perception/knowledge.ts';
import { box, played } from '../level/maps.ts';
import { line, mapWith, person } from '../places.ts';
import { contentWith, levelOf } from '../room.ts';
import { CheckedGame } from './checked-game.ts';
import { Secrets } from './secrets.ts';

const content = contentWith({
  abilities: { heave: { aim: 'unit', ap: 1, effects: [{ type: 'push', metres: 4 }] } },
  kinds: { tester: { weapon: 'rifle', abilities: ['heave'], kit: { dynamite: 1 } } },
});

function fightIn(drawing: string): CheckedGame {
  return fightOn(levelOf(drawing, { A: { kind: 'tester' }, b: { kind: 'tester' } }, content));
}

function fightOn(level): CheckedGame {
  const scenario = new Scenario('room', new Map([['room', level]]));
  return new CheckedGame({}, scenario, 'room', { seed: 1, difficulty: 'normal', pitched: true });
}

const APART = `
  .A..a..#.......
  .......#.b...c.`;

function shareOf({ adventure, events }) {
  const known = knownTo('party', { state: adventure.state, events });
  return structuredClone({ adventure: knownAdventure(adventure, known.state), events: known.events });
}

const unitOf = ({ adventure }, name) => adventure.state.units.find((unit) => unit.name === name);
const ghostOf = ({ state }, name) => state.sightings.party.find(({ unit }) => unit.name === name).unit;

test.each([
  ['a unit', (known, { b }) => known.state.units.push(b), /b at .* out of sight/],
  ['a place', (known, { b }) => (ghostOf(known, 'b').at = b.at), /b at .* neither saw nor heard/],
  ['a place in a new field', (known, { b }) => (known.hunch = { ...ghostOf(known, 'b'), at: b.at }), /b at/],
  ['a wound', (known) => (ghostOf(known, 'b').health = 3), /the health of b, unseen/],
  ['a watch', (known) => (ghostOf(known, 'b').watching = true), /the watching of b, unseen/],
  ['AP', (known, { b }) => (ghostOf(known, 'b').ap = b.ap), /the ap of b, unseen/],
  ['a facing', (known, { b }) => (ghostOf(known, 'b').facing = b.facing), /the facing of b, unseen/],
  ['stress that was never shown', (known) => (ghostOf(known, 'a').stress = 7), /a with .* 7 stress/],
  ['a sound', (known, { b }) => known.state.heard.party.push({ at: b.at, tick: 0 }), /did not hear/],
  ['tracks', (known, { b }) => (ghostOf(known, 'b').tracks = [b.at]), /tracks that it has not seen/],
  ['a bag', (known, { a }) => (known.state.units[1].bag = a.bag), /the bag of a/],
  ['a route', (known, { a, b }) => (known.state.units[1].walk = [a.at, b.at]), /the route of a/],
  ['the dice', (known, { dice }) => (known.state.dice = dice), /the dice/],
  ['a zone', (known, { b }) => known.state.zones.push({ name: 'fire', at: b.at, side: 'enemy' }), /the zone/],
  ['experience', (known) => (known.xp = 15), /experience/],
  ['an event', undefined, /the name of b/],
])('the check fails when the party is given %s that it should not have', (_, leak, fault) => {
  const game = fightIn(APART);
  const secrets = new Secrets(game.scenario, 'party', {});
  const check = (result, share = shareOf(result)) => secrets.check(result.adventure, result.events, share);
  check({ adventure: game.adventure, events: game.opening });
  check(game.act({ type: 'end-turn' }, 'party'));
  const { at } = unitOf(game, 'b');
  const result = game.act({ type: 'move', unit: 'b', route: [at, { ...at, x: at.x + 1 }] }, 'enemy');
  check(result);

  const events = leak ? result.events : result.events.map((one) => ({ ...one, witnesses: ['party'] }));
  const share = shareOf({ ...result, events });
  leak?.(share.adventure, { a: unitOf(game, 'a'), b: unitOf(game, 'b'), dice: game.adventure.state.dice });
  expect(() => check({ ...result, events }, share)).toThrow(fault);
});

test.each([
  ['where their tracks end, when it sees none of them', { environment: 'snow' }, [], {}],
  ['where they are as a train comes', {}, [line({ round: 2 })], {}],
  ['where they are, beyond the reach of its nose', {}, [], { kind: 'trapper' }],
])('nor may it learn, of someone behind a wall, %s', async (_, properties, more, own) => {
  const things = [person('A', 1.5, 3, own), person('x', 17, 3), box('Wall', [5, 0, 1, 20]), ...more];
  const game = fightOn((await played(mapWith(things, properties))).level);
  const secrets = new Secrets(game.scenario, 'party', {});
  const check = (result, share = shareOf(result)) => secrets.check(result.adventure, result.events, share);
  const endTurn = () => game.act({ type: 'end-turn' }, game.adventure.state.turn);
  check({ adventure: game.adventure, events: game.opening });
  check(endTurn());
  const { at } = unitOf(game, 'x');
  check(game.act({ type: 'move', unit: 'x', route: [at, { ...at, y: 9 }] }, 'enemy'));
  const results = [endTurn(), endTurn()];
  for (const result of results) check(result);
  expect(results[1].events.some(({ event }) => event.type === 'train')).toBe(more.length > 0);

  for (const result of results) {
    const share = shareOf(result);
    ghostOf(share.adventure, 'x').at = unitOf(game, 'x').at;
    expect(() => check(result, share)).toThrow(/x at .* neither saw nor heard/);
  }
});

test('nor how someone was before a wound that it did not see', () => {
  const game = fightIn(APART);
  const secrets = new Secrets(game.scenario, 'party', {});
  const opening = { adventure: game.adventure, events: game.opening };
  secrets.check(game.adventure, game.opening, shareOf(opening));
  const { state } = game.adventure;
  const bleeding = { health: 20, statuses: [{ name: 'bleeding', turns: 2 }] };
  const units = state.units.map((unit) => (unit.name === 'b' ? { ...unit, ...bleeding } : unit));
  game.adventure = { ...game.adventure, state: { ...state, units } };
  const result = game.act({ type: 'end-turn' }, 'party');
  expect(unitOf(game, 'b').health).toBe(17);
  const share = shareOf(result);
  share.adventure.hunch = { ...ghostOf(share.adventure, 'b'), ...bleeding };
  expect(() => secrets.check(result.adventure, result.events, share)).toThrow(/b with 20 health/);
});

test('someone who is heard is placed, but their wounds stay unknown', () => {
  const game = fightIn(APART);
  const { at } = unitOf(game, 'b');
  game.act({ type: 'end-turn' }, 'party');
  game.act({ type: 'move', unit: 'b', route: [at, { ...at, x: at.x + 0.5 }] }, 'enemy');
  const { state } = game.adventure;
  const units = state.units.map((unit) => (unit.name === 'b' ? { ...unit, health: 3, stress: 9 } : unit));
  game.adventure = { ...game.adventure, state: { ...state, units } };
  game.act({ type: 'fire-at', unit: 'b', at: { x: 12, y: 0.5 } }, 'enemy');
  const { maxHealth } = unitOf(game, 'b');
  expect(ghostOf(game.adventure, 'b')).toMatchObject({ at: { x: at.x + 0.5 }, health: maxHealth, stress: 0 });
});

test('someone who is pushed out of sight is remembered where they stood', () => {
  const game = fightIn(`
    .A.#......
    ...#......
    ..........
    .b..a.....`);
  const { at } = unitOf(game, 'a');
  game.act({ type: 'end-turn' }, 'party');
  game.act({ type: 'use', unit: 'b', ability: 'heave', target: 'a' }, 'enemy');
  expect([unitOf(game, 'a').at.x, ghostOf(game.adventure, 'a').at]).toEqual([at.x + 4, at]);
});
