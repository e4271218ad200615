import { expect, test } from 'vitest';
import { playSteps } from '../../src/cli/run/play-steps.ts';
import { readSteps } from '../../src/cli/run/read-steps.ts';
import { Tale, field, hero, thing } from '../adventure/tale.ts';

const STORY = `
=== remark ===
Mind the step.
-> END
=== ask ===
* [Go on]
-> END
=== back ===
~ walk("Ada", "home")
-> END
=== round ===
Again.
~ travel("a.tmj", "home")
-> END`;
const bo = thing('Unit', 'Bo', [1, 1], { side: 'party' });
const home = thing('Start', 'home', [2, 2.5]);
const foe = (x, facing) => thing('Unit', 'Gun', [x, 2.5], { side: 'enemy', facing, health: 200 });
const trigger = (knot) => thing('Trigger', '', [6, 0, 1, 5], { knot, once: knot === 'remark' });
const chest = (properties) => thing('Container', 'Chest', [12, 2, 1, 1], { items: '5 coin', ...properties });
const walk = (x, unit = 'Ada') => ({ type: 'walk', unit, to: { x, y: 2.5 } });
const LOOT = { type: 'loot', unit: 'ada', container: 'chest' };

/** The reports of the start and of each step, and the game as they leave it. */
async function play(objects, steps, properties = {}) {
  const { game } = await Tale.of({ 'a.tmj': field([hero, ...objects], properties), 'a.ink': STORY });
  const start = game.adventure;
  const read = readSteps('steps.json', JSON.stringify(steps)).steps;
  const reports = [...playSteps(game, read)].map(({ report }) => report);
  return { game, start, reports, end: reports.at(-1) };
}

test('while exploring, the walker leads and arrives, through a remark on the way', async () => {
  const { game, end } = await play([bo, trigger('remark')], [walk(12, 'Bo')]);
  expect([game.adventure.state.leader, game.adventure.talk, end.stopped]).toEqual([
    'Bo',
    undefined,
    undefined,
  ]);
  expect([end.lines, end.units[1].x]).toEqual([[{ text: 'Mind the step.' }], 12]);
});

test.each([
  ['a choice', [trigger('ask')], 'story'],
  ['being turned back', [trigger('back'), home], 'story'],
  ['a fight', [foe(29, 180)], 'fight'],
])('%s stops a walk, and is no refusal', async (_what, objects, stopped) => {
  const { end } = await play(objects, [walk(27)]);
  expect([end.stopped, end.refusal, end.units[0].x < 26]).toEqual([stopped, undefined, true]);
});

test('in a fight a walk goes as far as the AP do, and then is refused', async () => {
  const { reports } = await play([foe(1, 0)], [walk(29), walk(29), walk(29)]);
  expect(reports[1]).toMatchObject({ preview: { ap: 10 }, units: [{ ap: 0 }, {}] });
  expect([reports[1].refusal, reports[3].refusal]).toEqual([undefined, 'not-enough-ap']);
});

test('an order from afar walks up first, to what is named in any case or by its id', async () => {
  const door = thing('Door', 'Gate', [20, 0, 0.3, 2]);
  const open = (name, isOpen) => ({ type: 'door', unit: 'Ada', door: name, open: isOpen });
  const { game, reports } = await play(
    [chest(), door, trigger('remark')],
    [LOOT, open('gate', true), open('#3', true)],
  );
  expect([reports[1].items.coin, game.adventure.state.terrain.openDoors.length]).toEqual([5, 1]);
  expect(reports.map(({ refusal }) => refusal)).toEqual([undefined, undefined, undefined, 'already-so']);
});

test.each([
  ['locked', [chest({ key: 'iron key' })]],
  ['no-such-name', []],
  ['ambiguous-name', [chest(), chest()]],
])('a step that is refused as %s changes nothing, not even the leader', async (refusal, objects) => {
  const { game, start, end } = await play([bo, ...objects], [{ ...LOOT, unit: 'Bo' }]);
  expect([end.refusal, game.adventure === start, game.entries]).toEqual([refusal, true, []]);
});

test('a move takes its own route, and time passes until it is walked', async () => {
  const route = [2, 5].map((x) => ({ x, y: 2.5 }));
  const { end } = await play([], [{ type: 'move', unit: 'Ada', route }]);
  expect([end.units[0].x, end.preview.ap]).toEqual([5, 0]);
});

test('time passes until an opening shot has landed', async () => {
  const { game, end } = await play([foe(9, 0)], [{ type: 'attack', unit: 'Ada', target: 'Gun' }]);
  expect([game.adventure.state.inFlight, end.phase, end.preview.ap > 0]).toEqual([[], 'combat', true]);
});

test('wait passes time while exploring, none in a fight, and is refused at a choice', async () => {
  const wait = [{ type: 'wait', seconds: 1.5 }];
  const runs = [
    await play([], wait),
    await play([foe(9, 180)], wait),
    await play([], wait, { arrive: 'ask' }),
  ];
  expect(runs.map(({ game, end }) => [game.adventure.state.tick, end.refusal])).toEqual([
    [30, undefined],
    [0, undefined],
    [0, 'talking'],
  ]);
});

test('the AI plays one turn, of either side, and only in a fight', async () => {
  const { reports } = await play([foe(9, 180)], [{ type: 'ai' }, { type: 'ai' }]);
  expect(reports.map(({ round, turn }) => `${round} ${turn}`)).toEqual(['1 party', '1 enemy', '2 party']);
  expect((await play([], [{ type: 'ai' }])).end.refusal).toBe('only-in-combat');
});

test('a story that never stops talking is stopped', async () => {
  const { end } = await play([home], [], { arrive: 'round' });
  expect([end.stopped, end.lines.length]).toEqual(['limit', 201]);
});
