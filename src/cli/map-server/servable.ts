// A map can name any file on the disk. Only those of a kind that maps are made of leave the server.
import { realpath } from 'node:fs/promises';
import { kindOfFile } from '../../level/is-map.ts';

/** Served whatever is in them, so that the page can say what is wrong with a broken one. */
const OWN_ENDINGS = /\.(tmx|tmj|tsx|tsj|tx|tj|tiled-project|ink|ya?ml)$/i;
const IMAGE_SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4})/;

export async function isServable(file: string, bytes: Uint8Array): Promise<boolean> {
  return (
    IMAGE_SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12))) ||
    // A link is judged by what it leads to.
    OWN_ENDINGS.test(await realpath(file)) ||
    kindOfFile(bytes) !== 'other'
  );
}
