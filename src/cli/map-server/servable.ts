// A map can name any file on the disk. Only those of a kind that maps are made of leave the server.
import { realpath } from 'node:fs/promises';
import { AUDIO_ENDING } from '../../content/schema/audio.ts';
import { kindOfFile } from '../../level/is-map.ts';
import { isAsepriteExport } from '../../level/media/aseprite.ts';

/** Served whatever is in them, so that the page can say what is wrong with a broken one. */
const OWN_ENDINGS = /\.(tmx|tmj|tsx|tsj|tx|tj|tiled-project|ink|ya?ml)$/i;
const IMAGE_SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4})/;

export async function isServable(file: string, bytes: Uint8Array): Promise<boolean> {
  // A link is judged by what it leads to.
  const real = await realpath(file);
  return (
    IMAGE_SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12))) ||
    OWN_ENDINGS.test(real) ||
    AUDIO_ENDING.test(real) ||
    kindOfFile(bytes) !== 'other' ||
    isAsepriteExport(bytes)
  );
}
