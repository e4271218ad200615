import type { Tagged, TiledMap } from './model.ts';

/** Adds the class's default for each property that is unset or blank. Those that are set come first. */
export function withClassDefaults({ className, properties }: Tagged, classes: TiledMap['classes']): Tagged {
  const defaults = [...(classes.get(className) ?? [])].filter(
    ([name]) => (properties.get(name) ?? '') === '',
  );
  return { className, properties: new Map([...properties, ...defaults]) };
}
