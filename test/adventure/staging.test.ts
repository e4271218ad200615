import { expect, test } from 'vitest';
import { offerOf } from '../../src/adventure/party/trade.ts';
import { encodeGame } from '../../src/save/encode.ts';
import { savedGame } from '../../src/save/format/game.ts';
import { restoreGame } from '../../src/save/restore.ts';
import { titlePicture } from '../own-art.ts';
import { Tale, field, hero, load, thing } from './tale.ts';

const hal = thing('Unit', 'Hal', [12, 2.5], { side: 'neutral', figure: 'Pell', health: 1 });
const well = thing('Start', 'well', [20, 2.5]);

const files = (ink, more = {}, objects = []) => ({
  'a.tmj': field([hero, hal, well, ...objects], { story: 's.ink', arrive: 'scene', position: '20, 65' }),
  's.ink': `=== scene ===\n${ink}\n${ink.includes('function') ? '' : '-> END'}`,
  ...more,
});
const warnings = async (ink, more) => (await load(files(ink, more))).problems.map(({ message }) => message);
const yard = { 'b.tmj': field([thing('Start', 'gate', [9, 2.5])], { story: 's.ink' }) };

test('steps come among the lines in the order written, and are really done', async () => {
  const door = thing('Door', 'gate', [15, 0, 0.3, 5]);
  const ink = `One.\n~ camera("well")\n~ walk("Hal", "well")\nHal: Two.\n~ face("Hal", "Ada")\n~ wait(0.5)
    ~ fade("out")\n~ fire("well")\n~ sound("alarm-bell")\n~ music("Fight")\nThree.`;
  const tale = await Tale.of(files(ink, {}, [door]));
  expect(tale.said.join(' ')).toBe('One. camera walk Hal> Two. face wait fade fire sound music Three.');
  const at = { x: 20, y: 2.5 };
  expect(tale.unit('Hal')).toMatchObject({ at, facing: { x: -1 }, duty: { post: at } });
  expect(tale.adventure.state.zones).toMatchObject([{ name: 'fire', at }]);
  expect(tale.adventure.state.terrain.openDoors).toHaveLength(1);
});

test('a walk to someone stops short of them', async () => {
  const tale = await Tale.of(files('~ walk("Hal", "Ada")'));
  expect(tale.unit('Hal').at.x).toBeCloseTo(3.2);
});

test('a save keeps the scene, the journey, the prices, the ending and a figure', async () => {
  const ink = `~ side("Hal", "party")\n~ walk("Hal", "well")\n~ prices(150)\n~ quest("Q", "Go.")\n~ quest_place("Q", "b")
    ~ travel("b.tmj", "gate")\n~ picture("hat")\n~ epilogue("Hal", "Lived.")`;
  const { adventure, game } = await Tale.of(files(ink, yard));
  const saved = savedGame.parse(JSON.parse(JSON.stringify(encodeGame(game.scenario, adventure))));
  const restored = restoreGame(game.scenario, saved);
  expect(restored).toMatchObject({
    talk: adventure.talk,
    prices: 150,
    journal: [{ place: 'b' }],
    destination: { map: 'b', start: 'gate' },
    picture: 'hat',
    epilogue: [{ heading: 'Hal', text: 'Lived.' }],
  });
  expect(saved.here.units.find(({ name }) => name === 'Hal').character.figure).toBe('pell');
  expect(restored.state.units.find(({ name }) => name === 'Hal').sheet.figure).toBe('pell');
});

test('the party travels when the scene ends, even to a map that no exit leads to', async () => {
  const tale = await Tale.of(files('~ travel("b", "gate")\nOff we go.', yard));
  expect(tale.adventure.place).toBe('a');
  tale.do({ type: 'close' });
  expect([tale.adventure.place, tale.unit('Ada').at.x]).toEqual(['b', 9]);
});

test('a story that travels for ever is stopped', async () => {
  const tale = await Tale.of(files('~ travel("a", "well")'));
  expect(tale.game.news).toMatchObject([{ type: 'story-fault' }]);
});

test.each([
  [150, 30, 10],
  [25, 5, 5],
])('at prices(%i) a medkit costs %i and sells for %i', async (percent, buy, sell) => {
  const { adventure, game } = await Tale.of(
    files(`~ prices(${percent})\n~ give("medkit", 1)\n~ trade("medkit")`),
  );
  const coin = (type) => offerOf(game.scenario.content, adventure, type, 'medkit').coin;
  expect([coin('buy'), coin('sell')]).toEqual([buy, sell]);
});

test("killed counts the party's victims, and not those of the story's fire", async () => {
  const shot = await Tale.of(files(''));
  shot.do({ type: 'fire-at', unit: 'Ada', at: shot.unit('Hal').at });
  shot.wait(2);
  expect(shot.adventure.killed).toEqual({ neutral: 1 });
  const burnt = await Tale.of(files('~ fire("Hal")'));
  burnt.do({ type: 'close' });
  burnt.wait(13);
  expect([burnt.adventure.dead, burnt.adventure.killed]).toEqual([['Hal'], undefined]);
});

test.each([
  ['a function', '~ wait(1)\n-> END\n=== function wait(n) ===\nOwn.', ['Own.']],
  ['a function of a unit', '~ follow(1)\n-> END\n=== function follow(n) ===\nOwn.', ['Own.']],
  ['a knot', '-> fire\n=== fire ===\nOwn.', ['Own.']],
  ['a variable', 'VAR music = "Own."\n{music}', ['Own.']],
  ['a list', 'LIST sound = Own, Other\n{sound(1)}.', ['Own.']],
  ['a bare stand-in', '~ wait(1)\n-> END\n=== function wait(n) ===\n~ return', ['wait']],
  ['a declared stand-in', 'EXTERNAL wait(n)\n~ wait(1)\n-> END\n=== function wait(n) ===\nOwn.', ['wait']],
])("a story has %s with a name of the game's", async (_, ink, said) => {
  expect((await Tale.of(files(ink))).said).toEqual(said);
});

test.each([
  ['camera("wel")', 'no map has a unit or Start "wel". Did you mean "well"?'],
  ['wait(600)', 'from 0 to 60 seconds'],
  ['fade("off")', 'use out, in'],
  ['sound("bang")', '"bang" is not a sound'],
  ['music("sad")', '"sad" is not a piece of music'],
  ['travel("c", "gate")', 'there is no map "c"'],
  ['travel("b", "door")', 'no Start named "door"'],
  ['picture("gone.png")', 'neither an image'],
])('check warns of %s', async (call, words) => {
  expect(await warnings(`~ ${call}`, yard)).toEqual([expect.stringContaining(words)]);
});

test("a designer's ending picture is among the adventure's files", async () => {
  const loaded = await load(files('~ picture("end.png")', { 'end.png': titlePicture() }));
  expect([loaded.problems, [...loaded.pictures.keys()]]).toEqual([[], ['end.png']]);
  expect(loaded.files).toContain('end.png');
});
