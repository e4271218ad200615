import type { Point } from '../geometry/point.ts';
import type { RayName } from '../shot/five-rays.ts';
import type { Recoil } from './recoil.ts';

/** Something that a figure is doing, between two times on the playback's clock. */
export interface Act {
  readonly kind: 'aim' | 'attack' | 'flinch' | 'fall' | 'busy';
  readonly start: number;
  /** When an attack leaves. */
  readonly release?: number;
  readonly end: number;
  readonly towards?: Point;
  readonly lean?: RayName;
  readonly recoil?: Recoil;
}
