import type { TiledMap, TiledObject } from '../tiled/model.ts';
import { inLayer, inObject } from '../tiled/problems.ts';
import { valuesNamed } from './meaning.ts';

/** An object's `when` as it was typed. */
export interface When {
  readonly text: string;
  readonly where: string;
}

/** Any object takes `when`, with or without a class: its own, its template's, or its layer's or group's. */
export function whensOf(map: TiledMap): Map<TiledObject, When> {
  const whens = new Map<TiledObject, When>();
  for (const layer of map.layers) {
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      const [text] = [object, object.template, layer, ...layer.groups].flatMap((tags) =>
        tags ? valuesNamed(tags.properties, 'when') : [],
      );
      if (text === undefined || typeof text === 'object') continue;
      whens.set(object, { text: String(text), where: inObject(inLayer(map.path, layer.name), object) });
    }
  }
  return whens;
}
