import { grid } from '../draw/grid.ts';
import { faded, RUST } from '../draw/palette.ts';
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

/** A fire whose base is at (x, y), with its glow. */
export function flame(picture: Picture, x: number, y: number): Picture {
  for (const radius of [15, 10]) picture.ellipse(x, y - 3, radius, radius * 0.7, faded(RUST[4], 0.14));
  return picture.stamp(grid(FLAME), x - 6, y - 12);
}
