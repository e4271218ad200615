// A map can name any file on the disk. Only those of a kind that maps are made of leave the server.
import { realpath } from 'node:fs/promises';
import { AUDIO_ENDING } from '../../content/schema/audio.ts';
import { kindOfFile } from '../../level/is-map.ts';
import { isAsepriteExport } from '../../level/media/aseprite.ts';
import { isImage } from '../../level/media/media-files.ts';

/** Served whatever is in them, so that the page can say what is wrong with a broken one. */
const OWN_ENDINGS = /\.(tmx|tmj|tsx|tsj|tx|tj|tiled-project|ink|ya?ml)$/i;

export async function isServable(file: string, bytes: Uint8Array): Promise<boolean> {
  // A link is judged by what it leads to.
  const real = await realpath(file);
  return (
    isImage(bytes) ||
    OWN_ENDINGS.test(real) ||
    AUDIO_ENDING.test(real) ||
    kindOfFile(bytes) !== 'other' ||
    isAsepriteExport(bytes)
  );
}
