// Fills the ground between the pieces: lamps along the roads, trees, cover wherever it is far to any, and undergrowth.
import { grown, squareAt } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import type { MapPiece } from '../pieces/piece.ts';
import { sortedBy } from '../random.ts';
import { ANY_USE, type MapCanvas, USE, boxOfSize, boxMiddle } from './canvas.ts';

/** Metres from the middle of a new thing to any wall or prop, at least. */
const SPACING = { lamp: 1.2, tree: 1.9, cover: 2.5, roadblock: 3.6, undergrowth: 1.6 } as const;
/** Metres between the places on the roads that get a lamp. */
const LAMPS_APART = 9;
/** Metres from the edge within which trees stand thickest, and their chance there for each tile. */
const TREE_LINE = { depth: 3.5, chance: 0.75 } as const;
/** Metres north of its trunk that a tree's crown hides. */
const CROWN_REACH = 2;
const UNDERGROWTH_CHANCE = 0.1;
/** Metres by which a prop may stand off the grid. */
const NUDGE = 0.35;

/** False when there is no room. */
function tryAt(canvas: MapCanvas, piece: MapPiece, at: Point, spacing: number, avoids = ANY_USE): boolean {
  const box = boxOfSize(at, piece);
  const middle = boxMiddle(box);
  if (!canvas.fits(box, avoids) || canvas.solids.some((solid) => distance(solid, middle) < spacing))
    return false;
  // Two walls side by side would look as if they should join.
  const tiles = piece.layers.flatMap(({ cells }) => cells);
  const isWall = tiles.some(({ gid }) => canvas.set.palette.brushTiles.has(gid));
  if (isWall && !canvas.fits(grown(box, 1), USE.wall | USE.road | USE.water)) return false;
  const { random } = canvas;
  // Props stay in line with their piece's tiles, as a cart with its rails.
  const most = tiles.length > 0 ? 0 : NUDGE;
  canvas.stamp(piece, at, USE.prop, { x: random.real(-most, most), y: random.real(-most, most) });
  return true;
}

function placeNear(canvas: MapCanvas, name: string, wanted: Point, avoids = ANY_USE): void {
  const piece = canvas.set.common(name);
  const inner = canvas.tiles.filter((at) => canvas.fits(boxOfSize(at, piece), 0, 1));
  sortedBy(inner, (at) => distance(boxMiddle(boxOfSize(at, piece)), wanted)).some((at) =>
    tryAt(canvas, piece, at, SPACING.lamp, avoids),
  );
}

/** Beside the first of `places`, and each later one that is far from those before. */
export function placeLamps(canvas: MapCanvas, places: readonly Point[]): void {
  const lit: Point[] = [];
  for (const at of places) {
    if (!canvas.fits(squareAt(at, 2), 0) || lit.some((other) => distance(other, at) < LAMPS_APART)) continue;
    lit.push(at);
    const aside = lit.length % 2 ? 0.5 : -0.5;
    placeNear(canvas, canvas.set.setting.lamp, { x: at.x + aside, y: at.y + aside }, ANY_USE & ~USE.start);
  }
}

export function placeAlarm(canvas: MapCanvas, name: string, near: Point): void {
  placeNear(canvas, name, near);
}

export function scatterProps(canvas: MapCanvas): void {
  const { random, set, width, height } = canvas;
  const { trees, woods, cover, roadblocks, undergrowth } = set.setting;
  const oneOf = (names: readonly string[]): MapPiece => set.common(random.pick(names));
  const inset = ({ x, y }: Point): number => Math.min(x, y, width - 1 - x, height - 1 - y);

  const groves = random.noise(6);
  for (const at of random.shuffled(trees.length > 0 ? canvas.tiles : [])) {
    const atEdge = TREE_LINE.chance * (1 - inset(at) / TREE_LINE.depth);
    const thickness = 2 * groves(at.x, at.y);
    const hidden = boxOfSize({ x: at.x, y: at.y - CROWN_REACH }, { width: 1, height: CROWN_REACH });
    if (!random.chance(Math.max(atEdge, woods * thickness) * thickness)) continue;
    if (!canvas.has(hidden, USE.piece | USE.wall | USE.start | USE.road | USE.row))
      tryAt(canvas, oneOf(trees), at, SPACING.tree);
  }
  const inner = canvas.tiles.filter((at) => inset(at) > 0);
  for (const at of random.shuffled(inner)) tryAt(canvas, oneOf(cover), at, SPACING.cover);
  for (const at of random.shuffled(inner))
    tryAt(canvas, oneOf(roadblocks), at, SPACING.roadblock, ANY_USE & ~(USE.road | USE.path));
  for (const at of random.shuffled(canvas.tiles))
    if (random.chance(UNDERGROWTH_CHANCE)) tryAt(canvas, oneOf(undergrowth), at, SPACING.undergrowth);
}
