import type Phaser from 'phaser';
import type { Content } from '../content/content.ts';
import type { PackMedia } from '../level/media/pack-media.ts';
import { type OwnPose, poseOwnFigure } from './own-figure.ts';

/** Phaser's `FilterMode.LINEAR`. */
const SMOOTH = 0;

export interface PackTexture {
  readonly key: string;
  /** Shows it as a figure. */
  readonly pose: (body: Phaser.GameObjects.Image, pose: OwnPose) => void;
}

/** Pictures that are drawn smaller than they are, and would shimmer if their pixels were kept sharp. */
function shrunkIn({ kinds, weapons, abilities }: Content): Set<string | undefined> {
  const looks: { image?: string; sheet?: string; scale?: number }[] = [kinds, weapons, abilities].flatMap(
    (section) => Object.values<{ look: object }>(section).map(({ look }) => look),
  );
  return new Set(looks.flatMap(({ image, sheet = image, scale = 1 }) => (scale < 1 ? sheet : [])));
}

/** By their paths as the pack gives them. One that the browser cannot decode is left out, so the game's own is used. */
export async function addPackTextures(
  { textures }: Phaser.Scene,
  content: Content,
  { sheets }: PackMedia,
  newKey: () => string,
): Promise<Map<string, PackTexture>> {
  const [added, shrunk] = [new Map<string, PackTexture>(), shrunkIn(content)];
  const add = async ([path, url]: [string, string]): Promise<void> => {
    const [sheet, key] = [sheets.get(path), newKey()];
    const src = sheet ? URL.createObjectURL(new Blob([sheet.png.slice()])) : url;
    const image = Object.assign(new Image(), { src });
    await image.decode().finally(() => sheet && URL.revokeObjectURL(src));
    const texture = textures.addImage(key, image)!;
    sheet?.frames.forEach(({ box: { x, y, w, h } }, n) => texture.add(`${n}`, 0, x, y, w, h));
    if (shrunk.has(path)) texture.setFilter(SMOOTH);
    added.set(path, { key, pose: (body, pose) => poseOwnFigure(body, key, sheet, pose) });
  };
  await Promise.allSettled(Object.entries(content.images).map(add));
  return added;
}
