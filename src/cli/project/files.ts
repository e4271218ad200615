import { atHome } from '../home.ts';
import { PROJECT_FILE, projectFile } from './project-file.ts';
import { templateFiles } from './templates.ts';
import type { Content } from '../../content/content.ts';
import { packJsonSchema } from '../../content/json-schema.ts';

export const SCHEMA_FILE = 'content.schema.json';

/** The text of each file of a Tiled project that is made and not copied, by its path there. */
export function madeFiles(node: string, script: string, content: Content): [string, string][] {
  const files = [
    [PROJECT_FILE, projectFile(node, script, content)] as const,
    [SCHEMA_FILE, packJsonSchema()] as const,
    ...templateFiles(atHome('maps/tilesets')),
  ];
  return files.map(([path, body]) => [path, `${JSON.stringify(body, undefined, 2)}\n`]);
}
