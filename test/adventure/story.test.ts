import { expect, test } from 'vitest';
import { readItems } from '../../src/adventure/party/item-names.ts';
import { Tale, field, hero, load, thing } from './tale.ts';
import { bagOf } from '../../src/rules/state/bag.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';

const talk = { type: 'talk', unit: 'Ada', target: 'Ferryman' };
const close = { type: 'close' };
const choose = (choice) => ({ type: 'choose', choice });
const ferryman = (more) =>
  thing('Unit', 'Ferryman', [3.5, 2.5], { side: 'neutral', dialogue: 'ferry', ...more });
const gate = thing('Door', 'gate', [10, 0, 0.3, 5], { key: 'nothing' });
const ferry = (ink, more = [], seed = 1) =>
  Tale.of(
    { 'a.tmj': field([hero, ferryman(), gate, ...more]), 'a.ink': ink },
    { seed, difficulty: 'normal' },
  );

test('a conversation stops the clock, and its choices give items, set quests and open doors', async () => {
  const tale = await ferry(`
    === ferry ===
    Ferryman: Two coins.
    ~ give("Coins", 3)
    ~ quest("Crossing", "Pay him.")
    * {has("coin") >= 5} [Tip him.]
    * [Pay.]
      ~ take("coin", 2)
      ~ open("Gate")
      ~ quest_done("Crossing", "Paid.")
      The gate swings.
      -> END`);
  expect(tale.refusal({ type: 'door', unit: 'Ada', door: 0, open: true })).toBe('locked');
  tale.do(talk);
  expect([tale.said, tale.adventure.talk.choices]).toEqual([
    ['Ferryman> Two coins.', 'got', 'quest'],
    [{ text: 'Pay.' }],
  ]);
  expect([{ type: 'tick' }, close, choose(1)].map((command) => tale.refusal(command))).toEqual([
    'talking',
    'bad-command',
    'bad-command',
  ]);
  tale.do(choose(0), close);
  tale.walk(14);
  expect([tale.adventure.state.bag.coin, tale.unit('Ada').at.x]).toEqual([1, 14]);
  expect(tale.adventure.journal).toEqual([
    { title: 'Crossing', status: 'done', steps: ['Pay him.', 'Paid.'] },
  ]);
});

test('a skill check passes as often as it shows', async () => {
  const tale = await ferry('=== ferry ===\n+ [Bluff. # check talk 60]\n{passed(): yes|no}\n-> ferry');
  tale.do(talk);
  expect(tale.adventure.talk.choices).toEqual([
    { text: 'Bluff.', check: { skill: 'talk', chance: 0.3, by: 'Ada' } },
  ]);
  const passes = Array.from({ length: 600 }, () => (tale.do(choose(0)), tale.said[1])).filter(
    (word) => word === 'yes',
  );
  expect(Math.abs(passes.length - 180)).toBeLessThan(35);
});

test('the story recruits, and starts a fight', async () => {
  const friend = await ferry('=== ferry ===\n~ side("Ferryman", "party")\n-> END');
  friend.do(talk);
  expect(friend.adventure.state.units.filter(({ sheet }) => sheet.growth).map(({ name }) => name)).toEqual([
    'Ada',
    'Ferryman',
  ]);
  expect(bagOf(friend.adventure.state, friend.unit('Ferryman'))).toBe(friend.adventure.state.bag);

  const foe = await ferry('=== ferry ===\nFerryman: Draw.\n~ side("Ferryman", "enemy")\n-> END');
  foe.do(talk, close);
  foe.wait(1);
  expect(foe.adventure.state.phase).toBe('combat');
});

test('`when` brings on people, walls and bridges as soon as the story says so', async () => {
  const tale = await ferry(
    'VAR lowered = false\n=== ferry ===\n~ lowered = true\n~ side("Troll", "enemy")\n-> END',
    [
      thing('Blocker', 'river', [6, 0, 2, 5]),
      thing('Unit', 'Troll', [25, 2], { side: 'neutral', when: 'lowered and ferry' }),
      thing('Wall', 'rubble', [4.5, 0, 0.3, 5], { when: 'not lowered' }),
    ],
  );
  tale.walk(9);
  expect([tale.unit('Ada').at.x < 4.5, tale.unit('Troll')]).toEqual([true, undefined]);
  tale.do(talk);
  tale.walk(9);
  expect([Math.round(tale.unit('Ada').at.x), tale.unit('Troll').side]).toEqual([6, 'enemy']);

  const map = JSON.parse(field([hero, ferryman(), thing('Blocker', 'river', [6, 0, 2, 5])]));
  map.layers.push({
    type: 'objectgroup',
    name: 'Above',
    objects: [{ id: 9, ...thing('Floor', '', [5, 1, 4, 3], { when: 'ferry' }) }],
  });
  const bridged = await Tale.of({ 'a.tmj': JSON.stringify(map), 'a.ink': '=== ferry ===\n-> END' });
  bridged.walk(9);
  expect(bridged.unit('Ada').at.x).toBeLessThan(6);
  bridged.do(talk);
  bridged.walk(9);
  expect(bridged.unit('Ada').at.x).toBe(9);
});

