import type { LoadedMap } from '../../level/load-map.ts';
import type { ReadFile } from '../../tiled/files.ts';
import type { Colour, Image, TiledMap } from '../../tiled/model.ts';
import type { Problem } from '../../tiled/problems.ts';
import { type CanvasImage, recoloured } from './canvas.ts';
import { LOAD_ERROR_TEXT } from '../../text/load-errors.ts';

export interface MapImages {
  /** An image that is not here is drawn as a placeholder. */
  readonly pictures: ReadonlyMap<Image, CanvasImage>;
  /** A warning for each file that is there but that the browser cannot show. */
  readonly problems: readonly Problem[];
}

export async function loadMapImages(
  { map }: Pick<LoadedMap, 'map'>,
  read: ReadFile,
  onProgress?: (done: number, total: number) => void,
): Promise<MapImages> {
  const images = imagesOf(map);
  const problems: Problem[] = [];
  // The tiles of a collection may all be parts of one file.
  const files = new Set(images.flatMap(({ path, bytes }) => path ?? bytes ?? []));
  const decoded = new Map<string | Uint8Array | undefined, CanvasImage>();
  let done = 0;
  await Promise.all(
    [...files].map(async (file) => {
      try {
        const bytes = typeof file === 'string' ? await read(file) : file;
        const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
        // Tiled shows the stored colours, whatever profile the file carries.
        decoded.set(file, await createImageBitmap(blob, { colorSpaceConversion: 'none' }));
      } catch {
        const message = LOAD_ERROR_TEXT.badImage(map.path, typeof file === 'string' ? file : undefined);
        problems.push({ severity: 'warning', message });
      }
      onProgress?.(++done, files.size);
    }),
  );

  const pictures = new Map<Image, CanvasImage>();
  for (const image of images) {
    const picture = decoded.get(image.path ?? image.bytes);
    if (picture) pictures.set(image, image.transparent ? keyedOut(picture, image.transparent) : picture);
  }
  return { pictures, problems };
}

function imagesOf({ tilesets, layers }: TiledMap): Image[] {
  return [
    ...tilesets.flatMap(({ image, tiles }) => [
      image,
      ...[...tiles.values()].map(({ picture }) => picture?.image),
    ]),
    ...layers.map((layer) => (layer.kind === 'image' ? layer.image : undefined)),
  ].filter((image) => image !== undefined);
}

function keyedOut(picture: CanvasImage, colour: Colour): CanvasImage {
  const [red, green, blue] = colour.map((share) => Math.round(share * 255));
  return recoloured(picture, (bytes, at) => {
    if (bytes[at] === red && bytes[at + 1] === green && bytes[at + 2] === blue) bytes[at + 3] = 0;
  });
}
