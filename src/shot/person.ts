import type { Point } from '../geometry/point.ts';
import type { Stance } from '../world/measures.ts';

export interface Person {
  readonly name: string;
  readonly at: Point;
  readonly stance: Stance;
  /** Points of damage soaked from every hit. */
  readonly armour: number;
}
