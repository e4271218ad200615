// A designer's own pictures, as textures. The code that makes them is fetched only for a pack that has some.
import type Phaser from 'phaser';
import type { Content } from '../content/content.ts';
import type { LoadedMap } from '../level/load-map.ts';
import type { PackTexture } from './pack-textures.ts';

const PREFIX = 'pack:';
const loaded = new WeakMap<Content, ReadonlyMap<string, PackTexture>>();
let loads = 0;

export async function loadPackImages(
  scene: Phaser.Scene,
  { level: { content }, pack }: LoadedMap,
): Promise<void> {
  if (!pack?.media || loaded.has(content)) return;
  const { addPackTextures } = await import('./pack-textures.ts');
  loaded.set(content, await addPackTextures(scene, content, pack.media, () => `${PREFIX}${loads++}`));
}

/** Frees the textures of every other pack. Nothing may still be drawn with them. */
export function keepPackImages({ textures }: Phaser.Scene, content: Content): void {
  const own = new Set([...(loaded.get(content)?.values() ?? [])].map(({ key }) => key));
  for (const key of textures.getTextureKeys())
    if (key.startsWith(PREFIX) && !own.has(key)) textures.remove(key);
}

export function textureOf(content: Content, path = ''): string | undefined {
  return loaded.get(content)?.get(path)?.key;
}

export function ownFigureOf(content: Content, path = ''): PackTexture['pose'] | undefined {
  return loaded.get(content)?.get(path)?.pose;
}
