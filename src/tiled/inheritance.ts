import { findTile } from './gid.ts';
import type { Properties, Tagged, TiledMap, TiledObject } from './model.ts';

/** An object's properties as Tiled's panel shows them: its own, then its template's, tile's and class's. */
export function shownProperties(map: TiledMap, object: TiledObject): Properties {
  const tile = object.form.kind === 'tile' ? findTile(map, object.form.gid)?.tile : undefined;
  const defaults = map.classes.get(object.className || (tile?.className ?? ''));
  const weakestFirst = [defaults, tile?.properties, object.template?.properties, object.properties];
  return new Map(weakestFirst.flatMap((properties) => [...(properties ?? [])]));
}

/** Adds the class's default for each property that is unset or blank. Those that are set come first. */
export function withClassDefaults({ className, properties }: Tagged, classes: TiledMap['classes']): Tagged {
  const defaults = [...(classes.get(className) ?? [])].filter(
    ([name]) => (properties.get(name) ?? '') === '',
  );
  return { className, properties: new Map([...properties, ...defaults]) };
}
