import type { Point } from '../geometry/point.ts';

export const AMBIENCES = ['field', 'village', 'night', 'ruin', 'mine', 'railway', 'pass'] as const;

export interface Light {
  readonly at: Point;
  /** Metres. */
  readonly radius: number;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly flicker: boolean;
}

export type AmbienceName = (typeof AMBIENCES)[number];
