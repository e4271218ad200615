// The tables in the docs that stand between <!-- name --> marks come from the records and their schema.
// `npx vitest run -u test/content/docs.test.ts` writes them afresh.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { BASE_CONTENT as content } from '../../src/content/base.ts';
import {
  clauseOfKind,
  crewClauses,
  isAudioSection,
  SECTION_NAMES,
  SECTIONS,
} from '../../src/content/content.ts';
import { conditionsSchema, personConditions } from '../../src/content/schema/conditions.ts';
import { EFFECTS } from '../../src/content/schema/effects.ts';
import { roleSchema } from '../../src/content/schema/gear.ts';
import { modifierSchema } from '../../src/content/schema/modifiers.ts';
import { SOUND_NAMES } from '../../src/content/sounds.ts';
import { EVENT_SOUNDS } from '../../src/level/design/unheard-audio.ts';
import { weaponNamed } from '../../src/rules/state/stats.ts';
import { abilityAbout, perkAbout } from '../../src/text/abilities.ts';
import { capital, percent } from '../../src/text/numbers.ts';
import { itemAbout, statusAbout } from '../../src/text/records.ts';
import { BURSTS } from '../bench/tournament/ability-use.ts';

const code = (word) => `\`${word}\``;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const each = (section, row) => Object.entries(content[section]).map(([name, record]) => row(name, record));

function fieldRows({ properties, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([name, field]) => {
    if (['look', 'ai', 'lines'].includes(name)) return fieldRows(field, `${name}.`);
    const choices = field.enum?.length <= 6 ? ` One of ${field.enum.map(code).join(', ')}.` : '';
    const usual = required.includes(name)
      ? 'needed'
      : ['undefined', 'object'].includes(typeof field.default)
        ? ''
        : code(field.default);
    return field.description && name !== 'type'
      ? [[code(prefix + name), usual, field.description + choices]]
      : [];
  });
}
const rowsOf = (schema) => fieldRows(z.toJSONSchema(schema, { io: 'input' }));
const fields = (schema) =>
  table(
    ['Field', 'Default', 'Meaning'],
    rowsOf(schema).filter(
      ([name]) =>
        schema === roleSchema ||
        !name.startsWith('`ai.') ||
        !('projectile' in schema.shape || 'kit' in schema.shape),
    ),
  );

/** Without the rows that a perk's table has word for word. */
const besidesPerks = (schema) =>
  table(
    ['Field', 'Default', 'Meaning'],
    rowsOf(schema).filter((row) => !rowsOf(SECTIONS.perks).some((other) => other.join() === row.join())),
  );

