// Ink as writers type it. The stories in the fixtures all run from `start`, in one room.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultMessage } from '../../src/adventure/story/faults.ts';
import { Game } from '../../src/game/game.ts';
import { encodeGame } from '../../src/save/encode.ts';
import { Tale, field, hero, load, thing } from './tale.ts';

const fixture = (name) => readFileSync(`test/fixtures/stories/${name}`, 'utf8');
const inRoom = (ink) => ({ 'room.tmj': fixture('room.tmj'), 'room.ink': ink });
const story = (name) => Tale.of(inRoom(fixture(`${name}.ink`)));
const knot = (body, top = '') => Tale.of(inRoom(`${top}\n=== start ===\n${body}\n-> END`));
const choose = (choice) => ({ type: 'choose', choice });
const close = { type: 'close' };

function reloaded({ game: { scenario }, adventure }) {
  const game = JSON.parse(JSON.stringify(encodeGame(scenario, adventure)));
  const controllers = { party: 'human', enemy: 'ai' };
  return new Tale(new Game(scenario, 'tale', { game, controllers, explored: [], played: 0 }));
}

test.each([
  ['division', ['Each gets 3.5.']],
  ['speakers', ['O’Brien> Good day.', '李明> Good day.', "d'Arcy> Good day.", 'The sign reads: keep out.']],
  ['spaced-call', ['got', 'Paid.']],
  ['stand-in', ['got', 'You have 30.']],
  ['long-loop', ['Counted 2000.']],
  ['take-in-use', ['got', 'You have 0.']],
])('the story %s says %j', async (name, said) => {
  expect((await story(name)).said).toEqual(said);
});

test('a decimal is right after a choice, a save and a load', async () => {
  const live = await story('decimal');
  for (const tale of [reloaded(live), live]) {
    tale.do(choose(0));
    expect(tale.said).toEqual(['The toll is 3.15.']);
  }
});

test.each([
  ['{7 / 2} {(3 * 1.0) / 2} {(1.5 + 1.5) / 2} {FLOAT(7) / 2} {INT(7.9) / 2}', '3 1.5 1.5 3.5 3'],
  ['{whole / 4} {owed / 4} {local / 4}', '1.5 -1.5 0.5'],
  ['{0.1 + 0.2} {0.1 + 0.2 == 0.3} {100.1 - 100} {1 / 3.0}', '0.3 true 0.1 0.3333333'],
  ['{note}', 'Pay 3, 1.0 or 1.05'],
])('floats stay floats and text stays text through a save: %s', async (line, said) => {
  const tale = reloaded(
    await knot(
      `~ whole = whole * 3\n~ owed = -whole\n~ temp local = 2.0\n~ note = "Pay 3, 1.0 or 1.05"\n* [On.]\n- ${line}`,
      'VAR whole = 2.0\nVAR owed = 0\nVAR note = ""',
    ),
  );
  tale.do(choose(0));
  expect(tale.said).toEqual([said]);
});

test.each([
  ["o'brien: Hello.", "o'brien> Hello."],
  ['李明：你好。', '李明> 你好。'],
  ['Hal : Bonjour.', 'Hal> Bonjour.'],
  ['Old Man: Who, me?', 'Old Man> Who, me?'],
  ['Hal: It reads: keep out.', 'Hal> It reads: keep out.'],
  ['Old\u00a0Man:\u00a0Who?', 'Old\u00a0Man> Who?'],
  ['Hal says: no.', 'Hal says: no.'],
  ['At 12:30 the bell rings.', 'At 12:30 the bell rings.'],
])('the line %s is shown as %s', async (line, said) => {
  expect((await knot(line)).said).toEqual([said]);
});

test("a check counts wherever it is on the choice's line", async () => {
  const bluff = { text: 'Bluff.', check: { skill: 'talk', chance: 0.5, by: 'Ada' } };
  expect((await story('tag-after-bracket')).adventure.talk.choices).toEqual([bluff]);
  const lines = [
    'Bluff. # check talk 40',
    'Bluff.[] # check talk 40',
    '[Bluff.] # mood sly # Check Talk {hard} # loud',
    '[Bluff.] # check talk 40 -> start',
    '[Bluff.] Mind him. # hint # check talk 40',
  ];
  const tale = await knot(`${lines.map((line) => `* ${line}`).join('\n')}\n-`, 'VAR hard = 40');
  expect(tale.adventure.talk.choices).toEqual(lines.map(() => bluff));
  tale.do(choose(4));
  expect([tale.said, tale.adventure.hint]).toEqual([['check'], 'Mind him.']);
});

