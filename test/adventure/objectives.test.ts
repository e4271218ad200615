import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { reviewMap } from '../../src/level/design/review.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, load, thing } from './tale.ts';

const guard = (name, x, more = {}) => thing('Unit', name, [x, 2.5], { facing: 0, ...more });

async function warningsOf(...objects) {
  const { problems, first } = await load({ 'a.tmj': field([hero, ...objects]) });
  return [...problems, ...reviewMap(first)].map(({ message }) => message.replace(/^[^:]*: /, ''));
}

test('a unit is named as typed in any case, or by reference', async () => {
  const objects = [
    guard('Old Crake', 20),
    thing('Objective', 'One', [5, 1], { goal: ' Defeat', unit: 'old crake' }),
    thing('Objective', 'Two', [5, 1], { goal: 'defeat', unit: 2, within: 0 }),
  ];
  const { first, problems } = await load({ 'a.tmj': field([hero, ...objects]) });
  expect(problems).toEqual([]);
  expect(first.level.objectives.map(({ unit, within }) => [unit, within])).toEqual([
    ['Old Crake', undefined],
    ['Old Crake', undefined],
  ]);
});

test.each([
  [
    [guard('Crake', 20), thing('Objective', '', [5, 1], { goal: 'defeat', unit: 'Crak' })],
    /no unit "Crak".*"Crake"/,
  ],
  [[guard('Crake', 20, { hunts: 'Ilse' })], /no unit "Ilse"/],
  [
    [thing('Wall', '', [10, 0, 1, 5]), thing('Objective', 'Gate', [20, 1, 3, 3])],
    /Objective "Gate".*cannot be reached/,
  ],
  [[thing('Objective', '', [5, 1, 3, 3], { goal: 'hold' })], /needs "rounds"/],
  [[thing('Objective', '', [5, 1], { goal: 'protect' })], /needs "unit"/],
  [[thing('Objective', '', [5, 1], { goal: 'survive', rounds: 5, within: 3 })], /takes 5 rounds/],
])('check warns (%#)', async (objects, warning) => {
  expect(await warningsOf(...objects)).toEqual([expect.stringMatching(warning)]);
});

const STORY = `VAR told = false
== tell ==
~ told = true
-> END
== there ==
You are there.
-> END
== late ==
Too late.
-> END`;

const errand = (more) => ({
  'a.tmj': field([
    hero,
    thing('Trigger', '', [5, 0, 1, 5], { knot: 'tell' }),
    thing('Objective', 'Go', [25, 0, 3, 5], { when: 'told', within: 2, done: 'there', ...more }),
  ]),
  'a.ink': STORY,
});

test('in a story an objective starts with its `when`, runs its knot once, and ends nothing', async () => {
  const tale = await Tale.of(errand());
  tale.wait(20);
  expect(tale.adventure.state.objectives).toEqual([]);
  tale.walk(26);
  expect(tale.said).toEqual(['You are there.']);
  tale.do({ type: 'close' });
  tale.wait(20);
  expect([tale.adventure.talk, tale.adventure.state.phase]).toEqual([undefined, 'exploring']);
});

test('a failure runs its knot, or with none loses the game, which goes back to before the clock began', async () => {
  const [answered, lost] = [await Tale.of(errand({ failed: 'late' })), await Tale.of(errand())];
  for (const tale of [answered, lost]) {
    tale.walk(8);
    tale.wait(10);
  }
  expect([answered.said, answered.adventure.state.phase]).toEqual([['Too late.'], 'exploring']);
  expect([lost.adventure.state.phase, lost.game.checkpoint.here.objectives]).toEqual(['lost', []]);
});

test('a save keeps objectives, reserves, lamps, clues and who is led', async () => {
  const objects = [
    guard('Near', 3.2),
    guard('Far', 28),
    guard('Late', 25, { arrives: 3 }),
    thing('Unit', 'Ilse', [1, 2], { side: 'neutral', follows: true }),
    thing('Light', '', [2, 1.5]),
    thing('Objective', '', [20, 0, 3, 5], { within: 9 }),
  ];
  const tale = await Tale.of({
    'a.tmj': field([thing('Unit', 'Ada', [2, 2.5], { side: 'party', stance: 'crouched' }), ...objects], {
      darkness: '90%',
    }),
  });
  tale.do({ type: 'lamp', unit: 'Ada', lamp: '#6', lit: false });
  tale.do(
    { type: 'use', ability: 'takedown', unit: 'Ada', target: 'Near' },
    { type: 'drag', unit: 'Ada', target: 'Near' },
  );
  tale.wait(1);
  const { state } = new Game(tale.game.scenario, 'tale', readSave(writeSave(tale.game.save(0)))).adventure;
  expect(state).toEqual(tale.adventure.state);
  expect([
    state.reserves.length,
    state.clues.length,
    state.objectives[0].ticks,
    tale.unit('Ilse').follows,
  ]).toEqual([1, 2, 20, 'party']);
});

