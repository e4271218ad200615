// An export's own title picture and icon, in the place of the game's.
import { extname } from 'node:path';
import { encode } from 'fast-png';
import { squareOf, bitmapBox } from '../../level/media/pixels.ts';
import { readPng } from '../../level/media/png.ts';
import type { TitleArt } from '../../level/media/title-art.ts';
import { ARCHIVE_FOLDER, hashOf } from '../map-archives.ts';

/** Pixels: of the tab's icon, and of those that the web app manifest lists. */
const [TAB_ICON, APP_ICONS] = [64, [192, 512]] as const;

export interface SiteArt {
  /** By path. They replace any of the built game's. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** These two are addresses. */
  readonly picture?: string;
  readonly tabIcon?: string;
}

export function siteArt({ picture, icon }: TitleArt): SiteArt {
  const files = new Map<string, Uint8Array>();
  // Beside the archive, they are kept for playing offline.
  const add = (bytes: Uint8Array, ending: string): string => {
    const address = `${ARCHIVE_FOLDER}${hashOf(bytes)}${ending.toLowerCase()}`;
    files.set(address, bytes);
    return address;
  };
  const bitmap = icon && readPng(icon.bytes);
  const sized = (side: number): Uint8Array => encode(squareOf(bitmap!, bitmapBox(bitmap!), side));
  if (bitmap) for (const side of APP_ICONS) files.set(`icon-${side}.png`, sized(side));
  return {
    files,
    picture: picture && add(picture.bytes, extname(picture.path)),
    tabIcon: bitmap && add(sized(TAB_ICON), '.png'),
  };
}
