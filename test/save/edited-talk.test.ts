// A story is edited while one of its conversations waits for an answer.
import { describe, expect, test } from 'vitest';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, thing } from '../adventure/tale.ts';

const INK = `VAR visits = 0
=== start ===
~ visits++
~ give("coin", 50)
~ xp(5)
~ quest("Keys", "Buy one.")
{start > 1: Again?|A pedlar waves.}
* [Buy a key for 5 coin]
  ~ temp price = 5
  ~ take("coin", price)
  ~ side("Pedlar", "party")
  -> metal ->
  That was {price}, on visit {visits}, {start}.
  -> END
+ [No]
  -> END
=== metal ===
Iron or brass?
* [Iron]
  ~ give("iron key", 1)
* Brass
  ~ give("brass key", 1)
- ->->
=== other ===
The mill is quiet.
-> END`;
const pedlar = thing('Unit', 'Pedlar', [4, 2.5], { side: 'neutral' });
const files = (ink) => ({ 'a.tmj': field([hero, pedlar], { arrive: 'start' }), 'a.ink': ink });
const choose = (choice) => ({ type: 'choose', choice });
const saveOf = (tale) => readSave(writeSave(tale.game.save(0)));
const reopened = (save, ...edits) =>
  Tale.of(files(edits.reduce((ink, [old, now]) => ink.replace(old, now), INK)), save);
const offered = (tale) => tale.adventure.talk.choices.map(({ text }) => text);
const gains = ({ adventure: { state, xp, journal } }) => [state.bag.coin, xp, journal.length];

async function saved(...choices) {
  const tale = await Tale.of(files(INK));
  tale.do(...choices.map(choose));
  return saveOf(tale);
}

/** As formats 1 and 2 saved it. */
function withNoBeginning(save) {
  return {
    ...save,
    game: { ...save.game, beforeTalk: undefined, talk: { ...save.game.talk, digest: undefined } },
  };
}

describe.each([
  ['a save', (save) => save],
  ['a save with no beginning', withNoBeginning],
])('in %s, a change elsewhere', (_, asSaved) => {
  const ELSEWHERE = [
    ['quiet', 'still'],
    ['VAR visits', 'VAR more = 1\n=== first ===\n* [Hm.] -> END\nVAR visits'],
  ];

  test.each([0, 1])('leaves the same question, whose answer %i is paid for once', async (answer) => {
    const tale = await reopened(asSaved(await saved(0)), ...ELSEWHERE);
    expect([tale.said.at(-1), offered(tale)]).toEqual(['Iron or brass?', ['Iron', 'Brass']]);
    tale.do(choose(answer));
    expect(tale.said.at(-1)).toBe('That was 5, on visit 1, 1.');
    expect(tale.adventure.state.bag).toMatchObject({ coin: 45, [['iron key', 'brass key'][answer]]: 1 });
  });

  test('gives nothing more, however often it is saved', async () => {
    let tale = await reopened(asSaved(await saved()));
    for (const word of ['still', 'loud', 'gone']) tale = await reopened(saveOf(tale), ['quiet', word]);
    expect([gains(tale), offered(tale)]).toEqual([
      [50, 5, 1],
      ['Buy a key for 5 coin', 'No'],
    ]);
  });
});

test.each([
  ['the knot that it began with', ['waves', 'nods']],
  ['the knot of the question', ['Iron or brass', 'Which']],
])('a change to %s starts the conversation again, with all that it did undone', async (_, edit) => {
  const tale = await reopened(await saved(0), ['coin", 50', 'coin", 50'], edit);
  expect([tale.said.at(-1), gains(tale)]).toEqual([expect.stringContaining('A pedlar'), [50, 5, 1]]);
  expect([tale.unit('Pedlar').side, offered(tale)]).toEqual(['neutral', ['Buy a key for 5 coin', 'No']]);
  tale.do(choose(0), choose(0));
  expect([tale.said.at(-1), tale.adventure.state.bag.coin]).toEqual(['That was 5, on visit 1, 1.', 45]);
});

test('the beginning outlasts loads and other edits, and the difficulty is not undone', async () => {
  const between = await reopened(await saved(0), ['quiet', 'still']);
  between.do({ type: 'difficulty', difficulty: 'hard' });
  const tale = await reopened(saveOf(between), ['coin", 50', 'coin", 70']);
  expect([gains(tale), tale.adventure.difficulty]).toEqual([[70, 5, 1], 'hard']);
});

test('a conversation that a fault cut short starts again when the story is mended', async () => {
  const broken = await Tale.of(files(INK.replace('Iron or brass?', '{1 / (visits - 1)}')));
  broken.do(choose(0));
  expect(broken.adventure.talk.sayings.at(-1).type).toBe('story-fault');
  const tale = await reopened(saveOf(broken));
  expect([gains(tale), offered(tale)]).toEqual([
    [50, 5, 1],
    ['Buy a key for 5 coin', 'No'],
  ]);
});

test('one that has only to be closed is not undone, and keeps no beginning', async () => {
  const save = await saved(0, 0);
  const tale = await reopened(save, ['waves', 'nods']);
  expect([save.game.beforeTalk, offered(tale), gains(tale)]).toEqual([undefined, [], [45, 5, 1]]);
});

test('with no beginning, a question whose choices are gone starts again as a first visit', async () => {
  const tale = await reopened(withNoBeginning(await saved()), ['+ [No]\n  -> END', '+ [Run.] Off. -> other']);
  expect([tale.said.at(-1), gains(tale), offered(tale)]).toEqual([
    'A pedlar waves.',
    [50, 5, 1],
    ['Buy a key for 5 coin', 'Run.'],
  ]);
});

test('with no beginning, a tunnel is never returned through to the wrong line', async () => {
  const tale = await reopened(withNoBeginning(await saved(0)), ['  -> metal', '  He grins.\n  -> metal']);
  expect(offered(tale)).toEqual(['Buy a key for 5 coin', 'No']);
});

test('the history loses a conversation that is undone', async () => {
  const save = await saved(0);
  expect(save.history.length).toBeGreaterThan(0);
  const earlier = { saying: { type: 'line', text: 'Long ago.' } };
  const tale = await reopened({ ...save, history: [earlier, ...save.history] }, ['waves', 'nods']);
  expect(tale.game.history).toEqual([earlier]);
});

test.each([
  ['a choice', /\* \[Buy[^]*?END\n/, ''],
  ['a knot and a variable', /[^]*(?==== other)/, ''],
])('%s that is taken out, and put back after more play, is as it was', async (_, ...cut) => {
  const run = async (save, knot, ...edits) => {
    const tale = await reopened(
      { ...save, game: { ...save.game, talk: undefined, knots: [knot] } },
      ...edits,
    );
    tale.wait(0.05);
    return tale;
  };
  const without = await run(saveOf(await run(await saved(0, 0), 'other', cut)), 'other', cut, [
    'quiet',
    'loud',
  ]);
  const tale = await run(saveOf(without), 'start');
  expect([offered(tale), JSON.parse(tale.adventure.story).variablesState.visits]).toEqual([['No'], 2]);
  expect(saveOf(tale).game.story.removed).toBeUndefined();
});

test('the history is saved, and has each line once', async () => {
  const tale = await reopened(saveOf(await reopened(await saved(0))));
  tale.do(choose(0), { type: 'close' });
  expect(saveOf(tale).history.flatMap(({ saying }) => saying.text ?? [])).toEqual([
    'A pedlar waves.',
    'Buy a key for 5 coin',
    'Iron or brass?',
    'Iron',
    'That was 5, on visit 1, 1.',
  ]);
});
