import { readText } from '../../level/text-file.ts';
import { kindOfFile } from '../../level/is-map.ts';

/**
 * Tiled keeps paths on the designer's machine in a project's commands and folders, and in a map's or a tileset's
 * last export target. The game reads none of them.
 */
export function withoutEditorSettings(path: string, bytes: Uint8Array): Uint8Array {
  const isProject = path.endsWith('.tiled-project');
  if (!isProject && kindOfFile(bytes) === 'other') return bytes;
  const text = readText(path, bytes);
  if (text.trimStart().startsWith('<'))
    return Buffer.from(text.replace(/<editorsettings>[^]*?<\/editorsettings>/g, ''));
  const body = JSON.parse(text, (key, value: unknown) => (key === 'editorsettings' ? undefined : value)) as {
    propertyTypes?: unknown;
  };
  return Buffer.from(JSON.stringify(isProject ? { propertyTypes: body.propertyTypes } : body));
}
