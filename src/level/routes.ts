import type { Patrol } from '../rules/state/unit.ts';
import type { Layer, TiledMap, TiledObject } from '../tiled/model.ts';
import { shift } from '../tiled/placement.ts';
import { outlineOf } from './outlines.ts';
import { plain } from './values.ts';

/** An object that a property refers to, with its outline as a patrol if it can be walked. */
export interface PatrolRoute {
  readonly object: TiledObject;
  readonly patrol?: Patrol;
}

/** Finds an object by its id or its name. */
export function routeFinder(map: TiledMap): (reference: number | string) => PatrolRoute | undefined {
  const known = new Map<number | string, { object: TiledObject; layer: Layer }>();
  for (const layer of map.layers) {
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      known.set(object.id, { object, layer });
      // A guard and his route may well share a name.
      if ('points' in object.form || !known.has(plain(object.name)))
        known.set(plain(object.name), { object, layer });
    }
  }
  return (reference) => {
    const found = known.get(typeof reference === 'string' ? plain(reference) : reference);
    if (!found) return undefined;
    const { object, layer } = found;
    const walkable = 'points' in object.form || object.form.kind === 'rectangle';
    const outline = walkable
      ? outlineOf(object, shift(layer.offset.x, layer.offset.y), map.tileSize)
      : undefined;
    return { object, patrol: outline && { points: outline.points, loop: outline.closed } };
  };
}
