// What must hold for any fitted weights: the model's form decides these, and the fit only how much.
import { expect, test } from 'vitest';
import { rosterOf } from '../../src/ai/chance/roster.ts';
import { winChance } from '../../src/ai/chance/win-chance.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { PLAYING_SIDES, opposing } from '../../src/rules/state/state.ts';
import { contentWith, explore, levelOf } from '../room.ts';

const FIELD = `
  ..............................
  .A..........a.................
  .B..........b.................
  ..............................`;
const EAST = rectangle({ left: 27, top: 0, right: 30, bottom: 4 });
const WEST = rectangle({ left: 0, top: 0, right: 3, bottom: 4 });
const GOALS = [
  undefined,
  { goal: 'reach' },
  { goal: 'reach', unit: 'B' },
  { goal: 'hold', rounds: 4, outline: WEST },
  { goal: 'survive', rounds: 4 },
  { goal: 'defeat', unit: 'b' },
];

/** As a pitched fight begins. */
function chanceOf({
  drawing = FIELD,
  units,
  goal,
  first,
  side = 'party',
  content,
  listed = true,
  changes,
} = {}) {
  const objectives = goal && [{ id: 'goal', name: '', outline: EAST, optional: false, ...goal }];
  const stage = new Stage({ ...levelOf(drawing, units, content), objectives });
  const state = { ...startPitchedFight(stage, 1, first), ...changes };
  return winChance(stage, knowledgeOf(state, side), listed ? rosterOf(state, opposing(side)) : undefined);
}

expect.extend({
  toRise: (chances) => ({
    pass: chances.every((chance, n) => n === 0 || chance > chances[n - 1]),
    message: () => `expected ${chances.join(', ')} to rise`,
  }),
});

test('is 1 or 0 when the game is over, and a draw is no win', () => {
  expect(['won', 'lost', 'drawn'].map((phase) => chanceOf({ changes: { phase } }))).toEqual([1, 0, 0]);
});

test.each(GOALS)('health and armour help whoever has them, as either side sees it: %j', (goal) => {
  for (const side of PLAYING_SIDES) {
    for (const listed of [true, false]) {
      const given = (units) => chanceOf({ goal, side, listed, units });
      expect([
        ...[39, 30, 15, 0].map((wounds) => given({ B: { wounds } })),
        given({ B: { armour: 4 } }),
      ]).toRise();
      expect([
        given({ b: { armour: 4 } }),
        ...[0, 15, 30, 39].map((wounds) => given({ b: { wounds } })),
      ]).toRise();
    }
  }
});

test('aim, numbers and the turn all help, and a rookie is weaker', () => {
  expect([30, 50, 80].map((skill) => chanceOf({ units: { A: { skill } } }))).toRise();
  expect(
    [FIELD.replace('B', '.'), FIELD, FIELD.replace('b', '.')].map((drawing) => chanceOf({ drawing })),
  ).toRise();
  expect([chanceOf({ first: 'enemy' }), chanceOf({ first: 'party' })]).toRise();
  expect([
    chanceOf({ units: { A: { ai: 'rookie' } } }),
    chanceOf(),
    chanceOf({ units: { a: { ai: 'rookie' } } }),
  ]).toRise();
});

test('cover helps whoever is behind it', () => {
  const units = { A: { stance: 'crouched' }, B: { stance: 'crouched' } };
  const drawing = FIELD.replace('A.', 'A$').replace('B.', 'B$');
  expect([chanceOf({ units }), chanceOf({ units, drawing })]).toRise();
});

test('nearer the goal is better, and it is the walk that counts', () => {
  const room = (x, wall = '.') => `
    ..........................${wall}...
    ${'A'.padStart(x, '.').padEnd(26, '.')}${wall}...
    ${`..........................${wall}...\n`.repeat(8)}..............................
    ##############################
    .a.b..........................`;
  const at = (...layout) => chanceOf({ drawing: room(...layout), goal: { goal: 'reach' }, first: 'enemy' });
  expect([at(2), at(12), at(24)]).toRise();
  expect([at(24, '~'), at(24)]).toRise();
});

test('a short wait is better than a long one, a time limit is worse than none, and late reserves are better than early', () => {
  expect([8, 4, 1].map((rounds) => chanceOf({ goal: { goal: 'survive', rounds } }))).toRise();
  expect([1, 3, undefined].map((within) => chanceOf({ goal: { goal: 'reach', within } }))).toRise();
  expect(
    [1, 3, 6].map((arrives) => chanceOf({ units: { b: { arrives } }, goal: { goal: 'survive', rounds: 5 } })),
  ).toRise();
});

test('the roster tells of those who are not seen', () => {
  const { stage, state } = explore('A..#..a');
  const given = (count) =>
    winChance(stage, knowledgeOf(state, 'party'), Array(count).fill({ kind: 'gunhand', skill: 50 }));
  expect([given(4), given(2), given(1)]).toRise();
});

test("a pack's kinds are judged by their figures", () => {
  const content = contentWith({
    kinds: {
      ogre: { health: 90, weapon: 'rifle' },
      cadet: { health: 20, weapon: 'rifle', abilities: ['fan'] },
      imp: { health: 20, weapon: 'rifle' },
      lamb: { health: 20, weapon: 'fists' },
    },
  });
  expect(
    ['ogre', 'cadet', 'imp', 'lamb'].map((kind) => chanceOf({ content, units: { a: { kind } } })),
  ).toRise();
});

const RIVER = `
  ..........~~..................
  .A........~~a.................
  .B........~~b.................
  ..........~~..................`;

test('there is no chance of getting to where there is no way to, or at an enemy behind a solid wall', () => {
  expect(chanceOf({ drawing: RIVER, goal: { goal: 'reach' } })).toBeLessThan(0.01);
  expect(chanceOf({ drawing: RIVER.replaceAll('~', '#') })).toBeLessThan(0.01);
  expect(chanceOf({ drawing: RIVER })).toBeGreaterThan(0.2);
});

test('swords across a river are no threat', () => {
  const units = { a: { kind: 'rusher' }, b: { kind: 'brute' } };
  expect(chanceOf({ drawing: RIVER, units })).toBeGreaterThan(chanceOf({ units }));
});

test('someone with too few AP to attack counts for little', () => {
  const units = { A: { ap: 1 }, B: { ap: 1 } };
  expect(chanceOf({ units })).toBeLessThan(0.15);
});

test('a cheap ability counts for each use in a turn, and one that the AI never uses for nothing', () => {
  const against = (zap) => {
    const effects = [{ type: 'harm', damage: 40 }];
    const content = contentWith({
      abilities: { zap: { aim: 'unit', range: 30, effects, ...zap } },
      kinds: { zapper: { weapon: 'pistol', abilities: ['zap'] } },
    });
    return chanceOf({ content, units: { a: { kind: 'zapper' }, b: { kind: 'zapper' } } });
  };
  expect([against({ ap: 1 }), against({ ap: 6 }), against({ ap: 1, ai: { keep: 999 } })]).toRise();
});
