import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { encodeGame } from '../../src/save/encode.ts';
import { savedGame } from '../../src/save/format/game.ts';
import { restoreGame } from '../../src/save/restore.ts';
import { readSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, load } from '../adventure/tale.ts';

const files = (body) => ({
  'a.tmj': field([hero], { arrive: 'hal' }),
  'a.ink': `=== hal ===\n${body}\n+ [Bye.] -> END`,
});

/** The lines and then the choices of a knot, run in a game as it was restored. */
function offered(scenario, saved, knot) {
  const story = scenario.script.resume(
    restoreGame(scenario, saved).story,
    new Proxy({}, { get: () => () => 0 }),
  );
  story.ChoosePathString(knot);
  const lines = story.ContinueMaximally().split('\n').filter(Boolean);
  return [...lines, ...story.currentChoices.map(({ text }) => text)];
}

async function afterEdit(before, taken, after) {
  const tale = await Tale.of(files(before));
  for (const wanted of taken)
    tale.do({ type: 'choose', choice: tale.adventure.talk.choices.findIndex(({ text }) => text === wanted) });
  tale.do({ type: 'choose', choice: tale.adventure.talk.choices.length - 1 });
  const saved = savedGame.parse(JSON.parse(JSON.stringify(encodeGame(tale.game.scenario, tale.adventure))));
  return offered((await load(files(after))).scenario, saved, 'hal').slice(0, -1);
}

const ask = (topic, answer = topic.toUpperCase()) => `* [Ask about the ${topic}.] ${answer} -> hal`;
const asks = (topics) => topics.map((topic) => ask(topic)).join('\n');

test('adding, removing and reordering choices leaves the same ones used', async () => {
  const topics = fc.shuffledSubarray(['mill', 'hill', 'well', 'toll', 'road', 'keep'], { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(topics, topics, topics, async (before, wanted, after) => {
      const used = before.filter((topic) => wanted.includes(topic));
      const texts = (list) => list.map((topic) => `Ask about the ${topic}.`);
      expect(await afterEdit(asks(before), texts(used), asks(after))).toEqual(
        texts(after.filter((topic) => !used.includes(topic))),
      );
    }),
    { seed: 15, numRuns: 30 },
  );
});

test.each([
  ['reworded', '* [Pay.] Thanks. -> hal', '* [New.] Hm. -> hal\n* [Hand it over.] Thanks. -> hal', ['New.']],
  [
    'answered otherwise',
    '* [Pay.] Thanks. -> hal',
    '* [New.] Hm. -> hal\n* [Pay.] At last. -> hal',
    ['New.'],
  ],
  [
    'rewritten under its label',
    '* (pay) [Pay.] Thanks. -> hal',
    '* [New.] -> hal\n* (pay) [Cough up.] Good. -> hal',
    ['New.'],
  ],
  [
    'put after a gather',
    '* [Pay.] -> hal',
    'Hi.\n- (top)\n* [New.] Hm. -> hal\n* [Pay.] -> hal',
    ['Hi.', 'New.'],
  ],
  ['moved to a stitch', '* [Pay.] -> hal', '-> more\n= more\n* [New.] Hm. -> hal\n* [Pay.] -> hal', ['New.']],
  ['replaced', '* [Pay.] Thanks. -> hal', '* [Swim.] It is cold. -> hal', ['Swim.']],
])('a used choice that is %s', async (_, before, after, left) => {
  expect(await afterEdit(before, ['Pay.'], after)).toEqual(left);
});

test('choices with the same words are told apart by what they are under', async () => {
  const branch = (name) => `+ [${name}]\n* * [Yes.] -> hal`;
  const before = `${branch('Mill')}\n${branch('Well')}`;
  const tale = await Tale.of(files(before));
  tale.do(...[0, 0, 2].map((choice) => ({ type: 'choose', choice })));
  const { scenario } = await load(files(`${branch('Well')}\n${branch('Mill')}`));
  const { story: state } = restoreGame(scenario, encodeGame(tale.game.scenario, tale.adventure));
  const under = (index) => {
    const story = scenario.script.resume(state);
    story.ChoosePathString('hal');
    story.ContinueMaximally();
    story.ChooseChoiceIndex(index);
    story.ContinueMaximally();
    return story.currentChoices.map(({ text }) => text);
  };
  expect([under(0), under(1)]).toEqual([['Yes.'], []]);
});

test('sequences and labelled gathers keep their counts', async () => {
  const body = '{First.|Second.|Third.|Later.}\n- (top) Round {top}.\n* [Pay.] -> hal';
  expect(await afterEdit(body, ['Pay.'], `Hi.\n- (above)\n{New.|Old.}\n${body}`)).toEqual([
    'Hi.',
    'New.',
    'Third.',
    'Round 3.',
  ]);
});

test("a released save keeps its used choices when the campaign's story is edited", async () => {
  const { game } = readSave(readFileSync('test/save/released/keep-talk.save.json', 'utf8'));
  const edit = (text) =>
    text.replace('henderson > 1', 'false').replace('* [Who did it?]', '* [A new question.] -> ask\n$&');
  const read = async (path) =>
    path.endsWith('road.ink') ? new TextEncoder().encode(edit(readFileSync(path, 'utf8'))) : DISK.read(path);
  const { scenario } = await loadScenario('maps/campaign/road.tmj', { ...DISK, read });
  // The first and the third of his three questions had been asked.
  expect(offered(scenario, game, 'henderson').slice(1)).toEqual([
    'A new question.',
    'Why did he stop paying?',
    'Goodbye.',
  ]);
});
