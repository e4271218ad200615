// Keeps docs/map-reference.md in step with the code.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MATERIALS } from '../room.ts';
import { MOST_CORNERS, MOST_UNITS } from '../../src/level/limits.ts';
import { CLASS_NAMES, definitionsOf, VOCABULARY } from '../../src/level/vocabulary.ts';
import { LIMITS } from '../../src/tiled/limits.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';

const reference = readFileSync('docs/map-reference.md', 'utf8').replaceAll('\r', '');
/** Longer lists of choices, and those of abilities, are left to the Tiled project. */
const MOST_LISTED = 7;
const code = (word: string | number | boolean) => `\`${word}\``;

test('it has a section for each class and no other', () => {
  expect(reference.match(/(?<=^### ).*/gm)).toEqual(CLASS_NAMES);
});

test.each(CLASS_NAMES)('it describes %s and exactly its properties', (name) => {
  const section = reference.split(`### ${name}\n`)[1]!.split('\n#')[0]!;
  const table = section.split('\n\n').find((block) => block.startsWith('| Property'));
  const rows = definitionsOf(name).map(([property, { kind, default: value, description }]) => {
    const words = kind.choices?.words(BASE_CONTENT);
    const choices =
      property !== 'ability' && words?.length <= MOST_LISTED ? ` One of ${words.map(code).join(', ')}.` : '';
    return `| ${code(property)} | ${value === undefined ? '' : code(value)} | ${description}${choices} |`;
  });
  expect(section).toContain(VOCABULARY[name].description);
  expect(table?.trim().split('\n').slice(2) ?? []).toEqual(rows);
});

test('its examples of materials are true', () => {
  const { wood, sandbag, hedge } = MATERIALS;
  expect(reference).toContain(
    `\`wood\` soaks ${wood.soak} and deflects ${100 * wood.deflection}%, \`sandbag\` soaks ${sandbag.soak}, and a \`hedge\` is ${100 * hedge.cover}% there.`,
  );
});

test.each([
  `| Extent | ${LIMITS.extent} × ${LIMITS.extent} tiles |`,
  `| Objects | ${LIMITS.objects.toLocaleString('en')} |`,
  `| Units | ${MOST_UNITS.toLocaleString('en')} |`,
  `| ${LIMITS.depth} deep |`,
  `| ${LIMITS.bytes / 1024 / 1024} MB`,
  `| ${MOST_CORNERS.toLocaleString('en')} |`,
])('it gives the limit %s', (row) => {
  expect(reference).toContain(row);
});
