// An adventure's title picture and icon.
import { type ReadFile, resolvePath } from '../../tiled/files.ts';
import { type Problems, reasonOf } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';
import { checkScreenPicture, LARGEST_MEDIA, readMedia } from './media-files.ts';
import { readPng } from './png.ts';

export const TITLE_ART_PARTS = ['picture', 'icon'] as const;
type Part = (typeof TITLE_ART_PARTS)[number];

export type TitleArt = Partial<Record<Part, { readonly path: string; readonly bytes: Uint8Array }>>;

/** Throws the cause, which follows the file's name. */
export async function readTitleArt(part: Part, path: string, read: ReadFile): Promise<TitleArt[Part]> {
  const bytes = await readMedia(path, read, LARGEST_MEDIA.screen);
  if (part === 'icon') readPng(bytes);
  else checkScreenPicture(bytes);
  return { path, bytes };
}

export async function loadTitleArt(
  { map, presentation }: LoadedMap,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<TitleArt> {
  const art: TitleArt = {};
  for (const part of TITLE_ART_PARTS.filter((one) => presentation[one] !== undefined)) {
    const path = resolvePath(map.path, presentation[part]!);
    files.add(path);
    try {
      art[part] = await readTitleArt(part, path, read);
    } catch (thrown) {
      problems.warn(map.path, `the ${part} ${path} ${reasonOf(thrown)}, so the game's own is used.`);
    }
  }
  return art;
}