test('an enemy who has spoken to the party cannot be taken unawares, and ink knows who was spared', async () => {
  const tale = await Tale.of({
    'a.tmj': field(
      [
        hero,
        guard('Pell', 12, { facing: 90, health: 5 }),
        guard('Clerk', 25),
        thing('Trigger', '', [5, 0, 1, 5], { knot: 'meet' }),
      ],
      { cleared: 'over' },
    ),
    'a.ink':
      '== meet ==\nPell: Good evening.\n-> END\n== over ==\n{was_spared("Clerk")} {was_spared("Pell")}\n-> END',
  });
  tale.walk(5.5);
  tale.do({ type: 'close' }, { type: 'stance', unit: 'Ada', stance: 'crouched' });
  tale.walk(12, 1.4);
  expect(tale.refusal({ type: 'use', ability: 'takedown', unit: 'Ada', target: 'Pell' })).toBe('on-guard');
  tale.walk(20, 1);
  tale.walk(23.9);
  tale.do({ type: 'use', ability: 'takedown', unit: 'Ada', target: 'Clerk' });
  tale.walk(20);
  tale.shoot('Pell');
  expect(tale.said).toEqual(['true false']);
});

test('the party flees a fight by an exit only when all who stand are at it', async () => {
  const tale = await Tale.of({
    'a.tmj': field([
      hero,
      thing('Unit', 'Bo', [6, 2.5], { side: 'party' }),
      guard('Guard', 15, { facing: 180 }),
      thing('Exit', 'Away', [0, 0, 1, 5], { map: 'b.tmj' }),
    ]),
    'b.tmj': field([thing('Start', '', [2, 2])]),
  });
  const flee = { type: 'flee', unit: 'Ada', exit: '#4' };
  expect([tale.adventure.state.phase, tale.refusal(flee)]).toEqual(['combat', 'scattered']);
  tale.do({ type: 'move', unit: 'Bo', route: [tale.unit('Bo').at, { x: 2.8, y: 1.5 }] }, flee);
  const [left] = tale.adventure.left;
  expect([tale.adventure.place, left.state.phase, left.state.units[0].wary]).toEqual([
    'b',
    'exploring',
    true,
  ]);
});

test('a class in full-width letters, and a name whose accent is stored apart, are read as they look', async () => {
  const things = [
    hero,
    thing('Ｕｎｉｔ', 'Zoë', [25, 2], { facing: 0 }),
    thing('Objective', 'Stop her', [9, 1], { goal: 'defeat', unit: 'Zoë'.normalize('NFD') }),
  ];
  const { scenario } = (await Tale.of({ 'a.tmj': field(things) })).game;
  expect(scenario.levels.get('a').objectives).toMatchObject([{ goal: 'defeat', unit: 'Zoë' }]);
});

test('an objective to lead someone is out of force while the story has taken them away', async () => {
  const tale = await Tale.of({
    'a.tmj': field([
      hero,
      thing('Unit', 'Vip', [4, 1], { side: 'neutral', when: 'here' }),
      thing('Objective', 'Lead her out', [26, 0, 3, 3], { goal: 'reach', unit: 'Vip' }),
      thing('Trigger', '', [8, 0, 1, 5], { knot: 'goes' }),
      thing('Trigger', '', [14, 0, 1, 5], { knot: 'returns' }),
    ]),
    'a.ink': 'VAR here = true\n=== goes ===\n~ here = false\n-> END\n=== returns ===\n~ here = true\n-> END',
  });
  const open = [5, 11, 17].map((x) => (tale.walk(x), tale.adventure.state.objectives.length));
  expect(open).toEqual([1, 0, 1]);
});
