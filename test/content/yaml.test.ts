// Nothing that is typed in YAML is dropped or changed without a word.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadJobTables } from '../../src/generator/tables.ts';
import { loadPack } from '../../src/level/load-pack.ts';

const reading = (text) => async () => new TextEncoder().encode(text);
const pack = (text) => loadPack('p.yaml', 'a.tmj', reading(text));
const said = async (text) => (await pack(text)).problems.map(({ message }) => message);
/** Both put the fields on line 3. */
const inBraces = (fields) => `kinds:\n  other: { from: beast }\n  tom: { from: gunhand, ${fields} }`;
const inBlock = (field) => `kinds:\n  tom:\n    ${field}\n    from: gunhand`;

test('every slip in a pack is named at once', async () => {
  const text = `weapons:
  musket: { from: pistol, damage:30, range: 7,5 }
items:
  crown: { kind: valuable, price: 1,000 }`;
  expect(await said(text)).toEqual([
    'p.yaml, line 2: "damage:30" needs a space after its colon. Write damage: 30.',
    'p.yaml, line 2: a comma cuts "range: 7,5" short. Write 7.5.',
    'p.yaml, line 4: a comma cuts "price: 1,000" short. Write 1000 or 1.',
  ]);
});

test.each([
  [inBraces('about: Old, but sharp, and mine, health: 3'), 'Write "Old, but sharp, and mine" in quotes.'],
  [inBraces('pace: 1, 5'), 'Write 1.5.'],
  [inBraces('pace:1,5'), 'needs a space after its colon'],
  [inBraces('pace:\u00a02'), 'Write pace: 2.'],
  ['# pasted\n\n```yaml\nitems:\n```', 'Remove the lines of backticks'],
  [inBraces('abilities: medkit, shove'), 'put a list in [ ]'],
  [inBraces('look: { figure }'), '"figure" has no value'],
  [inBraces('health: 3 armour: 4'), 'Put a comma between fields'],
  [inBraces('about: Gun #1'), 'Put quotes round a value that holds a #.'],
  [inBraces('health: 3, health: 4'), '"health" is given twice'],
  [inBraces('kit: { Medkit: 1, medkit: 2 }'), '"medkit" is given twice'],
  [inBraces('kit: { medkit: 1.000 }'), 'Write 1000 or 1.'],
  [inBraces('look: { figur: ~ }'), 'Did you mean "figure"?'],
  [inBraces('look: !!set { figure }'), 'for a tag'],
  ...['.inf', '-.inf', '.nan', '1e999'].map((number) => [
    inBlock(`health: ${number}`),
    'Write one in digits',
  ]),
  [inBlock('pace: 1,5'), 'Write 1.5.'],
  [inBlock('health: 1 000'), 'Write 1000.'],
  [inBlock('health: 1.000'), 'Write 1000 or 1.'],
  [inBlock('health:30'), 'Put a space after the colon.'],
  [inBlock('helth:'), 'Did you mean "health"?'],
  [inBlock('about: Gun #1 of six'), 'Write "Gun #1 of six" in quotes'],
  [inBlock('about: Gun # 1'), 'Write "Gun # 1" in quotes'],
  [inBlock('about: #1 gun'), 'Write "#1 gun" in quotes'],
  [inBlock('about: Note: sharp'), 'Put quotes round a text that holds a colon.'],
  ...['!important man', '! beware', '&c. and more', '*bang*', '*bang* he goes'].map((text) => [
    inBlock(`about: ${text}`),
    'in quotes.',
  ]),
  ['items:\n  crown:\nitems:\n  ring:', '"items" is given twice'],
  ['items:\n  crown:\n  crown:', '"crown" is given twice'],
  ['---\nitems: { crown: {} }\n---\nkinds: { gunhand: { health: 99 } }', 'a second document starts here'],
  ['items:\n  crown:\n...\nkinds: { gunhand: { health: 99 } }', 'a second document starts here'],
])('%j is an error, with its line and how to write it', async (text, advice) => {
  const [message, ...more] = await said(text);
  expect([message, more]).toEqual([expect.stringMatching(/^p\.yaml, line 3\b/), []]);
  expect(message).toContain(advice);
});

test.each([
  [inBraces('about: "Old, but #1",'), { about: 'Old, but #1' }],
  [inBraces('"health":3, sidearm: , nerve: ~'), { health: 3 }],
  [inBraces('health: 3,armour: 5'), { health: 3, armour: 5 }],
  [inBlock('about: Old, but sharp at 10:30! & more'), { about: 'Old, but sharp at 10:30! & more' }],
  [inBlock('about: Old # a comment'), { about: 'Old' }],
  [inBlock('about: Old  #a comment'), { about: 'Old' }],
  [inBlock('about:  #to come'), { health: 30 }],
  [inBlock('about: >-\n      Gun #1'), { about: 'Gun #1' }],
  [inBlock('about: !!str 12'), { about: '12' }],
  [inBlock('weapon: rifle #was pistol'), { weapon: 'rifle' }],
  [inBlock('pace: 1.000'), { pace: 1 }],
  [`${inBlock('health: 3')}\n---\n# no more\n`, { health: 3 }],
  [`${inBlock('health: 3')}\nitems: { crown, ring }`, { health: 3 }],
  ['kinds:\n  a: &a { from: gunhand, about: &b Old }\n  tom: { <<: *a, about: *b }', { about: 'Old' }],
])('%j is read as it looks', async (text, fields) => {
  const { content, problems } = await pack(text);
  expect(problems).toEqual([]);
  expect(content.kinds.tom).toMatchObject(fields);
});

const TABLES = readFileSync('maps/pieces/jobs.yaml', 'utf8');
const tables = (text) => loadJobTables('jobs.yaml', reading(text));

test.each([
  ['width: 2.4', 'width: 2,4', 'Write 2.4.'],
  ['width: 2.4', 'width: wide', 'must be a number from 1 to 3'],
  ['extras: [pond]', 'extra: [pond]', 'there is no field "settings.farmland.extra"'],
  ['titles: [Cold Ash Farm,', 'titles: [Farm #1\n      ,', 'Write "Farm #1" in quotes'],
  ['settings:', '---\nsettings:', 'a second document'],
])('in jobs.yaml, %j typed as %j is an error with its line', async (right, typed, advice) => {
  const line = TABLES.slice(0, TABLES.indexOf(right)).split('\n').length;
  const loading = tables(TABLES.replace(right, typed));
  await expect(loading).rejects.toThrow(`jobs.yaml, line ${line}: `);
  await expect(loading).rejects.toThrow(advice);
});

test('jobs.yaml may have a field of its own for others to use', async () => {
  const shared = `ponds: &ponds [pond]\n${TABLES.replace('extras: [pond]', 'extras: *ponds')}`;
  expect(await tables(shared)).toEqual(await tables(TABLES));
});
