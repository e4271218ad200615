import { cell, hash, noise, range } from '../draw/noise.ts';
import { CLEAR, LEAF, LINEN, type Ramp, shade, STONE, STRAW, tone } from '../draw/palette.ts';
import type { Model, Skin } from '../draw/model.ts';
import { Picture } from '../draw/picture.ts';
import { BARK, mossy } from '../draw/skins.ts';
import { outlined } from '../draw/transform.ts';
import { type Props, wall } from './prop.ts';

function trunk(model: Model, radius: number, skin: Skin): Model {
  for (const n of range(5))
    model.beam(
      [0, 0, 7],
      [Math.cos(n * 1.3 + 0.3) * (radius + 3), Math.sin(n * 1.3 + 0.3) * (radius + 2), 0],
      3,
      skin,
    );
  return model
    .drum([0, 0, 0], radius, 36, skin)
    .beam([0, 0, 28], [-10, 0, 44], 4, skin)
    .beam([0, 0, 30], [10, 0, 46], 4, skin);
}

const BIRCH: Skin = (x, _, z) => (hash((x + z * 2) / 3, z) > 0.84 ? [STONE, 1] : [LINEN, 3.9]);

export const TRUNKS: Props = {
  'oak-trunk': { ...wall('tree', 5, 'wood'), foot: [14, 14], round: true, build: (m) => trunk(m, 6.5, BARK) },
  'birch-trunk': { ...wall('tree', 5, 'wood'), foot: [9, 9], round: true, build: (m) => trunk(m, 4, BIRCH) },
  'pine-trunk': {
    ...wall('tree', 5, 'wood'),
    foot: [10, 10],
    round: true,
    build: (m) => trunk(m, 4.6, BARK),
  },
  'dead-tree': {
    ...wall('dead tree', 4, 'wood'),
    foot: [11, 11],
    round: true,
    build: (m) => {
      const grey: Skin = (x, y, z, top) => [LINEN, BARK(x, y, z, top)[1] - 0.2];
      trunk(m, 5, grey).beam([-10, 0, 44], [-8, 0, 58], 2, grey).beam([10, 0, 46], [18, 0, 54], 2, grey);
      m.beam([8, 0, 43], [4, 0, 60], 2, grey).beam([0, 0, 20], [-14, 0, 30], 2, grey);
    },
  },
  'ash-trunk': {
    ...wall('tree', 5, 'wood'),
    foot: [10, 10],
    round: true,
    build: (m) => trunk(m, 4.6, mossy(BARK, 0.2)),
  },
};

/** Crowns and their shade are 3 m wide and 4 m tall, and the trunk stands at this point of them. */
export const CROWN = { width: 96, height: 128, anchor: [48, 112] } as const;

/** Boughs from the lowest to the highest, each in four ever lighter and smaller layers of leaves. */
function broadleaf(ramp: Ramp, spread: number, size: number, seed: number): Picture {
  const picture = new Picture(CROWN.width, CROWN.height);
  const boughs = range(14).map((n) => {
    const out = Math.sqrt((n + 0.3) / 14);
    return [
      48 + Math.cos(n * 2.4 + seed) * spread * out,
      54 + Math.sin(n * 2.4 + seed) * 27 * out,
      out,
    ] as const;
  });
  const leaves = (cx: number, cy: number, radius: number, step: number): void => {
    picture.ellipse(cx, cy, radius - 1, radius * 0.8 - 1, tone(ramp, step));
    for (const n of range(Math.round(radius * 2.4))) {
      const out = radius * (0.78 + hash(n, cx, seed) * 0.3);
      const [x, y] = [cx + Math.cos(n * 2.4) * out, cy + Math.sin(n * 2.4) * out * 0.8];
      picture.rect(x - 1, y - 1, 3, 2, tone(ramp, step)).rect(x - 2 + (n % 2) * 2, y, 3, 2, tone(ramp, step));
    }
  };
  picture.ellipse(48, 58, spread, 26, ramp[1]);
  for (const [x, y, out] of boughs.toSorted((a, b) => b[2] - a[2])) {
    const radius = size * (1.1 - out * 0.25 + hash(x, y) * 0.15);
    const base = (x - 48) / 2 + (y - 54) < 7 ? 2 : 1;
    leaves(x, y + 1, radius, 1);
    leaves(x - 1, y - 2, radius * 0.92, 2);
    leaves(x - 2, y - 4, radius * (base === 2 ? 0.76 : 0.5), 3);
    if (base === 2) leaves(x - 4, y - 6, radius * 0.42, 4);
    for (const n of range(6))
      picture.rect(
        x - 9 + hash(n, x) * 12,
        y - 9 + hash(n, y) * 9,
        2,
        1,
        tone(ramp, base + 2 + (n % 2) * (base - 1)),
      );
  }
  return outlined(picture, ramp[0]);
}

export function pineCrown(): Picture {
  const picture = new Picture(CROWN.width, CROWN.height);
  for (const tier of range(6)) {
    const [top, half, tall] = [65 - tier * 11, 34 - tier * 5, 32 - tier * 2.4];
    picture.rect(8, top, 80, 40, (x, y) => {
      const [across, down] = [(x - 47.5) / half, (y - top) / tall];
      const ray = across / Math.max(0.2, down);
      const hem = 1 - across * across * 0.24 - Math.abs(((x + tier * 3) % 7) - 3) * 0.04;
      if (Math.abs(across) > down * 1.25 + hash(y / 2, tier) * 0.08 || Math.abs(across) > 1 || down > hem)
        return CLEAR;
      if (down > hem - 0.05) return LEAF[0];
      return tone(
        LEAF,
        0.1 + down * 2.2 - ray * 0.7 + tier * 0.12 + noise(ray * 14 + 40, y / 4, 1.5, tier) * 0.9 - 0.3,
      );
    });
  }
  return outlined(picture, LEAF[0]);
}

export function crowns(): Record<string, Picture> {
  return {
    'oak-crown': broadleaf(LEAF, 31, 15, 1),
    'birch-crown': broadleaf(STRAW, 22, 12, 4),
    'pine-crown': pineCrown(),
    'ash-crown': broadleaf(LEAF, 24, 13, 9),
  };
}

/** The dappled shadow of a crown, apart from the trunk so that it can lie under everything. */
export function treeShade(): Picture {
  return new Picture(CROWN.width, 64, (x, y) => {
    const { id, offset } = cell(x, y, 5, 3.5, 3, 3500);
    const out = Math.hypot((x - offset[0] - 52) / 40, (y - offset[1] - 34) / 24) + id * 0.2;
    return out > 1.05 ? CLEAR : shade(out > 0.92 || id > 0.93 ? 0.16 : 0.3);
  });
}
