import type { Model } from '../draw/model.ts';
import type { Picture, Xy } from '../draw/picture.ts';
import type { Meaning } from '../tilesets/tile.ts';

export interface Prop extends Meaning {
  /** Width and depth of the outline in pixels, about the model's origin. */
  readonly foot: Xy;
  readonly round?: boolean;
  /** What its debris is made of, if its material would mislead: hay and logs soak shots as sandbags do. */
  readonly remains?: 'wood' | 'straw';
  readonly build: (model: Model) => unknown;
  /** Paints over the finished picture, given where the origin is. */
  readonly finish?: (picture: Picture, x: number, y: number) => unknown;
}

/** Props by label. Their order gives their ids, so new ones go last. */
export type Props = Readonly<Record<string, Prop>>;

type Material = 'wood' | 'sandbag' | 'metal' | 'hedge';

/** `cover` is for things with gaps, such as a table on legs. */
export function cover(name: string, material: Material, height: number, share?: string): Meaning {
  return { type: 'Cover', properties: { name, material, height, ...(share && { cover: share }) } };
}

/** Cover that no shot goes through. */
export function stone(name: string, height: number): Meaning {
  return { type: 'Cover', properties: { name, height, deflection: '30%' } };
}

export function wall(name: string, height: number): Meaning {
  return { type: 'Wall', properties: { name, height } };
}