test("the game's functions are found wherever they are called, and a writer's own is left alone", async () => {
  const tale = await knot(
    '~ give ("coin", 2)\n{\n- has ("coin") > 1: Rich.\n}\n{heal(3)} Go and rest(ish).',
    'VAR xp = 1\n=== function heal(n) ===\n~ return n + xp\n=== function give(item, count) ===\nStand-in.',
  );
  expect(tale.said).toEqual(['got', 'Rich.', '4 Go and rest(ish).']);
});

test("a value of the wrong kind is told in words, without inkjs's source", async () => {
  const tale = await knot('~ xp(nothing())', '=== function nothing ===\n~ return');
  expect(tale.adventure.talk.sayings).toEqual([
    { type: 'story-fault', message: 'start: a function that returns nothing is used as a value' },
  ]);
  expect(faultMessage(new Error(`3 is not of type ${String(Tale)}`))).toBe(
    '3 is the wrong kind of value here',
  );
});

test('a fault is named with its line, and nothing of that step is kept', async () => {
  const claim = await story('fault-midway');
  claim.do(choose(0));
  expect(claim.said).toEqual(['start: there is no door "byway" on this map (room.ink, line 6)']);
  expect(claim.adventure.state.bag.coin).toBeUndefined();

  const deeds = [
    'xp(500)',
    'quest("A", "b")',
    'open("gate")',
    'side("Hal", "party")',
    'take("rifle", 1)',
    'trade("bow")',
    'ending("X")',
  ];
  const tale = await knot(
    `* [Go.]\n- Hm. # hint\n${deeds.map((deed) => `~ ${deed}\n`).join('')}Done.\n~ xp(1)\n{1 / 0}`,
  );
  const before = tale.adventure;
  tale.do(choose(0));
  expect(tale.said).toEqual(['Done.', expect.stringContaining('1 / 0 gives no number')]);
  expect({ ...tale.adventure, talk: undefined }).toEqual({ ...before, talk: undefined });
});

test.each([
  ['- (again)\n-> again', 'goes round for ever'],
  ['- (again)\nHello.\n-> again', 'goes round for ever'],
  ['- (again)\nla <>\n-> again', 'goes round for ever'],
  ['- (again)\n~ side("Hal", "neutral")\n-> again', 'goes round for ever'],
  ['{deeper()}', 'goes round for ever'],
  ['- (again)\n<- offer\n-> again', 'goes round for ever'],
  ['- (again)\n~ s = s + s\n-> again', 'a string has grown beyond'],
  ['- (again)\n~ s = "{s}{s}"\n-> again', 'a string has grown beyond'],
])('a story without end, %j, is stopped', async (body, fault) => {
  const tale = await knot(
    body,
    'VAR s = "ha"\n=== function deeper() ===\n~ return deeper() + 1\n=== offer ===\n+ [A]\n-> END',
  );
  expect(tale.said.at(-1)).toContain(fault);
  tale.do(close, { type: 'tick' });
});

test('`take` empties the bag first, then takes what is worn and held', async () => {
  const tale = await knot(
    `~ give("mail shirt", 2)\n~ give("rifle", 1)\n~ take("rifle", 1)\n-> END
    === rob ===\n~ take("mail shirt", 5)\n~ take("rifle", 1)\n{has("mail shirt")} {has("rifle")}\n~ take("pistol", 1)\n~ give("bow", 1)`,
  );
  expect(tale.unit('Ada').weapon.item).toBe('rifle');
  tale.do({ type: 'equip', unit: 'Ada', slot: 'armour', item: 'mail shirt' });
  const rounds = ({ weapon, sidearm }) =>
    tale.adventure.state.bag.ball + weapon.loaded + (sidearm?.loaded ?? 0);
  const robbed = reloaded({ game: tale.game, adventure: { ...tale.adventure, knots: ['rob'] } });
  robbed.do({ type: 'tick' });
  expect(robbed.said).toEqual(['got', 'got', '0 0', 'got', 'got']);
  expect(robbed.unit('Ada')).toMatchObject({ armour: 0, weapon: { item: 'fists' }, sidearm: undefined });
  robbed.do(close, { type: 'equip', unit: 'Ada', slot: 'weapon', item: 'bow' });
  expect(robbed.adventure.state.bag.fists).toBeUndefined();
  expect(robbed.adventure.state.bag.ball).toBe(rounds(tale.unit('Ada')));
});

