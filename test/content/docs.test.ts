// The tables in the docs that stand between <!-- name --> marks come from the schema of records.
// `npx vitest run test/content/docs.test.ts -u` writes them afresh.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { BASE_CONTENT as content } from '../../src/content/base.ts';
import { isAudioSection, SECTION_NAMES, SECTIONS } from '../../src/content/content.ts';
import { conditionsSchema, personConditions } from '../../src/content/schema/conditions.ts';
import { EFFECTS } from '../../src/content/schema/effects.ts';
import { roleSchema } from '../../src/content/schema/gear.ts';
import { modifierSchema } from '../../src/content/schema/modifiers.ts';
import { SOUND_NAMES } from '../../src/content/sounds.ts';
import { EVENT_SOUNDS } from '../../src/level/design/unheard-audio.ts';

const code = (word) => `\`${word}\``;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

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
/** zod leaves out the default of a field that is transformed, as a share is. */
function withDefault({ zodSchema, jsonSchema }) {
  if (zodSchema.def?.type === 'default') jsonSchema.default ??= zodSchema.def.defaultValue;
}
const rowsOf = (schema) => fieldRows(z.toJSONSchema(schema, { io: 'input', override: withDefault }));
const fields = (rows) => table(['Field', 'Default', 'Meaning'], rows);
const isIn = (rows) => (row) => rows.some((other) => other.join() === row.join());
const besides = (rows, others) => rows.filter((row) => !isIn(others)(row));

const WRITTEN = SECTION_NAMES.filter((section) => !isAudioSection(section));
const ROWS = Object.fromEntries(WRITTEN.map((section) => [section, rowsOf(SECTIONS[section])]));
const ROLE = rowsOf(roleSchema.partial());
const COMMON = rowsOf(SECTIONS.perks)
  .concat(ROWS.statuses)
  .filter(([name]) => /^`(about|abilities|modifiers|immune|look\.icon|look\.image)`$/.test(name))
  .filter((row, n, all) => all.findIndex(isIn([row])) === n);

/** Rows that another table has word for word are left out. The common ones among them are named. */
function sectionTable(section) {
  const rows = ['statuses', 'items', 'clauses'].includes(section)
    ? besides(ROWS[section], ROWS.perks)
    : ROWS[section].filter(([name]) => !(['weapons', 'kinds'].includes(section) && name.startsWith('`ai.')));
  const common = ROWS[section].filter(isIn(COMMON)).map(([name]) => name);
  return fields(besides(rows, COMMON)) + (common.length > 0 ? `\n\nAlso ${common.join(', ')}.` : '');
}

const TABLES = {
  ...Object.fromEntries(WRITTEN.map((section) => [`${section} fields`, sectionTable(section)])),
  'common fields': fields(COMMON),
  'role fields': fields(ROLE),
  'modifier fields': fields(rowsOf(modifierSchema)),
  'condition fields': fields(rowsOf(conditionsSchema)),
  'person fields': fields(rowsOf(personConditions)),
  sounds: SOUND_NAMES.map(code).join(', '),
  'event sounds': EVENT_SOUNDS.map(code).join(', '),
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
