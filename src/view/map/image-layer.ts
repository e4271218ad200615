import type { ImageLayer } from '../../tiled/model.ts';
import { boxUnder, overlap, type Painter, stamp } from './stroke.ts';
import { placeholder } from './tile-pictures.ts';
import { layerToMetres, type PaintContext } from './tile-stroke.ts';

export function imageLayerPainter({ loaded: { map }, pictures }: PaintContext, layer: ImageLayer): Painter {
  if (!layer.image) return () => [];
  const found = pictures.whole(layer.image, layer.tint);
  // A placeholder of the image's full size could hide the whole level.
  const picture = found ?? placeholder(map.tileSize);
  const [repeatX, repeatY] = [found && layer.repeatX, found && layer.repeatY];
  const matrix = layerToMetres(map, layer);
  const reach = {
    ...boxUnder(matrix, picture),
    ...(repeatX && { left: -Infinity, right: Infinity }),
    ...(repeatY && { top: -Infinity, bottom: Infinity }),
  };

  return (area) => {
    const box = overlap(reach, area);
    if (!box) return [];
    return [
      {
        box,
        opacity: layer.opacity,
        blend: layer.blend,
        showsOver: Infinity,
        clipped: true,
        paint(brush) {
          if (!repeatX && !repeatY) return stamp(brush, picture, picture, matrix);
          const pattern = brush.createPattern(picture, 'repeat')!;
          pattern.setTransform(new DOMMatrix([...matrix]));
          brush.imageSmoothingEnabled = brush.getTransform().a < map.tileSize.width;
          brush.fillStyle = pattern;
          brush.fillRect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
        },
      },
    ];
  };
}