const twoMaps = (farewell) => ({
  'a.tmj': field(
    [
      hero,
      thing('Unit', 'Bram', [3.5, 2.5], { side: 'neutral', dialogue: 'join' }),
      thing('Exit', '', [10, 0, 1, 5], { map: 'b.tmj' }),
    ],
    { story: 'a.ink' },
  ),
  'b.tmj': field([
    thing('Start', '', [15, 2.5]),
    thing('Trigger', '', [17, 0, 1, 5], { knot: 'leave' }),
    thing('Exit', '', [25, 0, 1, 5], { map: 'a.tmj' }),
  ]),
  'a.ink': `=== join ===\n~ side("Bram", "party")\n~ xp(60)\n-> END\n=== leave ===\n${farewell}\n-> END`,
});
const everyBram = ({ adventure }) =>
  [adventure, ...adventure.left].flatMap(({ place, state, memory }) =>
    [...state.units, ...memory.absentUnits]
      .filter(({ name }) => name === 'Bram')
      .map(({ side }) => `${place} ${side}`),
  );

test('a recruit who is sent away and met again exists once, as they had grown', async () => {
  const first = await Tale.of(twoMaps('~ side("Bram", "neutral")'));
  first.do({ type: 'talk', unit: 'Ada', target: 'Bram' }, { type: 'perk', unit: 'Bram', perk: 'Fleet' });
  first.walk(10.5);
  first.walk(20);
  expect(everyBram(first)).toEqual(['b neutral']);
  first.walk(25.5);
  const tale = reloaded(first);
  expect(everyBram(tale)).toEqual(['a neutral']);
  tale.do({ type: 'talk', unit: 'Ada', target: 'Bram' });
  tale.walk(10.5);
  expect([everyBram(tale), tale.unit('Bram').sheet.growth.perks]).toEqual([['b party'], ['Fleet']]);
});

test('one who left the party and fell is not alive at home', async () => {
  const tale = await Tale.of(twoMaps('~ side("Bram", "enemy")'));
  tale.do({ type: 'talk', unit: 'Ada', target: 'Bram' });
  tale.walk(10.5);
  tale.walk(20);
  tale.shoot('Bram');
  tale.wait(5);
  tale.walk(25.5);
  expect([tale.adventure.place, everyBram(tale)]).toEqual(['a', ['b enemy']]);
});

async function warningsOf(files) {
  const { ok, problems } = await load(files);
  expect(ok).toBe(true);
  return problems.map(({ message }) => message);
}

test.each([
  [
    'misspelt-tag',
    'room.ink, line 2: the tag "chek talk 40" means nothing to the game. Did you mean "check talk 40"?',
  ],
  ['misspelt-door', 'room.ink, line 2: in open(), no map has a door "gaet". Did you mean "gate"?'],
])('the story %s is warned of', async (name, message) => {
  expect(await warningsOf(inRoom(fixture(`${name}.ink`)))).toEqual([message]);
});

