import type { Model, Skin } from '../draw/model.ts';
import { wrap } from '../draw/noise.ts';
import { RUST, STEEL, STONE, STRAW, WOOD } from '../draw/palette.ts';
import { IRON, masonry, plain, planks, rusty } from '../draw/skins.ts';
import { door, type Prop, type Props } from './prop.ts';

const BOARDS: Skin = (x, y, z, top) =>
  top
    ? [WOOD, wrap(x + y, 5) ? 2.8 : 1.6]
    : z % 18 === 5 || z % 18 === 6
      ? [STEEL, wrap(x, 5) === 2 ? 3 : 1]
      : planks(2.6, 5, false)(x, y, z, top);

const PANELS: Skin = (x, _, z, top) => {
  const [off, row] = [Math.abs(x + 0.5), z % 15];
  if (top) return [RUST, 0.4];
  if (Math.hypot(off - 3.5, z - 14) < 1.8) return [STRAW, 4];
  const inset = Math.min(off - 6, 24 - off, row - 3, 12 - row);
  return inset >= 0 && inset < 1 ? [STRAW, 2] : [RUST, off < 1 ? 0 : inset < 0 ? 1.2 : 0.8];
};

/** Two leaves between posts, for a gap of two tiles. They swing to the north, or to the east. */
function gate(name: string, eastward: boolean, leaf: Skin, post: Skin): Prop {
  const build = (model: Model, open: boolean): void => {
    const box = (
      along: number,
      across: number,
      length: number,
      width: number,
      height: number,
      skin: Skin,
    ): Model =>
      eastward
        ? model.box([along, -across - width, 0], [length, width, height], skin)
        : model.box([across, along, 0], [width, length, height], skin);
    for (const along of [-32, 27]) box(along, -6, 5, 12, 34, post);
    if (open) for (const along of [-27, 24]) box(along, 0, 3, 22, 29, leaf);
    else box(-27, -3, 54, 6, 29, leaf);
  };
  return { ...door(name, 3), foot: eastward ? [64, 10] : [10, 64], build };
}

const DRESSED: Skin = (x, _, z, top) => (top ? [STONE, 3] : masonry(x, z));

export const GATES: Props = {
  'gate-ew': gate('gate', true, BOARDS, plain(WOOD, 1.8)),
  'gate-ns': gate('gate', false, BOARDS, plain(WOOD, 1.8)),
  'grand-door-ew': gate('door', true, PANELS, DRESSED),
  'grand-door-ns': gate('door', false, PANELS, DRESSED),
  // Only its plated lower half is solid, so that a prisoner can be seen over it.
  'cage-door': {
    ...door('cage door', 1),
    foot: [32, 4],
    build: (m, open) => {
      for (const x of [-16, 13]) m.box([x, -2, 0], [3, 4, 30], IRON);
      if (open) return m.box([-13, -22, 1], [2, 22, 26], IRON);
      return m
        .box([-13, -1, 1], [26, 2, 14], rusty(STEEL, 2))
        .box([-13, -1, 15], [26, 2, 12], IRON, (x, _, z) => z > 25 || wrap(x, 6) < 1)
        .box([7, 1, 9], [4, 1, 4], plain(STRAW, 3));
    },
  },
};
