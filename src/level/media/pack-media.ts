// The pictures, sheets and sounds that a pack names. One that cannot be used is a warning, and the game's own serves.
import { encode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { type Records, SECTION_NAMES } from '../../content/content.ts';
import type { PackError } from '../../content/errors.ts';
import { type ReadFile, isAbsolute, resolvePath } from '../../tiled/files.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { readAseprite } from './aseprite.ts';
import { sizeFault } from './drawn-size.ts';
import { LARGEST_MEDIA, readMedia } from './media-files.ts';
import { drawnBox, bitmapBox } from './pixels.ts';
import { type PixelBox, readPng } from './png.ts';
import { type SpriteSheet, spriteSheetOf } from './sprite-sheet.ts';

export interface AudioFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly volume: number;
}

export interface PackMedia {
  /** By their paths as the pack gives them. */
  readonly sheets: ReadonlyMap<string, SpriteSheet>;
  /** These two are by name. */
  readonly sounds: ReadonlyMap<string, AudioFile>;
  readonly music: ReadonlyMap<string, AudioFile>;
}

interface PackReader {
  readonly path: string;
  /** Notes each file that it is asked for. */
  readonly read: ReadFile;
  readonly warn: (keys: PackError['path'], cause: string) => void;
}

interface Picture {
  readonly png: Uint8Array;
  readonly drawn?: PixelBox;
  readonly sheet?: SpriteSheet;
}

async function readStill(file: string, read: ReadFile): Promise<Picture> {
  const png = await readMedia(file, read, LARGEST_MEDIA.image);
  const bitmap = readPng(png);
  return { png, drawn: drawnBox(bitmap, bitmapBox(bitmap)) };
}

async function readSheet(file: string, read: ReadFile, warn: (cause: string) => void): Promise<Picture> {
  if (!/\.json$/i.test(file))
    throw new Error("is not the .json file that Aseprite's Export Sprite Sheet writes with JSON Data ticked");
  const exported = readAseprite(await readMedia(file, read, LARGEST_MEDIA.sheet));
  const named = exported.meta.image ?? file.replace(/^.*\/|json$/gi, '') + 'png';
  // Early versions of Aseprite write the whole path on the artist's machine.
  const image = resolvePath(file, isAbsolute(named) ? named.replace(/.*[\\/]/, '') : named);
  const [png, bitmap] = await readMedia(image, read, LARGEST_MEDIA.sheet)
    .then((bytes) => [bytes, readPng(bytes)] as const)
    .catch((thrown: unknown) => {
      throw new Error(`has the image ${image}, which ${reasonOf(thrown)}`, { cause: thrown });
    });
  const { portrait, ...figure } = spriteSheetOf(exported, png, bitmap, warn);
  return { ...figure, png: encode(portrait) };
}

async function loadPictures(
  records: Records,
  { path, read, warn }: PackReader,
): Promise<Map<string, Picture>> {
  const [pictures, tried] = [new Map<string, Picture>(), new Set<string>()];
  for (const section of SECTION_NAMES) {
    for (const [name, record] of Object.entries<object>(records[section])) {
      const { look = {} } = record as { look?: Record<string, unknown> };
      for (const field of ['sheet', 'image', 'portrait']) {
        const written = look[field];
        if (typeof written !== 'string') continue;
        const file = resolvePath(path, written);
        const say = (cause: string): void =>
          warn([section, name, 'look', field], `the ${field === 'sheet' ? field : 'image'} ${file} ${cause}`);
        if (!tried.has(written))
          await (field === 'sheet' ? readSheet(file, read, say) : readStill(file, read)).then(
            (picture) => pictures.set(written, picture),
            (thrown: unknown) => say(`${reasonOf(thrown)}, so the game's own picture is used.`),
          );
        tried.add(written);
        const fault = sizeFault(section, look, field, pictures.get(written)?.drawn);
        if (fault) say(fault);
      }
    }
  }
  return pictures;
}

async function loadAudio(
  records: Records,
  section: 'sounds' | 'music',
  { path: pack, read, warn }: PackReader,
): Promise<Map<string, AudioFile>> {
  const found = new Map<string, AudioFile>();
  for (const [name, { file, volume }] of Object.entries(records[section])) {
    const path = resolvePath(pack, file);
    await readMedia(path, read, LARGEST_MEDIA[section]).then(
      (bytes) => found.set(name, { path, bytes, volume }),
      (thrown: unknown) => warn([section, name], `the file ${path} ${reasonOf(thrown)}, so it is not heard.`),
    );
  }
  return found;
}

/** `images` are as `Content` has them. */
export async function loadPackMedia(
  records: Records,
  reader: PackReader,
): Promise<PackMedia & { readonly images: Record<string, string> }> {
  const pictures = [...(await loadPictures(records, reader))];
  return {
    images: Object.fromEntries(
      pictures.map(([written, { png }]) => [written, `data:image/png;base64,${btoa(strFromU8(png, true))}`]),
    ),
    sheets: new Map(pictures.flatMap(([written, { sheet }]) => (sheet ? [[written, sheet]] : []))),
    sounds: await loadAudio(records, 'sounds', reader),
    music: await loadAudio(records, 'music', reader),
  };
}
