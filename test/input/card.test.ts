import { expect, test } from 'vitest';
import { endangeredBy, loudnessOf, previewOf } from '../../src/input/preview.ts';
import { hurtsOnMiss, killChanceIn } from '../../src/rules/forecast/results.ts';
import { knowledgeOf, knownTo } from '../../src/rules/perception/knowledge.ts';
import { seedDice } from '../../src/rules/state/dice.ts';
import { barOf } from '../../src/shot/bar.ts';
import { lineFor } from '../../src/text/log.ts';
import { riskLines } from '../../src/text/preview.ts';
import { contentWith, fight, SURE_BLAST, withAbilities } from '../room.ts';

const previewIn = (room, intent) => previewOf(room.stage, knowledgeOf(room.state, 'party'), intent);
const ATTACK = { type: 'attack', unit: 'A', target: 'b' };

test("a plain attack's chance to kill is the bar's, and its misses do nothing", () => {
  const { forecast, table, grading } = previewIn(fight('A.......b').edit('b', { health: 30 }), ATTACK);
  expect(killChanceIn(forecast, 'b')).toBeGreaterThan(0);
  expect(killChanceIn(forecast, 'b')).toBeCloseTo(barOf(table.outcomes, grading).kill, 9);
  expect(hurtsOnMiss(forecast, 'b')).toBe(false);
});

test('what follows a miss is counted too', () => {
  const content = contentWith({ kinds: { rifleman: { abilities: ['graze'] } } });
  const { forecast } = previewIn(fight('A.......b', {}, { content }).edit('b', { health: 2 }), ATTACK);
  expect([hurtsOnMiss(forecast, 'b'), killChanceIn(forecast, 'b')]).toEqual([true, expect.closeTo(1, 9)]);
});

test('friends who run the same risk share a line, and one who may fall has their own', () => {
  const content = contentWith({ abilities: SURE_BLAST });
  const room = fight('........B.\nA......D.b\n........C.', { A: { kind: 'wizard' } }, { content });
  const at = { x: 8.5, y: 1.5 };
  const lines = () => riskLines(previewIn(room, { type: 'use', unit: 'A', ability: 'blast', at }));
  expect(lines().map(({ words }) => words)).toEqual(['B, C and D are at risk: 100%']);
  room.edit('D', { health: 1 });
  expect(lines().map(({ words }) => words)).toEqual([
    'B and C are at risk: 100%',
    'D is at risk: 100%, and 100% to fall',
  ]);
});

test('a warning is as loud as its risk', () => {
  expect([0.004, 0.05, 0.1].map((chance) => loudnessOf({ chance }))).toEqual(['faint', 'warning', 'alarm']);
});

test('getting a friend up beside lit dynamite is warned of, but not asked about', () => {
  const room = fight(
    'AB.......c',
    { A: { kind: 'tester' } },
    withAbilities(['medkit'], { kit: { dynamite: 1, medkit: 1 } }),
  );
  room.do({ type: 'use', unit: 'A', ability: 'dynamite', at: { x: 2.5, y: 0.5 } });
  const preview = previewIn(room.edit('B', { health: 0 }), {
    type: 'use',
    unit: 'A',
    ability: 'medkit',
    target: 'B',
  });
  expect(preview.atRisk.map(({ name }) => name)).toContain('B');
  expect(endangeredBy(preview)).toEqual([]);
});

test('the log says when a throw has gone wide, and only then', () => {
  const room = fight('A.........\n..........\n.........b', { A: { kind: 'tester' } }, withAbilities([]));
  const [{ state }, at, told] = [room, { x: 7.5, y: 1.5 }, new Set()];
  for (let seed = 0; seed < 12; seed++) {
    room.state = { ...state, dice: seedDice(seed) };
    const events = room.do({ type: 'use', unit: 'A', ability: 'dynamite', at });
    const [used] = knownTo('party', { state: room.state, events }).events;
    const isWide = lineFor(room.stage.content, used).text.includes('wide');
    expect(isWide).toBe(used.event.at.x !== at.x || used.event.at.y !== at.y);
    told.add(isWide);
  }
  expect(told.size).toBe(2);
});
