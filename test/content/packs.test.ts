import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { Game } from '../../src/game/game.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, load, thing } from '../adventure/tale.ts';
import { randomCommands } from '../soak/monkey.ts';

const withPack = (pack, things = [hero], more = {}) => ({
  'a.tmj': field(things, { content: 'p.yaml' }),
  'p.yaml': pack,
  ...more,
});
const said = async (...given) => (await load(withPack(...given))).problems.map(({ message }) => message);
const PACK = `weapons:
  blunderbuss: { from: pistol, damage: 30, range: 8 }
kinds:
  bailiff: { from: gunhand, health: 55, weapon: blunderbuss }
`;
const bailiff = thing('Unit', 'Bob', [20, 2], { kind: 'Bailiff', facing: 0 });

test('a pack adds records, changes those whose names it uses, and leaves the rest', async () => {
  const tale = await Tale.of(
    withPack(`${PACK}  Rifleman: { health: 70, sidearm: ~, look: { figure: wizard } }`, [hero, bailiff]),
  );
  const { weapons, kinds } = tale.game.scenario.content;
  expect(weapons.blunderbuss).toEqual({ ...BASE_CONTENT.weapons.pistol, damage: 30, range: 8 });
  expect([kinds.rifleman.look.figure, BASE_CONTENT.kinds.rifleman.health]).toEqual(['wizard', 40]);
  expect(['Ada', 'Bob'].map((name) => tale.unit(name))).toMatchObject([
    { health: 70, weapon: { item: 'rifle' }, sidearm: undefined },
    { health: 55, weapon: { item: 'blunderbuss', loaded: 6 } },
  ]);
});

test("a whole record with a name that was free in format 2 is the pack's own, and part of one changes the game's", async () => {
  const { scenario, problems } = await load(
    withPack(`abilities:
  kick: { aim: unit, effects: [{ type: push, metres: 2 }] }
kinds:
  collector: { side: neutral, weapon: pistol }
  miner: { health: 9 }
  trapper: { from: trapper, weapon: rifle }
  gunhand: { weapon: rifle }
`),
  );
  const [{ abilities, kinds }, base] = [scenario.content, BASE_CONTENT.kinds];
  expect([abilities.kick.on, kinds.collector.clause]).toEqual([undefined, undefined]);
  expect([kinds.miner.kit, kinds.trapper.smell, kinds.gunhand.nerve]).toEqual([
    base.miner.kit,
    base.trapper.smell,
    base.gunhand.nerve,
  ]);
  expect(
    problems.map(({ severity, message }) => `${severity} ${/add "(.*)"/.exec(message)[1]}`).sort(),
  ).toEqual(['warning from: collector', 'warning from: kick']);
});

test("an edge's criticals may be a percentage, like any share", async () => {
  const { scenario } = await load(withPack('perks:\n  Keen: { edge: { critical: -15% } }'));
  expect(scenario.content.perks.Keen.edge.critical).toBe(-0.15);
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${PACK.replaceAll('\n', '\r\n')}`],
  [
    'capitals, comments and a document mark',
    `---\n# mine\n${PACK.replace('from: pistol', 'from: Pistol').replace('  blunderbuss:', '  Blunderbuss:')}\nzones:\n`,
  ],
  [
    'JSON',
    '{"weapons":{"blunderbuss":{"from":"pistol","damage":30,"range":8}},"kinds":{"bailiff":{"from":"gunhand","health":55,"weapon":"blunderbuss"}}}',
  ],
])('it reads the same with %s', async (_, text) => {
  expect((await load(withPack(text))).scenario.content).toEqual(
    (await load(withPack(PACK))).scenario.content,
  );
});

test('a name is the same whatever sort of space is in it', async () => {
  const { scenario } = await load(
    withPack('items:\n  pepper pot: {}\nabilities:\n  medkit: { item: pepper\u00a0pot }'),
  );
  expect(scenario.content.abilities.medkit.item).toBe('pepper pot');
});

test.each([
  ['wepons:\n  a: {}', 'line 1, wepons: there is no such section. Did you mean "weapons"?'],
  [
    'weapons:\n  gun:\n    from: pistol\n    damge: 3',
    'line 4, weapons, "gun": there is no field "damge". Did you mean "damage"?',
  ],
  ['weapons:\n  gun: { from: pistl }', 'line 2, weapons, "gun": "from" is "pistl". Did you mean "pistol"?'],
  ['kinds:\n  x:\n    weapon: rifel', 'line 3, kinds, "x": "weapon" names "rifel". Did you mean "rifle"?'],
  [
    'weapons:\n  rifle:\n    range: 8 m',
    'line 3, weapons, "rifle": "range" is "8 m", but must be a number, with no quotes or unit.',
  ],
  [
    'weapons:\n  rifle: { critical: 15 }',
    'line 2, weapons, "rifle": "critical" is 15, but must be a share from 0 to 1, or a percentage such as 15%.',
  ],
  [
    'weapons:\n  gun: { projectile: bullet, ap: 3 }',
    'line 2, weapons, "gun": "damage" is missing. Give it, or start from another record with "from".',
  ],
  [
    'abilities:\n  x:\n    effects:\n      - type: harm\n        damage: 3\n      - type: haem',
    'line 6, abilities, "x": "type" is "haem". Did you mean "harm"?',
  ],
  [
    'abilities:\n  x:\n    effects:\n      - { type: heal, health: 3, revive: 2 }',
    'line 4, abilities, "x": there is no field "revive". Did you mean "revives"?',
  ],
  [
    'abilities:\n  x: { aim: spot, effects: [{ type: harm, damage: 3 }] }',
    'line 2, abilities, "x": it is aimed at a spot, so the effect "harm" needs a "radius".',
  ],
  [
    'weapons:\n  rifle:\n    look: { ikon: bow }',
    'line 3, weapons, "rifle": there is no field "ikon". Did you mean "icon"?',
  ],
  [
    'abilities:\n  blast:\n    look:\n      colour: #ff0000',
    'line 4, abilities, "blast": "colour" is empty. Put it in quotes: YAML takes # for a comment.',
  ],
  [
    'kinds:\n  a: { from: b }\n  b: { from: c }\n  c: { from: a }',
    'line 4, kinds, "c": "from" goes in a circle: a, b, c, a.',
  ],
  ['kinds:\n  a: { from: beast }\n  A: { from: beast }', 'line 3, kinds, "A": it is also given as "a".'],
  [
    'kinds:\n  a:\n    from:\u00a0beast\n    health: 3',
    'line 3: it has a no-break space, which YAML does not take for a space. Type a plain one.',
  ],
  ['kinds:\n\ta: 1', 'line 2: it is not valid YAML: Tabs are not allowed as indentation.'],
])('a slip is named with its line: %j', async (text, message) => {
  expect(await said(text)).toEqual([`p.yaml, ${message}`]);
});

