// The ground is painted once over the whole map, from its corners, so that no piece has an edge.
import { squareAt } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { type TerrainBrush, TILE_CORNERS } from '../pieces/palette.ts';
import type { LayerHeader } from '../pieces/piece.ts';
import { type Random, sortedBy } from '../random.ts';
import { ANY_USE, type CanvasLayer, type MapCanvas, USE } from './canvas.ts';

/** Metres: the size of a patch, and of the bays in its edge. */
const PATCH = { size: 6, detail: 2.3 } as const;
/** Corners from one field to the next. The last of each row and column is left bare. */
const FIELD = { width: 8, height: 6 } as const;
const WHOLE_TILE = 15;

export function plainHeader(name: string): LayerHeader {
  return { name, class: '', offsetx: 0, offsety: 0, opacity: 1, visible: true, properties: {} };
}

export function paintPatches(canvas: MapCanvas): void {
  const { random, set, corners } = canvas;
  for (const [terrain, share] of Object.entries(set.setting.patches)) {
    const [broad, fine] = [random.noise(PATCH.size), random.noise(PATCH.detail)];
    const lowest = sortedBy(corners, ({ x, y }) => 3 * broad(x, y) + fine(x, y));
    for (const corner of lowest.slice(0, Math.floor(share * corners.length))) canvas.paint(corner, terrain);
  }
}

/** Rectangles of a crop, which stop short of roads and pieces. */
export function paintFields(canvas: MapCanvas): void {
  const { random, set, corners } = canvas;
  for (const [terrain, share] of Object.entries(set.setting.fields)) {
    const sown = random.noise(1);
    for (const { x, y } of corners) {
      const isHeadland = (x + 1) % FIELD.width === 0 || (y + 1) % FIELD.height === 0;
      if (isHeadland || canvas.has(squareAt({ x, y }, 1), ANY_USE & ~(USE.prop | USE.wall | USE.reserved)))
        continue;
      if (sown(Math.floor(x / FIELD.width), Math.floor(y / FIELD.height)) < share)
        canvas.paint({ x, y }, terrain);
    }
  }
}

/** The topmost terrain at a tile's corners, with whether it covers them all. `grass` counts as none. */
function surfaceAt(corners: readonly number[], width: number, { x, y }: Point, grass: number): string {
  const tops = TILE_CORNERS.map(
    (at) => 32 - Math.clz32(corners[(y + at.y) * (width + 1) + x + at.x]! & ~grass),
  );
  return `${Math.max(...tops)} ${tops.every((top) => top === tops[0])}`;
}

/** Each bare tile copies a random tile with the same ground from the setting's sample of decals. */
export function scatterDecals(canvas: MapCanvas): void {
  const { random, set } = canvas;
  if (!set.setting.decals) return;
  const sample = set.common(set.setting.decals);
  const grass = set.palette.terrains.reduce(
    (bits, { name }, n) => bits | (Number(n === 0 || name.endsWith('grass')) << n),
    0,
  );
  for (const { header, cells } of sample.layers.filter((layer) => layer.cells.length > 0)) {
    const bySurface = new Map<string, number[]>();
    for (let n = 0; n < sample.width * sample.height; n++) {
      const at = { x: n % sample.width, y: Math.floor(n / sample.width) };
      const surface = surfaceAt(sample.corners, sample.width, at, grass);
      const gid = cells.find(({ x, y }) => x === at.x && y === at.y)?.gid ?? 0;
      bySurface.set(surface, [...(bySurface.get(surface) ?? []), gid]);
    }
    const gids = canvas.layer(header, true).gids!;
    for (const [n, at] of canvas.tiles.entries())
      gids[n] ||= random.pick(bySurface.get(surfaceAt(canvas.terrain, canvas.width, at, grass)) ?? [0]);
  }
}

export function pickTile({ tiles }: TerrainBrush, mask: number, random: Random): number {
  const choices = tiles.filter((tile) => tile.mask === mask);
  let left = random.next() * choices.reduce((sum, { probability }) => sum + probability, 0);
  return choices.find(({ probability }) => (left -= probability) < 0)?.gid ?? 0;
}

/** A layer for each terrain that is used, lowest first. */
export function terrainLayers(canvas: MapCanvas): CanvasLayer[] {
  return canvas.set.palette.terrains.flatMap((brush, n) => {
    const gids = canvas.tiles.map(({ x, y }) => {
      const mask = TILE_CORNERS.reduce(
        (sum, at, bit) => {
          const terrain = canvas.terrain[canvas.cornerIndex({ x: x + at.x, y: y + at.y })]!;
          return sum | (((terrain >> n) & 1) << bit);
        },
        n === 0 ? WHOLE_TILE : 0,
      );
      return mask && pickTile(brush, mask, canvas.random);
    });
    const name = brush.name[0]!.toUpperCase() + brush.name.slice(1);
    return gids.some(Boolean) ? [{ header: plainHeader(name), gids, objects: [] }] : [];
  });
}
