// Reading the pictures and sounds that a pack, a map or a story names.
import { hasPngSignature } from 'fast-png';
import type { ReadFile } from '../../tiled/files.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { readPng } from './png.ts';

const IMAGE_SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0{4})/;

/** Kilobytes. */
export const LARGEST_MEDIA = { image: 256, sheet: 4096, screen: 4096, sounds: 4096, music: 16_384 } as const;

/** Throws the cause, which follows the file's name. */
export async function readMedia(file: string, read: ReadFile, kilobytes: number): Promise<Uint8Array> {
  const bytes = await read(file).catch((thrown: unknown) => {
    throw new Error(`cannot be read (${reasonOf(thrown)})`, { cause: thrown });
  });
  if (!bytes) throw new Error('is missing');
  if (bytes.length === 0) throw new Error('is empty');
  if (bytes.length > kilobytes << 10)
    throw new Error(`is larger than ${kilobytes < 1024 ? `${kilobytes} kB` : `${kilobytes >> 10} MB`}`);
  return bytes;
}

export function isImage(bytes: Uint8Array): boolean {
  return IMAGE_SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** A picture for a whole screen, in any format that a browser shows. Only a PNG is looked into. Throws likewise. */
export function checkScreenPicture(bytes: Uint8Array): void {
  if (!isImage(bytes)) throw new Error('is not a PNG, JPEG, GIF or WebP file');
  if (hasPngSignature(bytes)) readPng(bytes);
}
