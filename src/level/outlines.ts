import { heading } from '../geometry/exact.ts';
import { ellipse, mapOutline, type Outline, polygon, polyline, rectangle } from '../geometry/outline.ts';
import type { Size, TiledObject } from '../tiled/model.ts';
import { chained, type Matrix, objectFrame, transformed } from '../tiled/placement.ts';

/** From the pixels that an object is placed in to metres. */
export type ToMetres = (outline: Outline) => Outline;

/** Dividing last keeps a tile's edges on whole metres at any tile size. */
export function toMetres(matrix: Matrix, grid: Size): ToMetres {
  return (outline) =>
    mapOutline(outline, (point) => {
      const { x, y } = transformed(matrix, point);
      return { x: x / grid.width + 0, y: y / grid.height + 0 };
    });
}

/** An object's shape in metres, where `matrix` leads to the map's pixels. A point or a text has none. */
export function outlineOf(object: TiledObject, matrix: Matrix, grid: Size): Outline | undefined {
  const own = ownOutline(object, Math.min(grid.width, grid.height));
  return own && toMetres(chained(objectFrame(object), matrix), grid)(own);
}

/** Curves are followed to within this many metres. */
const TOLERANCE = 0.002;
const CAP_SIDES = 24;

function ownOutline({ form, width, height }: TiledObject, pixelsPerMetre: number): Outline | undefined {
  if (form.kind === 'polygon' || form.kind === 'polyline') {
    if (form.points.length < 2) return undefined;
    return (form.kind === 'polygon' && form.points.length > 2 ? polygon : polyline)(form.points);
  }
  if (form.kind === 'point' || form.kind === 'text' || (width === 0 && height === 0)) return undefined;
  if (width === 0 || height === 0)
    return polyline([
      { x: 0, y: 0 },
      { x: width, y: height },
    ]);
  const [radiusX, radiusY] = [Math.abs(width) / 2, Math.abs(height) / 2];
  const centre = { x: width / 2, y: height / 2 };
  if (form.kind === 'ellipse') return ellipse(centre, radiusX, radiusY, TOLERANCE * pixelsPerMetre);
  if (form.kind !== 'capsule') return rectangle({ left: 0, top: 0, right: width, bottom: height });

  // A circle, pulled apart along the longer side.
  const radius = Math.min(radiusX, radiusY);
  return polygon(
    [1, -1].flatMap((end) =>
      Array.from({ length: CAP_SIDES + 1 }, (_, side) => {
        const { x, y } = heading((radiusX > radiusY ? -90 : 0) + (side * 180) / CAP_SIDES);
        return {
          x: centre.x + end * (radiusX - radius + x * radius),
          y: centre.y + end * (radiusY - radius + y * radius),
        };
      }),
    ),
  );
}

export function isRectangle({ points, closed, box }: Outline): boolean {
  if (!closed || points.length !== 4) return false;
  return points.every((point, n) => {
    const [next, opposite] = [points[(n + 1) % 4]!, points[(n + 2) % 4]!];
    const onCorner =
      (point.x === box.left || point.x === box.right) && (point.y === box.top || point.y === box.bottom);
    return (
      onCorner &&
      (point.x === next.x) !== (point.y === next.y) &&
      point.x !== opposite.x &&
      point.y !== opposite.y
    );
  });
}