test('wounds, deaths and a cleared map run their knots; reinforcements put off the clearing', async () => {
  const tale = await Tale.of({
    'a.tmj': field(
      [
        hero,
        thing('Unit', 'Boss', [8, 2.5], {
          health: 60,
          wounded: 'hurt',
          death: 'dies',
          items: '5 coin, iron key',
        }),
        thing('Unit', 'Second', [9, 4], { health: 10, when: 'dies' }),
      ],
      { cleared: 'cleared' },
    ),
    'a.ink':
      '=== hurt ===\nOw.\n-> END\n=== dies ===\nUrk.\n-> END\n=== cleared ===\n{is_dead("boss"): Done.}\n~ ending("Peace")\n-> END',
  });
  const heard = ['Boss', 'Boss', 'Second'].map((name) => {
    tale.shoot(name);
    const [line] = tale.said;
    tale.do(close);
    return line;
  });
  expect(heard).toEqual(['Ow.', 'Urk.', 'Done.']);
  expect(tale.adventure).toMatchObject({
    ending: 'Peace',
    xp: 35,
    state: { bag: { coin: 5, 'iron key': 1 } },
  });
  expect(tale.refusal({ type: 'tick' })).toBe('game-over');
});

test('a trigger fires once, or on every entry; a hint does not stop the game', async () => {
  const tale = await Tale.of({
    'a.tmj': field([
      hero,
      thing('Trigger', '', [5, 0, 1, 5], { knot: 'once' }),
      thing('Trigger', '', [7, 0, 1, 5], { knot: 'often', once: false }),
    ]),
    'a.ink':
      '=== once ===\n~ give("a", 1)\nMind the step. # hint\n-> END\n=== often ===\n~ give("b", 1)\n-> END',
  });
  for (const x of [10, 2, 10]) tale.walk(x);
  expect(tale.adventure).toMatchObject({
    state: { bag: { a: 1, b: 3 } },
    hint: 'Mind the step.',
    talk: undefined,
  });
});

test.each([
  ['~ open("moat")', 'there is no door "moat" on this map'],
  ['~ give("coin", -1)', '-1 is not a count'],
  ['~ side("Ada", "enemy")', 'the party would have nobody'],
  ['-> ferry', 'goes round for ever'],
])('a fault at run time, %s, is told and the game goes on', async (line, message) => {
  const tale = await ferry(`=== ferry ===\n{ferry > 9999999: -> END}\n${line}\n-> END`);
  for (let again = 0; again < 2; again++) {
    tale.do(talk);
    expect(tale.said.at(-1)).toContain(message);
    tale.do(close, { type: 'tick' });
  }
});

test("a story's errors name the file and line, and a missing knot or variable is a warning", async () => {
  const messages = async (ink, more = []) => {
    const { problems } = await load({
      'm/a.tmj': field([hero, ferryman(), ...more]),
      'm/a.ink': 'INCLUDE b.ink\n',
      'm/b.ink': ink,
    });
    return problems.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
  };
  expect(await messages('=== ferry ===\nHello.\n-> nowhere')).toMatch(/^error: m\/b\.ink, line 3: .*nowhere/);
  expect(await messages('=== ferry ===\n* [Hm. # check charm 40]\n-> END')).toMatch(
    /^error: m\/b\.ink, line 2: .*one of aim, talk/,
  );
  expect(await messages('=== ferry ===\n~ giv("coin", 1)\n-> END')).toMatch(
    /^error: m\/b\.ink, line 2: .*giv/,
  );
  expect(await messages('INCLUDE c.ink')).toBe('error: m/b.ink: the story file m/c.ink is missing.');
  expect(await messages(new Uint8Array([0x43, 0x61, 0x66, 0xe9]))).toContain('not UTF-8');
  expect(await messages('=== fery ===\n-> END')).toMatch(/^warning: .*"Ferryman".* no knot "ferry"/);
  expect(await messages('=== ferry ===\n-> END', [thing('', 'tent', [1, 1], { when: 'payed' })])).toMatch(
    /^warning: .*"tent".*"payed"/,
  );
  expect(await messages('=== ferry ===\n-> END', [thing('', 'tent', [1, 1], { when: 'ferry and' })])).toMatch(
    /^error: .*ends too soon/,
  );
  expect(await messages('\uFEFFEXTERNAL xp(n)\r\n=== ferry ===\r\n~ xp(1)\r\n-> END\r\n')).toBe('');
});

test('lists of items are read as people type them', () => {
  expect(readItems(BASE_CONTENT, ' Medkit,12 jacketed ; 30 Coins\n2x arrows, Iron  Key, medkit x2,')).toEqual(
    {
      medkit: 3,
      jacketed: 12,
      coin: 30,
      arrow: 2,
      'iron key': 1,
    },
  );
  expect(['12', '-3 coin'].map((text) => readItems(BASE_CONTENT, text))).toEqual([undefined, undefined]);
  expect(Object.keys(readItems(BASE_CONTENT, 'constructor, __proto__'))).toEqual([
    'constructor',
    '__proto__',
  ]);
});
