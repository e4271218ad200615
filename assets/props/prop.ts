import type { Model } from '../draw/model.ts';
import type { Picture, Xy } from '../draw/picture.ts';
import type { Meaning } from '../tilesets/tile.ts';

export interface Prop extends Meaning {
  /** Width and depth of the outline in pixels, about the model's origin. */
  readonly foot: Xy;
  readonly round?: boolean;
  /** What its debris is made of, if its material would mislead: hay soaks shots as sandbags do. */
  readonly remains?: 'straw' | 'rock';
  /** Pixels across its debris, if that is wider than its foot. */
  readonly spill?: number;
  /** A door or a container is built twice: shut, and `open`. */
  readonly build: (model: Model, open: boolean) => unknown;
  /** Paints one frame of its animation over the picture, given where the origin is. */
  readonly burn?: (picture: Picture, x: number, y: number, frame: number) => unknown;
  /** Lamplight: its radius in metres, its colour, and how many pixels south of the origin it shines from. */
  readonly light?: { readonly radius: number; readonly colour: string; readonly south?: number };
  /** Whether guards can ring it. */
  readonly alarm?: boolean;
}

/** Props by label. Their order gives their ids, so new ones go last. */
export type Props = Readonly<Record<string, Prop>>;

type Material =
  | 'wood'
  | 'sandbag'
  | 'metal'
  | 'hedge'
  | 'straw'
  | 'hay'
  | 'cloth'
  | 'powder'
  | 'pit prop'
  | 'mine cart';

/** `cover` is for things with gaps, such as a table on legs. */
export function cover(name: string, material: Material, height: number, share?: string): Meaning {
  return { type: 'Cover', properties: { name, material, height, ...(share && { cover: share }) } };
}

/** Wood too thick to shoot through. */
export function timber(name: string, height: number): Meaning {
  return { type: 'Cover', properties: { name, material: 'wood', height, soak: 60, deflection: '0%' } };
}

export function door(name: string, height: number): Meaning {
  return { type: 'Door', properties: { name, height } };
}

/** Cover that no shot goes through. */
export function stone(name: string, height: number): Meaning {
  return { type: 'Cover', properties: { name, height, deflection: '30%' } };
}

export function wall(name: string, height: number, material?: Material): Meaning {
  return { type: 'Wall', properties: { name, height, ...(material && { material }) } };
}
