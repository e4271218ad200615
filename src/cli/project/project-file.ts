import { projectTypes } from '../../level/project-types.ts';
import { MAP_PROPERTIES, type PropertyDefinition, UNSET } from '../../level/vocabulary.ts';
import type { Content } from '../../content/content.ts';

export const PROJECT_FILE = 'long-odds.tiled-project';

/** A class for the map itself, which puts the map's own properties in Tiled's panel. */
function mapClass(id: number): object {
  const members = Object.entries<PropertyDefinition>(MAP_PROPERTIES).map(([name, { kind }]) => ({
    name,
    type: kind.tiledType,
    value: kind.tiledType === 'bool' ? false : UNSET[kind.tiledType],
  }));
  return { id, name: 'Place', type: 'class', color: '#a0a0a4', useAs: ['map'], members };
}

/** Tiled starts a program without a shell, so its commands name Node and the script that Node is to run. */
export function projectFile(node: string, script: string, content: Content): object {
  const command = (name: string, words: string, shortcut: string): object => ({
    name,
    command: node,
    arguments: `"${script}" ${words}`,
    workingDirectory: '%projectpath',
    shortcut,
    enabled: true,
    saveBeforeExecute: true,
    showOutput: true,
  });
  const types = projectTypes(content);
  return {
    automappingRulesFile: '',
    commands: [
      command('Play', 'play %mapfile --open --until-closed', 'F5'),
      command('Check', 'check %mapfile', 'F6'),
    ],
    extensionsPath: 'extensions',
    folders: ['.'],
    propertyTypes: [...types, mapClass(types.length + 1)],
  };
}

/** A project that is already there, offering the names now in force. All else in it stays as it is. */
export function withNames(
  project: { propertyTypes?: { name?: string; type?: string }[] },
  content: Content,
): object {
  const enums = projectTypes(content) as { name: string; type: string; values?: string[] }[];
  const refreshed = project.propertyTypes?.map((old) => {
    const { values } =
      enums.find(({ name, type }) => type === 'enum' && type === old.type && name === old.name) ?? {};
    return values
      ? { ...old, values: [...new Set([...values, ...((old as { values?: string[] }).values ?? [])])] }
      : old;
  });
  return { ...project, propertyTypes: refreshed };
}
