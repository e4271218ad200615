import { tiledColour, count, text } from './fields.ts';
import type { Colour, Image } from './model.ts';
import type { Reading } from './reading.ts';

/** The fields of a tileset, a tile or a layer that has an image. */
export const IMAGE_FIELDS = {
  image: text.optional(),
  // Tiled writes -1 for the size of an image that it could not open.
  imagewidth: count.catch(0),
  imageheight: count.catch(0),
  transparentcolor: tiledColour,
};

export async function readImage(
  saved: { image?: string; imagewidth: number; imageheight: number; transparentcolor?: Colour },
  reading: Reading,
  file: string,
  where: string,
): Promise<Image | undefined> {
  if (!saved.image) return undefined;
  return {
    ...(await reading.image(saved.image, file, where)),
    size: { width: saved.imagewidth, height: saved.imageheight },
    transparent: saved.transparentcolor,
  };
}
