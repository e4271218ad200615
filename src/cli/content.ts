import type { Command } from 'commander';
import { BASE_CONTENT } from '../content/base.ts';
import { type Content, SECTION_NAMES } from '../content/content.ts';
import { jsonOption } from './arguments.ts';
import { passed } from './disk.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { print } from './print.ts';

/** The pack may be named by any of the maps that this one leads to. */
async function contentOf(map: string | undefined): Promise<Content> {
  return map === undefined ? BASE_CONTENT : passed(await loadLinkedMaps(map)).scenario.content;
}

/** As it would be written in a pack, without what is empty. */
function written(value: unknown): string {
  if (typeof value !== 'object') return String(value as string);
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  const fields = Object.entries(value!).filter(([, inner]) => !['[]', '{  }'].includes(written(inner)));
  return `{ ${fields.map(([field, inner]) => `${field}: ${written(inner)}`).join(', ')} }`;
}

async function content(map: string | undefined, { json }: { readonly json?: boolean }): Promise<void> {
  const all = await contentOf(map);
  for (const section of SECTION_NAMES) {
    const records = Object.entries<object>(all[section]);
    if (json) print(records.map(([name, record]) => JSON.stringify({ section, name, ...record })));
    else if (records.length > 0)
      print([`${section}:`, ...records.map(([name, record]) => `  ${name}: ${written(record)}`)]);
  }
}

export function addContent(program: Command): void {
  program
    .command('content')
    .description("list the records in force: the game's own, with a map's pack laid over them")
    .argument('[map]', 'a Tiled map')
    .addOption(jsonOption())
    .action(content);
}
