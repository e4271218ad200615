import type { Point } from '../geometry/point.ts';

export const AMBIENCES = ['field', 'village', 'night', 'ruin'] as const;

export interface Light {
  readonly at: Point;
  /** Metres. */
  readonly radius: number;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly flicker: boolean;
}

/** How a map looks and sounds. It has no effect on the rules. */
export interface Mood {
  /** From 0, by day, to 1. */
  readonly darkness: number;
  readonly ambience: (typeof AMBIENCES)[number];
  readonly lights: readonly Light[];
}
