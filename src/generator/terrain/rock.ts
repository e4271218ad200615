// Solid rock wherever nothing else is, which leaves roads and footpaths as galleries and pieces as chambers.
import { boxHolds, grown, squareAt } from '../../geometry/box.ts';
import { ANY_USE, type MapCanvas, USE, tileBox } from './canvas.ts';

/** Metres from one bay in the rock to the next. */
const BAY = 5;
/** Metres from the middle of a wall or a prop within which tiles are left open, so that there is a way round it. */
const BESIDE_SOLIDS = 0.5;

export function fillWithRock(canvas: MapCanvas): void {
  const { rock } = canvas.set.setting.layout;
  if (!rock) return;
  const { tiles, corners, width } = canvas;
  const bays = canvas.random.noise(BAY);
  // Whole tiles are left open, so that no way through is under 2 m wide.
  const open = tiles.filter((at) => {
    const near = grown(tileBox(at), Math.floor(2 * rock.clearance * bays(at.x, at.y)));
    const beside = grown(tileBox(at), BESIDE_SOLIDS);
    return canvas.has(near, ANY_USE & ~USE.wall) || canvas.solids.some((solid) => boxHolds(beside, solid));
  });
  const clear = new Set(
    open.flatMap((at) => [0, 1, width + 1, width + 2].map((step) => canvas.cornerIndex(at) + step)),
  );
  for (const corner of corners.filter((_, n) => !clear.has(n))) {
    canvas.paint(corner, rock.terrain);
    canvas.take(squareAt(corner, 1), USE.wall);
  }
}
