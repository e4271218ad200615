// Rewrites Tiled's XML in the shape of its JSON, so that one reader checks both. Values stay text.
import { XmlElement } from '@rgrove/parse-xml';
import { checkDepth } from './limits.ts';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

export function fromTmx(path: string, root: XmlElement): Json {
  const tagged = (element: XmlElement): Json => ({
    ...element.attributes,
    properties: properties(element, 1),
  });

  function properties(owner: XmlElement, depth: number): Json[] {
    const list = all(owner, 'properties').flatMap((wrapper) => all(wrapper, 'property'));
    return list.map((property) => value(property, depth));
  }

  function value(element: XmlElement, depth: number): Json {
    checkDepth(path, 'properties', depth);
    const { attributes } = element;
    if (attributes.type === 'class') return { ...attributes, value: properties(element, depth + 1) };
    if (attributes.type !== 'list') return { value: element.text, ...attributes };
    return { ...attributes, value: all(element, 'item').map((item) => value(item, depth + 1)) };
  }

  function object(element: XmlElement): Json {
    const json = tagged(element);
    for (const child of all(element)) {
      if (['ellipse', 'capsule', 'point'].includes(child.name)) json[child.name] = true;
      if (child.name === 'polygon' || child.name === 'polyline') json[child.name] = points(child);
      if (child.name === 'text') json.text = { ...child.attributes, text: child.text };
    }
    return json;
  }

  function layers(parent: XmlElement, depth: number): Json[] {
    checkDepth(path, 'groups', depth);
    return all(parent)
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map((element) => ({
        ...tagged(element),
        ...image(element),
        ...first(element, 'data', (data) => {
          const chunks = all(data, 'chunk').map((chunk) => ({
            ...chunk.attributes,
            data: cells(chunk, data),
          }));
          return { ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: cells(data, data) }) };
        }),
        type: LAYER_TYPES.get(element.name),
        objects: all(element, 'object').map(object),
        layers: element.name === 'group' ? layers(element, depth + 1) : [],
      }));
  }

  function tileset(element: XmlElement): Json {
    return {
      ...tagged(element),
      ...image(element),
      tileoffset: first(element, 'tileoffset', ({ attributes }) => attributes),
      tiles: all(element, 'tile').map((tile) => ({
        ...tagged(tile),
        ...image(tile),
        objectgroup: first(tile, 'objectgroup', (group) => ({ objects: all(group, 'object').map(object) })),
        animation: first(tile, 'animation', (frames) =>
          all(frames, 'frame').map((frame) => frame.attributes),
        ),
      })),
    };
  }

  if (root.name === 'tileset') return tileset(root);
  if (root.name === 'template') {
    return { tileset: first(root, 'tileset', tileset), object: first(root, 'object', object) };
  }
  return { ...tagged(root), tilesets: all(root, 'tileset').map(tileset), layers: layers(root, 0) };
}

function all(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

function first<T>(parent: XmlElement, name: string, convert: (element: XmlElement) => T): T | undefined {
  const [element] = all(parent, name);
  return element && convert(element);
}

function image(owner: XmlElement): Json | undefined {
  return first(owner, 'image', (element) => {
    const { source, width, height, trans } = element.attributes;
    const embedded = first(element, 'data', (data) => `data:;base64,${data.text}`);
    const transparentcolor = trans?.replace(/^(?=\w)/, '#');
    return { image: source ?? embedded, imagewidth: width, imageheight: height, transparentcolor };
  });
}

function cells(holder: XmlElement, data: XmlElement): unknown {
  return data.attributes.encoding ? holder.text : all(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
}

function points({ attributes }: XmlElement): Json[] {
  return (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(',');
    return { x, y: y.join(',') };
  });
}
