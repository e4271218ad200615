// Painters for what has no art, so that a level can be played before it is painted.
import { grown } from '../../geometry/box.ts';
import { BoxIndex } from '../../geometry/box-index.ts';
import { isCollisionLayer } from '../../level/parts.ts';
import type { Surface } from '../../level/scenery.ts';
import { shiftedShape, type Shape } from '../../world/shape.ts';
import { DEPTH } from '../scale.ts';
import { blockBox, blockStrokes } from './block-strokes.ts';
import { PICTURE_MARGIN, drawSurface, drawWater } from './draw-block.ts';
import { FINISHES } from './finishes.ts';
import { BUCKET } from './object-layer.ts';
import { type Painter, type Stroke, union } from './stroke.ts';
import type { PaintContext } from './tile-stroke.ts';

export interface PlainPainters {
  /** Water, bridges and roofs, which keep their place among the layers. */
  readonly surfaces: (layer: number) => Painter;
  /** Walls, doors and cover. */
  readonly blocks: Painter;
}

/** On a `painted` map, a collision layer only traces what the art already shows. */
export function plainPainters({ loaded, looks }: PaintContext, painted: boolean): PlainPainters {
  const { map, level, sources, scenery } = loaded;
  const drawn = map.layers.map((layer) => layer.visible && !(painted && isCollisionLayer(layer)));
  const doors = new Set(level.doors.map(({ shape }) => shape));

  const bare = level.shapes.filter(({ id }) => {
    const { hasArt, layer, object } = sources[id]!;
    return !hasArt && drawn[layer] && object?.visible;
  });
  const [blocks, pools] = [new BoxIndex<Shape>(BUCKET), new BoxIndex<Shape>(BUCKET)];
  for (const shape of bare.sort(
    (a, b) => a.elevation - b.elevation || a.outline.box.bottom - b.outline.box.bottom,
  )) {
    if (!shape.rolls) (shape.kind === 'blocker' ? pools : blocks).add(shape, blockBox(shape));
  }
  const carts = bare.filter(({ rolls }) => rolls);
  const rolled = (cart: Shape): Shape =>
    shiftedShape(cart, looks.shifts.get(sources[cart.id]!.object!) ?? { x: 0, y: 0 });
  const surfaces = new BoxIndex<Surface>(BUCKET);
  for (const surface of scenery.surfaces) {
    if (drawn[surface.layer]) surfaces.add(surface, grown(surface.outline.box, PICTURE_MARGIN));
  }

  return {
    surfaces: (layer) => (area) => {
      const water = pools.meeting(area).filter(({ id }) => sources[id]!.layer === layer);
      const strokes = surfaces
        .meeting(area)
        .filter((surface) => surface.layer === layer)
        .map(surfaceStroke);
      if (water.length === 0) return strokes;
      const outlines = water.map(({ outline }) => outline);
      return [
        { box: water.map(blockBox).reduce(union), paint: (brush) => drawWater(brush, outlines) },
        ...water
          .filter(({ id, ice }) => ice && looks.ofShape(id) !== 'broken')
          .map((ice): Stroke => ({
            box: blockBox(ice),
            paint: (brush) => drawSurface(brush, ice.outline, FINISHES.ice),
          })),
        ...strokes,
      ];
    },
    blocks: (area) =>
      [...blocks.meeting(area), ...carts.map(rolled)].flatMap((shape) =>
        looks.ofShape(shape.id) === 'gone'
          ? []
          : blockStrokes(
              shape,
              area,
              looks.ofShape(shape.id),
              doors.has(shape.id) ? FINISHES.door : undefined,
            ),
      ),
  };
}

function surfaceStroke(surface: Surface): Stroke {
  return {
    box: grown(surface.outline.box, PICTURE_MARGIN),
    ...(surface.kind === 'roof' && { depth: DEPTH.overhead, fade: { group: surface, foot: Infinity } }),
    paint: (brush) => drawSurface(brush, surface.outline, FINISHES[surface.kind]),
  };
}
