import { CLEAR, type Colour, INK } from './palette.ts';
import { Picture, type Xy } from './picture.ts';

/** Rings the solid pixels with one pixel of `colour`. */
export function outlined(picture: Picture, colour: Colour = INK): Picture {
  return new Picture(picture.width, picture.height, (x, y) => {
    const touches =
      picture.isSolid(x - 1, y) ||
      picture.isSolid(x + 1, y) ||
      picture.isSolid(x, y - 1) ||
      picture.isSolid(x, y + 1);
    return touches && !picture.isSolid(x, y) ? colour : picture.at(x, y);
  });
}

export function mirrored(picture: Picture): Picture {
  return new Picture(picture.width, picture.height, (x, y) => picture.at(picture.width - 1 - x, y));
}

/** Turns a picture clockwise about `pivot`, and puts that point at `to`. */
export function turned(picture: Picture, degrees: number, pivot: Xy, to: Xy = pivot): Picture {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return new Picture(picture.width, picture.height, (x, y) => {
    const [dx, dy] = [x + 0.5 - to[0], y + 0.5 - to[1]];
    return picture.at(pivot[0] + dx * cos + dy * sin, pivot[1] - dx * sin + dy * cos);
  });
}

export function recoloured(
  picture: Picture,
  change: (colour: Colour, x: number, y: number) => Colour,
): Picture {
  return new Picture(picture.width, picture.height, (x, y) =>
    picture.at(x, y) === CLEAR ? CLEAR : change(picture.at(x, y), x, y),
  );
}

export function centred(picture: Picture, width: number, height = width): Picture {
  const [left, top] = [(width - picture.width) >> 1, (height - picture.height) >> 1];
  return new Picture(width, height).stamp(picture, left, top);
}

export function enlarged(picture: Picture, times: number): Picture {
  return new Picture(times * picture.width, times * picture.height, (x, y) =>
    picture.at(Math.floor(x / times), Math.floor(y / times)),
  );
}
