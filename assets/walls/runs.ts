import type { Model, Skin } from '../draw/model.ts';
import { hash, noise, range, wrap } from '../draw/noise.ts';
import { LINEN, STONE, WOOD } from '../draw/palette.ts';
import { FIELDSTONE, FOLIAGE, IRON, masonry, mossy, plain } from '../draw/skins.ts';
import type { Meaning } from '../tilesets/tile.ts';

/** The arms that a mask's bits stand for: north, east, south, west. */
export const ARMS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
export const [NORTH_SOUTH, EAST_WEST] = [5, 10];

/** A full wall is drawn cut away at 1.5 m, so that a room and the people in it show. */
export const CUT = 24;

/** Arms are built this far past the tile's centre, so that light and shadow carry across its border. */
const OVERRUN = 30;

/** A kind of wall that joins up. */
export interface Run extends Meaning {
  /** Half the thickness, in pixels. */
  readonly half: number;
  readonly build: (model: Model, mask: number, variation: number) => void;
}

/** The pixels from a spot to the wall's centre line: square at the ends, or round. */
function offLine(mask: number, x: number, y: number, round = false): number {
  const [dx, dy] = [mask & (x > 0 ? 2 : 8) ? 0 : x, mask & (y > 0 ? 4 : 1) ? 0 : y];
  if (round) return Math.sqrt(Math.min(dx * dx + y * y, x * x + dy * dy));
  return Math.min(Math.max(Math.abs(dx), Math.abs(y)), Math.max(Math.abs(x), Math.abs(dy)));
}

function raise(
  model: Model,
  mask: number,
  half: number,
  height: number,
  skin: Skin,
  inside: (x: number, y: number, z: number) => boolean,
): void {
  if (mask & EAST_WEST || !mask)
    model.box([-OVERRUN, -half, 0], [OVERRUN * 2, half * 2, height], skin, inside);
  if (mask & NORTH_SOUTH) model.box([-half, -OVERRUN, 0], [half * 2, OVERRUN * 2, height], skin, inside);
}

/** The dark cut face, inside a pale rim, is what tells a full wall from a low one. */
function building(face: (variation: number) => Skin, cut: Skin, rim: Skin): Run['build'] {
  return (model, mask, variation) => {
    // A north-south wall shows its face only at a doorway, where a plain one marks the gap best.
    const upright = face(mask === NORTH_SOUTH ? 0 : variation);
    const skin: Skin = (x, y, z, top) =>
      (top && z === CUT - 1 ? (offLine(mask, x + 0.5, y + 0.5) > 3 ? rim : cut) : top ? rim : upright)(
        x,
        y,
        z,
        top,
      );
    raise(model, mask, 5, CUT, skin, (x, y) => offLine(mask, x, y) < 5);
  };
}

function plastered(variation: number): Skin {
  return (x, _, z) => {
    const peeled = Math.max(0, 1 - Math.abs(x) / 15) * noise(x + 16, z, 7, variation) * (variation ? 26 : 0);
    const line = 9 + noise(x, 0, 5.33, 2, 32) * 4 + peeled;
    if (z < line) return z > line - 1 ? [STONE, 1] : masonry(x, z, 1);
    return [LINEN, z < line + 1 || z > CUT - 3 || hash(wrap(x, 32) / 2, z, variation) > 0.95 ? 3 : 4];
  };
}

function logs(variation: number): Skin {
  return (x, _, z) => {
    const grain = hash(wrap(x + z * 5, 32) / 5, z, variation) > 0.84 ? -0.8 : 0;
    return z % 5 ? [LINEN, ([0, 0.2, 0.9, 1.2, 1.9][z % 5] ?? 0) + grain] : [WOOD, 0];
  };
}

