import { BoxIndex } from '../../geometry/box-index.ts';
import type { ObjectLayer, TiledObject } from '../../tiled/model.ts';
import { chained, objectFrame, shift, tileInObject } from '../../tiled/placement.ts';
import { boxUnder, type Painter, type Stroke } from './stroke.ts';
import { drawText } from './text.ts';
import { layerToMetres, type PaintContext, tileStroke } from './tile-stroke.ts';

/** Metres along the side of a bucket in which things to draw are looked for. */
export const BUCKET = 16;

/** Paints tile objects and texts. The outlines that Tiled draws round other objects are for editing only. */
export function objectLayerPainter(context: PaintContext, layer: ObjectLayer): Painter {
  const { map, scenery } = context.loaded;
  const toMetres = layerToMetres(map, layer);

  function strokeOf(object: TiledObject): Stroke | undefined {
    const { form } = object;
    const role = scenery.objects.get(object);
    const opacity = layer.opacity * object.opacity;
    const by = context.looks.shifts.get(object) ?? { x: 0, y: 0 };
    if (!object.visible || role?.kind === 'unit') return undefined;
    if (form.kind === 'tile') {
      return tileStroke(context, {
        id: object,
        gid: form.gid,
        layer,
        role: role && { ...role, foot: role.foot + by.y },
        opacity,
        matrix: (tile, gid, picture) =>
          chained(chained(tileInObject(tile, gid, object, picture), toMetres), shift(by.x, by.y)),
      });
    }
    if (form.kind !== 'text') return undefined;
    const matrix = chained(objectFrame(object), toMetres);
    return {
      box: boxUnder(matrix, object),
      opacity,
      blend: layer.blend,
      showsOver: Infinity,
      paint(brush) {
        brush.transform(...matrix);
        drawText(brush, form.text, object);
      },
    };
  }

  const index = new BoxIndex<TiledObject>(BUCKET);
  for (const object of layer.drawOrder === 'index'
    ? layer.objects
    : layer.objects.toSorted((a, b) => a.y - b.y)) {
    const stroke = strokeOf(object);
    if (stroke) index.add(object, stroke.box);
  }
  const { hidden, shifts } = context.looks;
  return (area) =>
    [
      ...index.meeting(area).filter((object) => !shifts.has(object)),
      ...[...shifts.keys()].filter((object) => layer.objects.includes(object)),
    ]
      .filter((object) => !hidden.has(object))
      .flatMap((object) => strokeOf(object) ?? []);
}