const TABLES = {
  ...Object.fromEntries(
    SECTION_NAMES.map((section) => [
      `${isAudioSection(section) ? 'audio' : section} fields`,
      fields(SECTIONS[section]),
    ]),
  ),
  'event sounds': EVENT_SOUNDS.map(code).join(', '),
  'statuses fields': besidesPerks(SECTIONS.statuses),
  'items fields': besidesPerks(SECTIONS.items),
  'role fields': fields(roleSchema.partial()),
  'modifier fields': fields(modifierSchema),
  'condition fields': fields(conditionsSchema),
  'person fields': fields(personConditions),
  'clauses fields': table(
    ['Field', 'Default', 'Meaning'],
    rowsOf(SECTIONS.clauses).filter(([name]) => !(name.slice(1, -1) in SECTIONS.perks.shape)),
  ),
  clauses: table(
    ['Way of playing', 'Clause', ''],
    crewClauses(content).map((name, n, all) => {
      const { group, about } = content.clauses[name];
      return [content.clauses[all[n - 1]]?.group === group ? '' : `**${group}**`, name, about];
    }),
  ),
  bosses: table(
    ['Boss', 'Clause', 'While they stand'],
    Object.keys(content.kinds).flatMap((kind) => {
      const name = clauseOfKind(content, kind);
      return name ? [[capital(kind), name, content.clauses[name].about]] : [];
    }),
  ),
  effects: table(
    ['`type`', 'Does', 'Fields'],
    EFFECTS.map((effect) => [
      code(effect.shape.type.value),
      effect.shape.type.description,
      rowsOf(effect)
        .map(([name, usual, about]) => `${name}${usual.startsWith('`') ? ` (${usual})` : ''}: ${about}`)
        .join(' '),
    ]),
  ),
  parts: table(
    ['For', 'Names'],
    [
      ...Object.entries(JSON.parse(readFileSync('assets/content/drawn.json', 'utf8'))),
      ['sounds', SOUND_NAMES],
    ].map(([what, names]) => [capital(what), names.map(code).join(', ')]),
  ),
  weapons: table(
    ['Weapon', 'Damage', 'AP', 'Range', 'Critical', 'Magazine', 'Heard at'],
    each('weapons', (name) => {
      const { damage, ap, range, critical, magazine, noise } = weaponNamed(content, name);
      return [
        capital(name),
        damage,
        ap,
        `${range} m`,
        percent(critical),
        magazine || '',
        noise ? `${noise} m` : 'Silent',
      ];
    }),
  ),
  ammo: table(
    ['Rounds', 'Soak', 'Wound'],
    each('ammo', (name, { soakScale, woundScale }) => [capital(name), `× ${soakScale}`, `× ${woundScale}`]),
  ),
  abilities: table(
    ['Ability', 'AP', 'Does'],
    each('abilities', (name, { on, ap }) => [
      capital(name),
      on ? '' : ap,
      abilityAbout(content, name),
    ]).filter(([name]) => !BURSTS.includes(name.toLowerCase()) && !content.abilities[name.toLowerCase()].on),
  ),
  who: table(
    ['Kind', 'Nerve', 'Starts with', ''],
    each('kinds', (name, { nerve, abilities, about }) => [
      capital(name),
      nerve ?? '',
      abilities.filter((ability) => ability !== 'medkit').join(', '),
      about ?? '',
    ]),
  ),
  statuses: table(
    ['Status', 'Does'],
    each('statuses', (name) => [capital(name), capital(statusAbout(content, name))]),
  ),
  kinds: table(
    ['Kind', 'Health', 'Armour', 'Metres a turn', 'Weapons', 'Charges'],
    each('kinds', (name, { health, armour, ap, pace, weapon, sidearm, charges }) => [
      capital(name),
      health,
      armour || '',
      Number((ap / pace).toFixed(1)),
      [weapon, sidearm].filter(Boolean).join(', '),
      charges || '',
    ]),
  ),
  items: table(
    ['Item', 'Kind', 'Price', ''],
    each('items', (name, { kind, price, lot }) => [
      code(name),
      kind,
      lot > 1 ? `${price} for ${lot}` : price,
      itemAbout(content, name),
    ]),
  ),
  perks: table(
    ['Perk', 'Gives'],
    each('perks', (name) => [name, perkAbout(content, content.perks[name])]),
  ),
};
const MARKED = /<!-- ([\w ]+) -->\n[^]*?<!-- end -->/g;
const pages = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => [name, readFileSync(`docs/${name}`, 'utf8')])
  .filter(([, text]) => text.includes('<!-- end -->'));

test.each(pages)('the tables in %s are as the records have it', async (name, text) => {
  await expect(
    text.replace(MARKED, (_, what) => `<!-- ${what} -->\n\n${TABLES[what]}\n\n<!-- end -->`),
  ).toMatchFileSnapshot(`../../docs/${name}`);
});

test('every table is on a page', () => {
  const marks = pages.flatMap(([, text]) => [...text.matchAll(MARKED)].map(([, what]) => what));
  expect(marks.toSorted()).toEqual(Object.keys(TABLES).toSorted());
});

test('no code outside the pack names a weapon, a kind or a perk', () => {
  const names = ['weapons', 'kinds', 'perks'].flatMap((section) => Object.keys(content[section]));
  const named = new RegExp(
    `['"\`](${names.join('|')})['"\`]|\\.(${names.join('|')})\\b|\\b(${names.join('|')}): `,
  );
  // The migration from format 1 has to know what that format held.
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (path) => /\.tsx?$/.test(path) && !path.endsWith('from-1.ts'),
  );
  expect(sources.filter((path) => named.test(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
});
