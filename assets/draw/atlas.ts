import { Picture } from './picture.ts';

export type Frames = readonly (readonly [name: string, picture: Picture])[];

/** Clear pixels between frames, so that a neighbour never bleeds in at a fractional zoom. */
const GUTTER = 2;

/** Packs frames in rows, and describes them in Phaser's JSON-hash format. */
export function atlas(frames: Frames, width: number): { picture: Picture; json: object } {
  let [x, y, bottom] = [0, 0, 0];
  const placed = frames.map(([name, picture]) => {
    if (x + picture.width > width) [x, y] = [0, bottom + GUTTER];
    const frame = { x, y, w: picture.width, h: picture.height };
    x += picture.width + GUTTER;
    bottom = Math.max(bottom, y + picture.height);
    return { name, picture, frame };
  });
  const sheet = new Picture(width, bottom);
  for (const { picture, frame } of placed) sheet.stamp(picture, frame.x, frame.y);
  const json = { frames: Object.fromEntries(placed.map(({ name, frame }) => [name, { frame }])) };
  return { picture: sheet, json };
}