export const RUNS = {
  'stone wall': {
    type: 'Wall',
    half: 5,
    build: building(
      plastered,
      (x, y) => [STONE, hash(wrap(x, 32) / 2, wrap(y, 32) / 2) > 0.85 ? 0.9 : 0],
      (x, y) => [STONE, wrap(x, 16) === 9 || wrap(y, 16) === 9 ? 1.6 : 3],
    ),
  },
  'timber wall': {
    type: 'Wall',
    properties: { material: 'wood' },
    half: 5,
    build: (model, mask, variation) => {
      building(logs, plain(WOOD, -0.8), plain(LINEN, 1.8))(model, mask, variation);
      if (mask !== EAST_WEST && mask !== NORTH_SOUTH)
        model.box([-5, -5, 0], [10, 11, CUT + 2], (x, y, _, top) => [
          WOOD,
          top ? 2.4 + (Math.floor(Math.hypot(x + 0.5, y)) % 2) : 2 + (x % 3 ? 0.4 : -0.4),
        ]);
    },
  },
  'low wall': {
    type: 'Wall',
    properties: { height: 0.9 },
    half: 6,
    build: (model, mask, variation) =>
      raise(model, mask, 7, 15, mossy(FIELDSTONE, variation ? 0.2 : 0.12, variation), (x, y, z) => {
        const bump = noise(x, y, 5.33, 3, 32);
        return (
          offLine(mask, x, y, true) < 5.7 + bump * 1.3 - Math.max(0, z - 11) * 0.7 && z < 12.5 + bump * 2.5
        );
      }),
  },
  hedge: {
    type: 'Cover',
    properties: { material: 'hedge', height: 1.5 },
    half: 10,
    build: (model, mask) =>
      raise(model, mask, 14, 27, FOLIAGE, (x, y, z) => {
        const bump = noise(x + z, y - z, 4, 5, 32) * 3 + noise(x, y, 10.67, 2, 32) * 4;
        return Math.hypot(offLine(mask, x, y, true), Math.max(0, z - 13), Math.max(0, 4 - z)) < 6.6 + bump;
      }),
  },
  fence: {
    type: 'Cover',
    properties: { material: 'wood', height: 1.1, cover: '15%' },
    half: 3,
    build: (model, mask, variation) => {
      const rail: Skin = (x, y, z) => [
        WOOD,
        2.7 - (hash(wrap(x, 32) / 4, wrap(y, 32) / 4 + z, variation) > 0.75 ? 0.8 : 0),
      ];
      for (const base of [4, 11])
        raise(model, mask, 1, base + 2, rail, (x, y, z) => z > base && offLine(mask, x, y) < 1);
      model.box([-2, -2, 0], [4, 4, 17 - (variation % 2)], plain(WOOD, 2.4));
    },
  },
  sandbags: {
    type: 'Cover',
    properties: { material: 'sandbag', height: 1 },
    half: 8,
    build: (model, mask) => {
      for (const layer of range(3)) {
        const bag = (x: number, y: number, rx: number, ry: number): void => {
          // A dark seam round each bag keeps the pile from reading as one slab.
          const skin: Skin = (px, py, z, top) => {
            const seam =
              z < layer * 5 + 1 ||
              ((px + 0.5 - x) / rx) ** 4 + ((py + 0.5 - y) / ry) ** 4 > (top ? 0.5 : 1.05);
            return seam ? [LINEN, top ? 0.2 : 0] : [LINEN, top ? 2.7 : 2.2];
          };
          model.lump([x, y, 2.2 + layer * 5], [rx, ry - layer * 0.5, 3.2], skin, 3.2);
        };
        if (layer !== 1 || (mask !== EAST_WEST && mask !== NORTH_SOUTH))
          bag(0, 0, mask === NORTH_SOUTH ? 7 : 8.4, mask === NORTH_SOUTH ? 8.4 : 7);
        for (const [dx, dy] of ARMS.filter((_, bit) => (mask >> bit) & 1))
          for (const out of layer === 1 ? [8, 24] : [16, 32])
            bag(dx * out, dy * out, dx ? 8.4 : 7, dx ? 7 : 8.4);
      }
    },
  },
  barricade: {
    type: 'Cover',
    properties: { material: 'wood', height: 1.9 },
    half: 2,
    build: (model, mask, variation) => {
      const board = (x: number, y: number): number => hash(wrap(x + y + 2, 32) / 5.33, variation);
      const skin: Skin = (x, y, z, top) =>
        top
          ? [WOOD, 2.6 + board(x, y)]
          : z === 6 || z === 20
            ? [WOOD, 0.8]
            : z === 7 || z === 8 || z === 21 || z === 22
              ? [WOOD, wrap(x, 8) === 3 && z % 2 ? 0.6 : 3.4]
              : [WOOD, wrap(x + y + 2, 32) % 5.33 < 1 ? 0.6 : 1.8 + board(x, y) * 1.1];
      raise(model, mask, 2, 30, skin, (x, y, z) => offLine(mask, x, y) < 2 && z < 27 + board(x, y) * 3);
      // Props show a north-south run's height, which is otherwise seen edge on.
      if (mask & NORTH_SOUTH)
        for (const side of [-1, 1]) model.beam([side * 8, 2, 0], [side * 2, 2, 20], 2, plain(WOOD, 2.8));
    },
  },
  bars: {
    type: 'Cover',
    properties: { material: 'metal', height: 1.9, cover: '20%' },
    half: 2,
    build: (model, mask) => {
      const isBar = (x: number, y: number, z: number): boolean =>
        (z > 24 && z < 26) || (z > 2 && z < 4) || wrap(Math.abs(x) > Math.abs(y) ? x : y, 8) < 1;
      raise(model, mask, 1, 29, IRON, (x, y, z) => offLine(mask, x, y) < 1 && isBar(x, y, z));
      if (mask !== EAST_WEST && mask !== NORTH_SOUTH) model.box([-2, -2, 0], [4, 4, 30], IRON);
    },
  },
  'keep wall': {
    type: 'Wall',
    half: 5,
    build: building(
      (variation) => mossy((x, _, z) => masonry(x, z, variation), variation ? 0.22 : 0.1, variation),
      (x, y) => [STONE, hash(wrap(x, 32) / 2, wrap(y, 32) / 2) > 0.85 ? 0.9 : 0],
      (x, y) => [STONE, wrap(x, 8) === 1 || wrap(y, 8) === 1 ? 1.2 : 2.4],
    ),
  },
} as const satisfies Record<string, Run>;
