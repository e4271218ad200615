// Slips in the names of properties that belong to no class: the map's own, and `when`.
import { isNearMiss, nearestProperty } from '../content/near-miss.ts';
import type { Tagged, TiledMap } from '../tiled/model.ts';
import { type Problems, inLayer, inObject, quoted } from '../tiled/problems.ts';
import { valuesNamed } from './meaning.ts';
import { plain } from './values.ts';
import { MAP_PROPERTIES } from './map-properties.ts';

const OF_MAP = Object.keys(MAP_PROPERTIES);

export function checkPropertyNames(map: TiledMap, problems: Problems): void {
  for (const written of map.properties.keys()) {
    const meant = OF_MAP.includes(plain(written)) ? undefined : nearestProperty(written, OF_MAP);
    if (meant) problems.warn(map.path, `a map has no property ${quoted(written)}. Did you mean "${meant}"?`);
  }
  const checkWhen = (tags: Tagged | undefined, where: string, note = ''): void => {
    for (const written of tags?.properties.keys() ?? []) {
      if (isNearMiss(plain(written), 'when'))
        problems.warn(where, `there is no property ${quoted(written)}${note}. Did you mean "when"?`);
    }
  };
  for (const layer of map.layers) {
    const where = inLayer(map.path, layer.name);
    for (const tags of [layer, ...layer.groups]) checkWhen(tags, inLayer(map.path, tags.name));
    // Tiled shows a layer's properties in the place of the map's as soon as the layer is clicked.
    for (const name of ['story', 'arrive', 'cleared'].filter(
      (own) => valuesNamed(layer.properties, own).length > 0,
    ))
      problems.warn(where, `"${name}" does nothing on a layer. Set it in Map > Map Properties.`);
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      checkWhen(object, inObject(where, object));
      checkWhen(object.template, inObject(where, object), ' (set on its template)');
    }
  }
}
