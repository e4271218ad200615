import type { z } from 'zod';
import { clamp } from '../geometry/point.ts';
import { checked, tiledColour, flag, list, oneOf, real, objectOf, text } from './fields.ts';
import type { ChunkReader } from './chunks.ts';
import { IMAGE_FIELDS, readImage } from './images.ts';
import { checkDepth, LIMITS } from './limits.ts';
import type { Layer, LayerBase, TiledObject } from './model.ts';
import type { Renumber } from './objects.ts';
import { inLayer, MapError } from './problems.ts';
import { NO_PROPERTIES, readProperties, TAG_FIELDS } from './properties.ts';
import type { Readers } from './tileset.ts';

const Named = objectOf({ name: text.default('') });

const Saved = objectOf({
  ...TAG_FIELDS,
  ...IMAGE_FIELDS,
  ...Named.shape,
  type: oneOf(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  visible: flag.default(true),
  opacity: real.default(1),
  tintcolor: tiledColour,
  x: real.default(0),
  y: real.default(0),
  offsetx: real.optional(),
  offsety: real.optional(),
  parallaxx: real.default(1),
  parallaxy: real.default(1),
  mode: text.default('normal'),
  draworder: oneOf(['topdown', 'index']).default('topdown'),
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  objects: list.default([]),
  layers: list.default([]),
});

const ROOT: LayerBase = {
  name: '',
  className: '',
  properties: NO_PROPERTIES,
  groups: [],
  visible: true,
  opacity: 1,
  tint: [1, 1, 1, 1],
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  blend: 'normal',
};

/** A map's tree of layers as a flat list, lowest first. */
export async function readLayers(
  tree: readonly unknown[],
  path: string,
  chunks: ChunkReader,
  readers: Readers,
  renumber: Renumber,
): Promise<Layer[]> {
  const layers: Layer[] = [];
  let objectCount = 0;

  async function readGroup(bodies: readonly unknown[], group: LayerBase, depth: number): Promise<void> {
    checkDepth(path, 'groups', depth);
    for (const body of bodies) {
      const where = inLayer(path, checked(Named, body, `${path}, a layer`).name);
      const saved = checked(Saved, body, where);
      const base = {
        ...within(group, saved),
        properties: readProperties(saved.properties, readers.context, path, where),
      };

      if (saved.type === 'group') await readGroup(saved.layers, base, depth + 1);
      else if (saved.type === 'tilelayer')
        layers.push({ ...base, kind: 'tiles', chunks: chunks.read(body, where) });
      else if (saved.type === 'imagelayer') {
        const image = await readImage(saved, readers.reading, path, where);
        layers.push({ ...base, kind: 'image', image, repeatX: saved.repeatx, repeatY: saved.repeaty });
      } else {
        objectCount += saved.objects.length;
        if (objectCount > LIMITS.objects) {
          throw new MapError(
            where,
            `the map has more than the limit of ${LIMITS.objects.toLocaleString('en')} objects.`,
          );
        }
        const objects: TiledObject[] = [];
        for (const object of saved.objects)
          objects.push(await readers.objects.read(object, path, where, renumber));
        layers.push({ ...base, kind: 'objects', drawOrder: saved.draworder, objects });
      }
    }
  }

  await readGroup(tree, ROOT, 0);
  return layers;
}

function within(group: LayerBase, saved: z.infer<typeof Saved>): Omit<LayerBase, 'properties'> {
  const [red, green, blue, alpha] = saved.tintcolor ?? ROOT.tint;
  // Before Tiled 0.15 an image layer kept its offset in x and y.
  const old = saved.type === 'imagelayer' ? saved : ROOT.offset;
  return {
    name: saved.name,
    className: saved.class ?? '',
    groups: group === ROOT ? [] : [group, ...group.groups],
    visible: group.visible && saved.visible,
    opacity: group.opacity * clamp(saved.opacity, 0, 1),
    tint: [group.tint[0] * red, group.tint[1] * green, group.tint[2] * blue, group.tint[3] * alpha],
    offset: { x: group.offset.x + (saved.offsetx ?? old.x), y: group.offset.y + (saved.offsety ?? old.y) },
    parallax: { x: group.parallax.x * saved.parallaxx, y: group.parallax.y * saved.parallaxy },
    blend: saved.mode === 'normal' ? group.blend : saved.mode,
  };
}
