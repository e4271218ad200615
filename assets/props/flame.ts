import { grid } from '../draw/grid.ts';
import { faded, RUST, STRAW, WHITE } from '../draw/palette.ts';
import type { Picture } from '../draw/picture.ts';

const FLAME = `
  ......f.....
  ....R.......
  ....RR...f..
  ...RfR......
  ...RffR.R...
  .R.RfyfRR...
  .RRffyffRR..
  .RffyyyffR.R
  RRfyyWyyfRRR
  RffyWWWyffR.
  .RfyWWWyfRr.
  ..rRfyyfRr..`;

export const FLAME_FRAMES = 4;
export const FIRELIGHT = '#ffa858';
export const LAMPLIGHT = '#ffc878';

/** A fire whose base is at (x, y). A wave runs up it as the frames go by. */
export function flame(picture: Picture, x: number, y: number, frame: number): Picture {
  const still = grid(FLAME);
  const height = [12, 14, 11, 13][frame] ?? 12;
  picture.ellipse(x, y - 3, 9 + (frame % 2), 7, faded(RUST[4], 0.16));
  return picture.rect(x - 8, y - height, 16, height, (px, py) => {
    const up = (y - py) / height;
    const sway = Math.round(Math.sin(up * 5 - (frame * Math.PI) / 2) * up * 1.8);
    return still.at((frame % 2 ? x + 5 - px : px - x + 6) + sway, 12 - up * 12);
  });
}

/** A candle's or a lamp's small flame, whose base is at (x, y). */
export function wick(picture: Picture, x: number, y: number, frame: number): Picture {
  const radius = [6, 5, 5.5, 4.5][frame] ?? 5;
  return picture
    .ellipse(x, y - 2, radius, radius, faded(STRAW[4], 0.16))
    .rect(x - 1, y - 2, 2, 2, RUST[4])
    .rect(x - 1, y - 3, 2, 2, WHITE)
    .rect(x - (frame < 2 ? 1 : 0), y - 4 - (frame % 2), 1, 1 + (frame % 2), STRAW[4]);
}
