import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rosterOf } from '../../src/ai/chance/roster.ts';
import { winChance } from '../../src/ai/chance/win-chance.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { apply } from '../../src/rules/apply.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { rollsFrom, seedDice } from '../../src/rules/state/dice.ts';
import { GOALS } from '../../src/rules/state/names.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { PLAYING_SIDES, isOver, isVisibleTo, opposing } from '../../src/rules/state/state.ts';
import { levelOf } from '../room.ts';
import { HOUSE, KINDS, commandsFor, twinOf } from '../rules/twins.ts';
import { startGame } from '../start-game.ts';

const AREA = rectangle({ left: 16, top: 0, right: 19, bottom: 3 });
const NAMED = { defeat: 'b', protect: 'C' };

test('two states that a side cannot tell apart give it the same chance, wherever the map put anyone', () => {
  const compared = { exploring: 0, combat: 0, hidden: 0 };
  const law = (seed, steps, side, goal, isPitched) => {
    const objective = {
      id: 'goal',
      name: '',
      goal,
      outline: AREA,
      wayOut: goal === 'fetch' ? AREA : undefined,
      unit: NAMED[goal],
      rounds: 5,
      optional: false,
    };
    const level = { ...levelOf(isPitched ? HOUSE : HOUSE.replace('a', '.'), KINDS), objectives: [objective] };
    const stage = new Stage(level);
    const random = rollsFrom(seed);
    let state = isPitched ? startPitchedFight(stage, seed) : startGame(stage, seed).state;
    const roster = rosterOf(state, opposing(side));
    for (let step = 0; step < steps; step++)
      for (const command of commandsFor(stage, state, random))
        state = apply(stage, state, command, state.turn).state ?? state;
    fc.pre(!isOver(state));
    const twin = { ...twinOf(stage, state, side, random), dice: seedDice(seed + 1) };
    const unpeopled = new Stage({ ...level, units: [] });
    compared[state.phase]++;
    if (state.units.some((unit) => !isVisibleTo(state, side, unit))) compared.hidden++;
    for (const list of [roster, undefined])
      expect(winChance(unpeopled, knowledgeOf(twin, side), list)).toBe(
        winChance(stage, knowledgeOf(state, side), list),
      );
  };
  const [sides, goals] = [fc.constantFrom(...PLAYING_SIDES), fc.constantFrom(...GOALS)];
  fc.assert(fc.property(fc.nat(), fc.nat(20), sides, goals, fc.boolean(), law), { seed: 29, numRuns: 60 });
  expect(Math.min(...Object.values(compared))).toBeGreaterThan(10);
});
