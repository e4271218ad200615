import { type Box, grown } from '../../geometry/box.ts';
import { moved, type Point, turn } from '../../geometry/point.ts';
import { type Shape, stopsWalking } from '../../world/shape.ts';
import { standingDepth } from '../scale.ts';
import { blockSlices } from './block-slices.ts';
import { PICTURE_MARGIN, drawBlock, footprintsOf, lift, pathOf } from './draw-block.ts';
import { type Finish, finishOf } from './finishes.ts';
import type { Look } from './looks.ts';
import type { Stroke } from './stroke.ts';

/** Feet are rounded to this many metres, so that blocks in a row share a canvas. */
const FOOT_STEP = 0.25;
/** Metres to the south-east at which a shadow falls, for each metre that its block is lifted. */
const SHADOW = { x: 0.22, y: 0.14 };

/** Round everything that is painted for a shape, in metres. */
export function blockBox({ outline }: Shape): Box {
  return grown(outline.box, lift(Infinity) + PICTURE_MARGIN);
}

export function blockStrokes(
  shape: Shape,
  area: Box,
  look: Look,
  finish: Finish = finishOf(shape),
): Stroke[] {
  const box = blockBox(shape);
  if (shape.kind === 'blocker') return [{ box, paint: (brush) => drawBlock(brush, shape) }];
  if (look === 'broken' || look === 'open') {
    // What can be walked over lies flat: rubble, or the sill of an open door.
    const flat = { ...shape, elevation: 0, height: 0.05 };
    return [{ box, opacity: 0.45, paint: (brush) => drawBlock(brush, flat, finish, look === 'broken') }];
  }

  const high = lift(shape.elevation + shape.height);
  const shadow: Stroke = {
    box,
    opacity: 0.22 * (finish.opacity ?? 1),
    paint(brush) {
      brush.fillStyle = '#14110a';
      brush.fill(shadowOf(shape, { x: high * SHADOW.x, y: high * SHADOW.y }));
    },
  };
  const slices = blockSlices(shape.outline, PICTURE_MARGIN, area.left, area.right).map((slice): Stroke => ({
    box: { ...slice, top: slice.top - high - PICTURE_MARGIN, bottom: slice.bottom + PICTURE_MARGIN },
    depth: standingDepth(Math.round(slice.bottom / FOOT_STEP) * FOOT_STEP),
    clipped: true,
    paint: (brush) => drawBlock(brush, shape, finish, look === 'worn'),
  }));
  return stopsWalking(shape) ? [shadow, ...slices] : slices;
}

/** The ground that each edge sweeps over. All are wound the same way, so that overlaps fill once. */
function shadowOf({ outline }: Shape, fall: Point): Path2D {
  const path = new Path2D();
  for (const points of footprintsOf(outline)) {
    for (const [n, a] of points.entries()) {
      const b = points[(n + 1) % points.length]!;
      const swept = [a, b, moved(b, fall, 1), moved(a, fall, 1)];
      path.addPath(pathOf(turn(a, b, swept[2]!) < 0 ? swept.reverse() : swept));
    }
  }
  return path;
}
