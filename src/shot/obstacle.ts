import type { Point3 } from '../geometry/point.ts';
import type { Shape } from '../world/shape.ts';
import type { Patch } from './shadow.ts';
import type { Person } from './shot.ts';
import type { Solid } from './solid.ts';

/** A wall, an object or a person that the shot may strike before it gets to the mark. */
export interface Obstacle {
  readonly name: string;
  readonly kind: 'wall' | 'cover' | 'person';
  readonly shape?: Shape;
  readonly person?: Person;
  readonly solids: readonly Solid[];
  /** Where the shot meets it. */
  readonly at: Point3;
  readonly distanceToTarget: number;
  /** What it hides of the mark, and the chance that a shot bound for there strikes it. */
  readonly patches: readonly Patch[];
  readonly density: number;
  /** The chance of clipping it wherever the shot is bound: a wall that is leaned round. */
  readonly clip: number;
  /** The share of the mark that it hides. */
  readonly hides: number;
  /** The chance of striking it, were it alone on the line. */
  readonly cover: number;
}

/** An obstacle before its shares are worked out. */
export type Found = Omit<Obstacle, 'hides' | 'cover'>;
