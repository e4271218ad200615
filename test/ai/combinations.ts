// Positions that only a combination wins. Capital letters are the AI's. Each part of one is an ability or a keg.
import { NEVER_WORTH } from '../../src/content/ability-traits.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { Room, SURE_BLAST, contentWith, levelOf } from '../room.ts';
import { playTurn, set } from './turn.ts';

const unarmed = { weapon: 'fists' };
const kindOf = (name) => `${name < 'a' ? 'our' : 'their'} ${name.toLowerCase()}`;
const gun = (weapon, ap) => ({ weapon, ap });

export const COMBINATIONS = {
  'shove out of cover, and shoot': {
    drawing: `
      ......~~~
      ......~~~
      ......~B~
      ..a##.~~~
      ..A##.~~~`,
    kinds: { A: { ...unarmed, ap: 4, abilities: ['shove'] }, B: gun('rifle', 6), a: { health: 20 } },
    parts: ['shove'],
  },
  'pin beside dynamite': {
    drawing: `
      ..~~..........
      ..~~..........
      .A~~..........
      .B~~..a.......
      ..~~..........
      ..~~..........`,
    kinds: {
      A: { ...gun('rifle', 3), abilities: ['pin'] },
      B: { ...unarmed, ap: 4, kit: { dynamite: 1 } },
      a: { health: 15, pace: 2 },
    },
    parts: ['pin', 'dynamite'],
  },
  'smoke, and cross': {
    drawing: `
      ..~~a.b~~..
      ..~~~~~~~..
      ..~~~~~~~..
      ####~~~####
      ####~~~####
      A..........
      ~~~~~~~~~~~
      ~~~~~B~~~~~`,
    kinds: {
      A: { ...unarmed, health: 10 },
      B: { ...unarmed, ap: 2, health: 400, kit: { 'smoke pot': 1 } },
      a: gun('rifle', 10),
      b: gun('rifle', 10),
    },
    watching: ['a', 'b'],
    goal: { unit: 'A', left: 9, top: 5, right: 11, bottom: 6 },
    parts: ['smoke pot'],
  },
  'two people on one keg': {
    drawing: `
      ..Ab...!a.
      ..........
      ~~~~~~~~~~
      ~~~~~~~~~~
      ~~~~~~~B~~`,
    kinds: {
      A: { ...unarmed, ap: 3, abilities: ['shove'] },
      B: gun('pistol', 3),
      a: { health: 20 },
      b: { health: 20 },
    },
    parts: ['shove', 'keg'],
  },
  'blow one to the other, and blast both': {
    drawing: `
      ~~~~..........
      ~A~~a.........
      ~~~~..........
      ~~~~..........
      ~~~~....b.....`,
    kinds: {
      A: { ...unarmed, ap: 9, charges: 1, abilities: ['gust'] },
      a: { health: 16 },
      b: { health: 16 },
    },
    parts: ['gust', 'blast'],
  },
  'blow a fire on to someone out of reach': {
    drawing: `
      ~~~~~~~~~~~~~~~~
      A~~~~~~~B~....a.
      ~~~~~~~~~~~~~~##`,
    kinds: {
      A: { ...unarmed, ap: 4, kit: { 'fire bottle': 1 } },
      B: { ...unarmed, ap: 3, health: 400, abilities: ['gust'] },
      a: { health: 8 },
    },
    abilities: { 'fire bottle': { scatter: 0 } },
    parts: ['fire bottle', 'gust'],
  },
  'knock a shield down, and shoot': {
    drawing: `
      ......#
      B~~..a#
      ~~~.A.#`,
    kinds: {
      A: { ...unarmed, ap: 3, abilities: ['shove'] },
      B: gun('pistol', 9),
      a: { health: 18, shield: 12 },
    },
    parts: ['shove'],
  },
  'change places, so that a friend can strike': {
    drawing: `
      BA~~~~~~~a
      ..~~~~~~~.
      ..~~~~~~~.
      ..........`,
    kinds: {
      A: { ...unarmed, ap: 3, abilities: ['switch'] },
      B: { weapon: 'sword', ap: 4 },
      a: { health: 20 },
    },
    parts: ['switch'],
  },
  'leap in, and whirl': {
    drawing: `
      ..~~~a.
      .A~~~.c
      ..~~~b.`,
    kinds: {
      A: { weapon: 'sword', ap: 8, abilities: ['charge', 'whirl'] },
      c: { health: 20 },
      a: { health: 20 },
      b: { health: 20 },
    },
    parts: ['charge', 'whirl'],
  },
  'a second wind, to hurl two blasts': {
    drawing: `
      ~~~~~~~~..
      ~A~~~~~~a.
      ~~~~~~~~..`,
    kinds: { A: { ...unarmed, ap: 7, charges: 2, abilities: ['second wind'] }, a: { health: 50 } },
    parts: ['second wind', 'blast'],
  },
};

/** Whether the AI has won by the start of its next turn, with the other side doing its best. `without` is a part that is taken away. */
export function winsCombination({ drawing, kinds, abilities, watching = [], goal }, level, seed, without) {
  const content = contentWith({
    kinds: Object.fromEntries(
      Object.entries(kinds).map(([name, kind]) => [kindOf(name), { ...unarmed, ...kind }]),
    ),
    abilities: {
      ...SURE_BLAST,
      ...abilities,
      ...(without && without !== 'keg' && { [without]: { ai: { keep: NEVER_WORTH } } }),
    },
  });
  const units = Object.fromEntries(
    Object.keys(kinds).map((name) => [name, { kind: kindOf(name), skill: 90 }]),
  );
  const drawn = levelOf(without === 'keg' ? drawing.replace('!', '.') : drawing, units, content);
  const objectives = goal && [
    { id: 'there', name: 'there', goal: 'reach', unit: goal.unit, outline: rectangle(goal) },
  ];
  const stage = new Stage({ ...drawn, objectives });
  const room = new Room(stage, startPitchedFight(stage, seed));
  for (const name of watching) set(room, name, { watching: true });
  for (let turn = 0; turn < 2 && room.state.phase === 'combat'; turn++) {
    playTurn(room, turn === 0 ? level : 'veteran');
    if (room.state.phase === 'combat') room.do({ type: 'end-turn' });
  }
  return room.state.phase === 'won';
}
