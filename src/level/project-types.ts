import { CLASS_NAMES, definitionsOf, UNSET, VOCABULARY } from './vocabulary.ts';
import type { Content } from '../content/content.ts';

/** The vocabulary as the `propertyTypes` of a `.tiled-project`. */
export function projectTypes(content: Content): object[] {
  const choices = CLASS_NAMES.flatMap(definitionsOf).flatMap(([, { kind }]) => kind.choices ?? []);
  const enums = [...new Set(choices)].map(({ name, words }) => ({
    name,
    type: 'enum',
    storageType: 'string',
    values: words(content),
    valuesAsFlags: false,
  }));
  const classes = CLASS_NAMES.map((name) => ({
    name,
    type: 'class',
    color: VOCABULARY[name].colour,
    useAs: ['layer', 'object', 'tile'],
    members: definitionsOf(name).map(([member, { kind, default: value }]) => ({
      name: member,
      type: kind.tiledType,
      ...(kind.choices && { propertyType: kind.choices.name }),
      value: value ?? UNSET[kind.tiledType],
    })),
  }));
  return [...enums, ...classes].map((type, n) => ({ id: n + 1, ...type }));
}
