import { cell, hash, noise, range } from '../draw/noise.ts';
import { CLEAR, LEAF, LINEN, type Ramp, shade, STONE, STRAW, tone } from '../draw/palette.ts';
import type { Model, Skin } from '../draw/model.ts';
import { Picture } from '../draw/picture.ts';
import { BARK } from '../draw/skins.ts';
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
  'oak-trunk': { ...wall('tree', 5), foot: [14, 14], round: true, build: (m) => trunk(m, 6.5, BARK) },
  'birch-trunk': { ...wall('tree', 5), foot: [9, 9], round: true, build: (m) => trunk(m, 4, BIRCH) },
  'pine-trunk': { ...wall('tree', 5), foot: [10, 10], round: true, build: (m) => trunk(m, 4.6, BARK) },
  'dead-tree': {
    ...wall('dead tree', 4),
    foot: [11, 11],
    round: true,
    build: (m) => {
      const grey: Skin = (x, y, z, top) => [LINEN, BARK(x, y, z, top)[1] - 0.2];
      trunk(m, 5, grey).beam([-10, 0, 44], [-8, 0, 58], 2, grey).beam([10, 0, 46], [18, 0, 54], 2, grey);
      m.beam([8, 0, 43], [4, 0, 60], 2, grey).beam([0, 0, 20], [-14, 0, 30], 2, grey);
    },
  },
};

/** Crowns and their shade are 3 m wide and 4 m tall, and the trunk stands at this point of them. */
export const CROWN = { width: 96, height: 128, anchor: [48, 112] } as const;

/** Boughs from the back to the front, each a ball of leaf clusters. */
function broadleaf(ramp: Ramp, spread: number, seed: number): Picture {
  const picture = new Picture(CROWN.width, CROWN.height);
  const boughs = range(19).map((n) => {
    const out = Math.sqrt((n + 0.3) / 19);
    return {
      x: 48 + Math.cos(n * 2.4 + seed) * spread * out,
      y: 48 + Math.sin(n * 2.4 + seed) * 26 * out,
      out,
      radius: 11 + hash(n, seed) * 4,
    };
  });
  for (const bough of boughs.toSorted((a, b) => b.out - a.out))
    picture.rect(bough.x - 20, bough.y - 20, 40, 40, (x, y) => {
      const { lit, offset } = cell(x, y, 5, 4, seed, 4000);
      const [dx, dy] = [
        (x - offset[0] - bough.x) / bough.radius,
        (y - offset[1] - bough.y) / bough.radius / 0.85,
      ];
      if (dx * dx + dy * dy > 1) return CLEAR;
      return tone(
        ramp,
        Math.max(0.6, 2.75 - dx * 0.5 - dy * 1.05 - (x - 48) / 60 - (y - 48) / 34 + lit * 0.55),
      );
    });
  return outlined(picture, ramp[0]);
}

function pine(): Picture {
  const picture = new Picture(CROWN.width, CROWN.height);
  for (const tier of range(6)) {
    const [top, half, tall] = [58 - tier * 11, 34 - tier * 5, 32 - tier * 2.4];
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
    'oak-crown': broadleaf(LEAF, 32, 1),
    'birch-crown': broadleaf(STRAW, 21, 4),
    'pine-crown': pine(),
  };
}

/** The dappled shadow of a crown, apart from the trunk so that it can lie under everything. */
export function treeShade(): Picture {
  return new Picture(CROWN.width, 64, (x, y) => {
    const { id, offset } = cell(x, y, 5, 3.5, 3, 3500);
    const out = Math.hypot((x - offset[0] - 52) / 40, (y - offset[1] - 34) / 24) + id * 0.2;
    return out > 1.05 ? CLEAR : shade(out > 0.88 || id > 0.9 ? 0.16 : 0.3);
  });
}