test('YAML that expands without bound, or holds itself, is an error', async () => {
  const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`);
  expect(await said(['l0: &l0 [x]', ...levels].join('\n'))).toEqual([
    expect.stringMatching(/^p\.yaml: .*aliases/),
  ]);
  expect(await said('kinds:\n  beast: &a { look: { look: *a }, ai: *a }')).not.toEqual([]);
  expect(await said('['.repeat(50_000))).toEqual([expect.stringMatching(/^p\.yaml/)]);
});

test('a missing pack is an error, and a missing picture a warning', async () => {
  expect(await said(undefined)).toEqual(['a.tmj: the pack p.yaml is missing.']);
  const png = readFileSync('assets/sheets/icons/star.png');
  const loaded = await load(
    withPack('weapons:\n  bow: { look: { image: art/a.png } }\n  staff: { look: { image: b.png } }', [hero], {
      'art/a.png': png,
    }),
  );
  expect(loaded.problems).toEqual([
    { severity: 'warning', message: expect.stringMatching(/line 3.*b\.png is missing/) },
  ]);
  expect(loaded.scenario.content.images).toEqual({
    'art/a.png': `data:image/png;base64,${png.toString('base64')}`,
  });
  expect(loaded.files).toEqual(expect.arrayContaining(['p.yaml', 'art/a.png', 'b.png']));
});

test('one pack holds for all linked maps, whichever names it', async () => {
  const exit = thing('Exit', '', [28, 0, 2, 5], { map: 'b.tmj' });
  const linked = (a, b, things = []) =>
    load({ 'a.tmj': field([hero, exit], a), 'b.tmj': field(things, b), 'p.yaml': PACK, 'q.yaml': '' });
  const [first, second] = [
    await linked({ content: 'p.yaml' }, {}, [bailiff]),
    await linked({}, { content: 'p.yaml' }),
  ];
  for (const { scenario } of [first, second])
    expect([...scenario.levels.values()].map(({ content }) => content.kinds.bailiff.health)).toEqual([
      55, 55,
    ]);
  expect((await linked({ content: 'p.yaml' }, { content: 'q.yaml' })).problems[0].message).toContain(
    'linked maps share one pack',
  );
});

test('a save opens when records that it names have gone', async () => {
  const own = thing('Unit', 'Ada', [2, 2.5], { side: 'party', kind: 'bailiff' });
  const live = await Tale.of(withPack(PACK, [own]));
  const loaded = await Tale.of({ 'a.tmj': field([hero]) }, readSave(writeSave(live.game.save(1))));
  expect(loaded.unit('Ada')).toMatchObject({ kind: 'rifleman', weapon: { item: 'rifle' } });
});

test('a mutated pack is refused with its file, or plays', async () => {
  const random = rollsFrom(1);
  const text = readFileSync('maps/content.yaml', 'utf8');
  const bits = ['0', '-1', '999', '~', '[]', '{}', 'pistol', 'constructor', '1e999', 'true'];
  let played = 0;
  for (let round = 0; round < 120; round++) {
    const pack = text.replace(/(?<=: )[\w.-]+/g, (value) =>
      random() < 0.03 ? bits[Math.floor(random() * bits.length)] : value,
    );
    const loaded = await load(
      withPack(pack, [thing('Unit', 'Ada', [14, 2], { side: 'party', kind: 'bailiff' }), bailiff]),
    );
    for (const { message } of loaded.problems) expect(message).toMatch(/^p\.yaml, line \d+/);
    if (!loaded.ok) continue;
    const game = new Game(loaded.scenario, 'a', { seed: round, difficulty: 'normal', pitched: true });
    for (let step = 0; step < 10; step++)
      for (const command of randomCommands(game.scenario, game.adventure, random))
        game.act(command, game.adventure.state.turn);
    expect(readSave(writeSave(game.save(1))).map).toBe('a');
    played++;
  }
  expect(Math.min(played, 120 - played)).toBeGreaterThan(15);
});

test.each(['NFC', 'NFD'])('a map finds a record whose accent the pack stores as %s', async (form) => {
  const pack = `kinds:\n  ${'garçon'.normalize(form)}: { from: gunhand, health: 55 }\n`;
  const tale = await Tale.of(
    withPack(pack, [hero, thing('Unit', 'Bob', [20, 2], { kind: 'garçon', facing: 0 })]),
  );
  expect(tale.unit('Bob').health).toBe(55);
});
