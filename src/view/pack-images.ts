// A designer's own pictures, as textures.
import type Phaser from 'phaser';
import type { Content } from '../content/content.ts';

const PREFIX = 'pack:';
const keys = new WeakMap<Content, ReadonlyMap<string, string>>();
let loads = 0;

/** One that cannot be decoded is left out, so the game's own picture is used. */
export async function loadPackImages({ textures }: Phaser.Scene, content: Content): Promise<void> {
  if (keys.has(content)) return;
  const loaded = new Map<string, string>();
  const add = async ([path, src]: [string, string]): Promise<void> => {
    const [image, key] = [Object.assign(new Image(), { src }), `${PREFIX}${loads++}`];
    await image.decode();
    textures.addImage(key, image);
    loaded.set(path, key);
  };
  await Promise.allSettled(Object.entries(content.images).map(add));
  keys.set(content, loaded);
}

/** Frees the textures of every other pack. Nothing may still be drawn with them. */
export function keepPackImages({ textures }: Phaser.Scene, content: Content): void {
  const own = new Set(keys.get(content)?.values());
  for (const key of textures.getTextureKeys())
    if (key.startsWith(PREFIX) && !own.has(key)) textures.remove(key);
}

export function textureOf(content: Content, path: string | undefined): string | undefined {
  return path === undefined ? undefined : keys.get(content)?.get(path);
}