test.each([
  ['Look. # hnit', 'Did you mean "hint"?'],
  ['* [Bluff. # talk 40]', 'Did you mean "check talk 40"?'],
  ['Halt. # check talk 40', 'is on no choice'],
  ['* [Look. # hint]', 'is on a choice'],
  ['~ side("Hall", "enemy")', 'no map has a unit "Hall".'],
  ['~ heal(WHO, 3)', 'no map has a unit "Nobody".'],
  ['{is_dead("OBrien"): Dead.}', 'Did you mean "O’Brien"?'],
  ['* {in_party("Zed")} [Hm.]', 'no map has a unit "Zed".'],
  ['~ side("Hal", "freind")', '"freind" is not a side'],
  ['~ give(30, "coin")', '"coin" is not a count'],
  ['~ trade("12")', 'is not a list of items'],
  ['~ give("medkti", 1)', 'Did you mean "medkit"?'],
  ['~ give("iron key", 1)\n{has("iron kye"): Yes.}', 'nothing gives "iron kye". Did you mean "iron key"?'],
  ['~ quest("The Ferry", "Go.")\n~ quest_done("The Fery", "Gone.")', 'Did you mean "The Ferry"?'],
])('%j is warned of', async (body, cause) => {
  const found = await warningsOf(inRoom(`CONST WHO = "Nobody"\n=== start ===\n${body}\n- -> END`));
  expect(found).toEqual([expect.stringContaining(cause)]);
  expect(found[0]).toMatch(new RegExp(`^room.ink, line ${2 + body.split('\n').length}: `));
});

test('what is right, or known only in play, is not warned of', async () => {
  const body = `~ open(" GATE")\n~ open(way + "te")\n~ heal("o'brien", 1)\n~ give("bell", 1)\n{has("bell")} # mood: dark # portrait hal\n// ~ open("moat")\nSay open("moat").`;
  expect(await warningsOf(inRoom(`VAR way = "ga"\n=== start ===\n${body}\n-> END`))).toEqual([]);
});

test('a door is looked for on the maps where its knot can run', async () => {
  const files = twoMaps('-> far\n=== far ===\n~ open("hatch")\n~ heal("Bram", 1)');
  const map = JSON.parse(files['a.tmj']);
  map.layers[0].objects.push({ id: 9, ...thing('Door', 'hatch', [20, 0, 0.3, 1]) });
  expect(await warningsOf({ ...files, 'a.tmj': JSON.stringify(map) })).toEqual([
    'a.ink, line 8: in open(), it runs on b.tmj, but the door "hatch" is on another map.',
  ]);
});

test.each([
  [{ arive: 'start' }, [], 'a map has no property "arive". Did you mean "arrive"?'],
  [{ onArrive: 'start' }, [], 'Did you mean "arrive"?'],
  [{ stroy: 'a.ink' }, [], 'Did you mean "story"?'],
  [{}, [thing('', 'tent', [5, 1], { wehn: 'start' })], 'Did you mean "when"?'],
  [{}, [thing('Unit', 'Hal', [5, 1], { Wehn: 'start' })], 'Did you mean "when"?'],
  [{}, [thing('Unit', 'Hal', [5, 1], { dialog: 'start' })], 'Did you mean "dialogue"?'],
  [{}, [thing('Unit', 'Hal', [5, 1], { knot: 'start' })], 'Did you mean "dialogue"?'],
  [{}, [thing('Door', 'gate', [5, 1, 1, 1], { kye: 'pass' })], 'Did you mean "key"?'],
  [{}, [thing('Container', 'box', [5, 1], { items: 'medkti' })], 'Did you mean "medkit"?'],
  [{ arrive: 'strat' }, [], 'Did you mean "start"?'],
  [{ arrive: 'greet' }, [], 'takes parameters'],
])('a slip in a map, %j, is warned of (%#)', async (own, things, cause) => {
  const ink = '=== start ===\n-> END\n=== greet(who) ===\n-> END';
  expect(await warningsOf({ 'a.tmj': field([hero, ...things], own), 'a.ink': ink })).toEqual([
    expect.stringContaining(cause),
  ]);
});

test("a map's own property on a layer, and `when` on a tile layer, are warned of", async () => {
  const map = JSON.parse(field([hero], { story: 'a.ink' }));
  const properties = ['arrive', 'when'].map((name) => ({ name, value: 'start' }));
  map.layers.push({
    type: 'tilelayer',
    name: 'Ground',
    width: 30,
    height: 5,
    data: Array(150).fill(0),
    properties,
  });
  expect(await warningsOf({ 'a.tmj': JSON.stringify(map), 'a.ink': '=== start ===\n-> END' })).toEqual([
    expect.stringContaining('"arrive" does nothing on a layer'),
    expect.stringContaining('"when" works only on objects'),
  ]);
});
