import { projectTypes } from '../../level/project-types.ts';
import { MAP_PROPERTIES } from '../../level/map-properties.ts';
import { type PropertyDefinition, UNSET } from '../../level/vocabulary.ts';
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

/** An enum or a class, as far as `withVocabulary` needs to know it. */
interface ProjectType {
  readonly id?: number;
  readonly name?: string;
  readonly type?: string;
  readonly values?: readonly string[];
  readonly members?: readonly { readonly name: string }[];
}

function gameTypes(content: Content): ProjectType[] {
  const types = projectTypes(content);
  return [...types, mapClass(types.length + 1)];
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
  return {
    automappingRulesFile: '',
    commands: [
      command('Play', 'play %mapfile --open --until-closed', 'F5'),
      command('Check', 'check %mapfile', 'F6'),
    ],
    extensionsPath: 'extensions',
    folders: ['.'],
    propertyTypes: gameTypes(content),
  };
}

/** The designer's own type, with the names and properties of the game's that it lacks. */
function completed(own: ProjectType, game: ProjectType | undefined): ProjectType {
  if (!game || game.type !== own.type) return own;
  const { values = [], members = [] } = own;
  if (game.values) return { ...own, values: [...new Set([...game.values, ...values])] };
  const lacking = game.members!.filter(({ name }) => !members.some((member) => member.name === name));
  return { ...own, members: [...members, ...lacking] };
}

/** A project that is already there, offering the classes, properties and names now in force. It loses nothing. */
export function withVocabulary(
  project: { propertyTypes?: readonly ProjectType[] },
  content: Content,
): object {
  const [own, game] = [project.propertyTypes ?? [], gameTypes(content)];
  const namesake = (types: readonly ProjectType[], { name }: ProjectType): ProjectType | undefined =>
    types.find((type) => type.name === name);
  const lastId = Math.max(0, ...own.map(({ id = 0 }) => id));
  const added = game
    .filter((type) => !namesake(own, type))
    .map((type, n) => ({ ...type, id: lastId + 1 + n }));
  return {
    ...project,
    propertyTypes: [...own.map((type) => completed(type, namesake(game, type))), ...added],
  };
}
