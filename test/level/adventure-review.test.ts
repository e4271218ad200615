import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { mergePack } from '../../src/content/merge.ts';
import { SOUND_NAMES } from '../../src/content/sounds.ts';
import { reviewAdventure } from '../../src/level/design/adventure-review.ts';
import { EVENT_SOUNDS } from '../../src/level/design/unheard-audio.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { RECIPES } from '../../src/view/sound/recipes.ts';
import { field, hero, load, thing } from '../adventure/tale.ts';
import { toneWav } from '../own-art.ts';

const review = async (files) => reviewAdventure(await load(files)).map(({ message }) => message);
const told = (ink, ...things) =>
  review({ 'a.tmj': field([hero, ...things], { arrive: 'go' }), 'a.ink': ink });
const END = '~ ending("Done")\n-> END';

test('an adventure that can never end', async () => {
  const never = (cause) => [expect.stringContaining(`this adventure can never end, as ${cause}`)];
  const exit = thing('Exit', '', [9, 0, 1, 5], { map: 'b.tmj' });
  expect(await review({ 'a.tmj': field([hero, exit]), 'b.tmj': field([]) })).toEqual(
    never('it has no story'),
  );
  expect(await told('=== go ===\nHello.\n-> END')).toEqual(never('its story never calls'));
  expect(await told(`=== go ===\n-> END\n=== last ===\n${END}`)).toEqual(
    never('ending() is in the knot "last"'),
  );
  for (const way of [
    '-> last',
    '* [On] -> last',
    '~ finish()\n-> END',
    '~ temp to = -> last\n-> to',
    '<- last\n-> END',
  ])
    expect(
      await told(`=== go ===\n${way}\n=== last ===\n${END}\n=== function finish ===\n~ ending("Done")`),
    ).toEqual([]);
  expect(await review({ 'a.tmj': field([hero]) })).toEqual([]);
});

test("a speaker one letter from a unit's name", async () => {
  const lines =
    'Adda: One.\nADA: Two.\nGuard 3: Three.\nOld Man: Four.\n{go > 1: Gaurd: {go}}\n~ quest("Ado: about", "")';
  expect(await told(`=== go ===\n${lines}\n${END}`, thing('Unit', 'Guard 2', [20, 2]))).toEqual([
    'a.ink, line 2: the speaker "Adda" is no unit. Did you mean "Ada"?',
    'a.ink, line 6: the speaker "Gaurd" is no unit. Did you mean "Guard 2"?',
  ]);
});

const owned = (ability, { unit = {}, more = '' } = {}) =>
  review({
    'a.tmj': field([hero, thing('Unit', 'Og', [20, 2], { kind: 'ogre', ...unit })], { content: 'p.yaml' }),
    'p.yaml': `kinds: { ogre: { weapon: maul, abilities: [roar] } }
abilities: { roar: { effects: [{ type: heal, health: 1 }], ${ability} } }\n${more}`,
  });

test.each([
  ['ap: 12', 'it costs 12 AP, and they have 10', { ap: 12 }],
  ['charges: 1', 'it has "charges: 1", and they have 0', { charges: 1 }],
  ['weapons: [arrow]', 'it needs a weapon whose projectile is arrow, and they have none', { weapon: 'bow' }],
  ['sneaking: true', 'it is for sneaking, which enemies never do', { side: 'party' }],
])('an ability with "%s" that its only owner can never use', async (ability, cause, unit) => {
  expect(await owned(ability)).toEqual([
    `p.yaml, abilities, "roar": its only owner, "ogre", can never use it: ${cause}.`,
  ]);
  expect(await owned(ability, { unit })).toEqual([]);
  expect(await owned(ability, { more: 'perks: { Loud: { abilities: [roar] } }' })).toEqual([]);
});

test('an ability whose item nobody has, and one that a status pays for', async () => {
  expect(await owned('item: horn', { more: 'items: { horn: {} }' })).toEqual([
    expect.stringContaining('it uses up "horn"'),
  ]);
  expect(await owned('ap: 12', { more: 'statuses: { rage: { ap: 2 } }' })).toEqual([]);
});

test('a sound that nothing plays', async () => {
  expect([...SOUND_NAMES, ...EVENT_SOUNDS].toSorted()).toEqual(Object.keys(RECIPES).toSorted());
  const pack = 'sounds: { steps: a.wav, victory: a.wav, quack: a.wav }\nweapons: { bow: { sound: quack } }';
  expect(
    await review({
      'a.tmj': field([hero], { content: 'p.yaml' }),
      'p.yaml': pack,
      'a.wav': toneWav(600, 0.1),
    }),
  ).toEqual([
    `p.yaml, sounds, "steps": nothing plays it, and it replaces none of the game's own. Did you mean "step"?`,
  ]);
});

test.each(['campaign/road', 'starter', 'yard', 'skirmish'])('%s has none of these', async (map) => {
  expect(reviewAdventure(await loadScenario(`maps/${map}.tmj`, DISK))).toEqual([]);
});

test('a record keeps its description only while it plays the same', () => {
  const about = (fields, name = 'own') =>
    mergePack(BASE_CONTENT, { kinds: { [name]: fields } }).records.kinds[name].about;
  const { about: old, health } = BASE_CONTENT.kinds.gunhand;
  expect(about({ from: 'gunhand', weapon: 'sword' })).toBeUndefined();
  expect(about({ abilities: [] }, 'gunhand')).toBeUndefined();
  expect(about({ from: 'gunhand', weapon: 'sword', about: 'Cuts.' })).toBe('Cuts.');
  expect(about({ from: 'gunhand', health, side: 'party', look: { figure: 'medic' } })).toBe(old);
});

test('an ending that waits for a map with no enemy to be cleared', async () => {
  const cleared = (...things) =>
    review({ 'a.tmj': field([hero, ...things], { cleared: 'won' }), 'a.ink': `=== won ===\n${END}` });
  expect(await cleared()).toEqual([expect.stringContaining('"won" can never run, as it has no enemy')]);
  expect(await cleared(thing('Unit', 'Thug', [20, 2]))).toEqual([]);
});

test('a later map, read alone, is not blamed for what the story does on an earlier one', async () => {
  const ink = `=== go ===\n${END}\n=== earlier ===\n~ walk("Ada", "well")\n-> END`;
  const problems = async (more) =>
    (await load({ 'a.tmj': field([hero], { arrive: 'go', ...more }), 'a.ink': ink })).problems.map(
      ({ message }) => message,
    );
  expect(await problems({})).toEqual([]);
  expect(await problems({ first: true })).toEqual([
    expect.stringContaining('no map has a unit or Start "well"'),
  ]);
});
