import { projectTypes } from '../../level/project-types.ts';
import { MAP_PROPERTIES, type PropertyDefinition, UNSET } from '../../level/vocabulary.ts';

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
export function projectFile(node: string, script: string): object {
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
  const types = projectTypes();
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
