// What comes out of the resolver.
import type { Point3 } from '../geometry/point.ts';
import type { Shape } from '../world/shape.ts';
import type { Course } from './course.ts';
import type { Line, Ray } from './five-rays.ts';
import type { Obstacle } from './hit-list.ts';
import type { Landing } from './tally.ts';

/** One way for an attack to end. */
export interface Outcome {
  readonly end: 'target' | 'obstacle' | 'unit' | 'stray';
  /** Who or what it ends in. */
  readonly name: string;
  /** Always above 0. */
  readonly chance: number;
  /** What it went through on the way, in order of flight. */
  readonly through: readonly Shape[];
  /** Dealt to the person, or soaked by the shape, that it ends in. */
  readonly damage: number;
  readonly critical?: boolean;
  readonly deflected?: boolean;
  readonly shape?: Shape;
  /** How its lines of fire end, and the course that they took unless they are misses. A blow has neither. */
  readonly landing?: Landing;
  readonly course?: Course;
}

/** The way that a shot would go, whether or not it is allowed. */
export interface Path {
  readonly line: Line;
  readonly rays: readonly Ray[];
  /** The ray that the shot follows: the centre, unless the shooter leans far round a wall or round cover. */
  readonly fired: Ray;
  /** The name of the cover or the person that the shooter leans round. */
  readonly leansRound?: string;
  /** Nearest the target first. */
  readonly hitList: readonly Obstacle[];
}

export type NoShotReason =
  | 'no-sight'
  | 'out-of-range'
  | 'blocked'
  | 'stand-up'
  | 'covered'
  | 'sliver'
  | 'cluttered';

export interface NoShot extends Path {
  readonly possible: false;
  readonly reason: NoShotReason;
}

export interface Odds extends Path {
  readonly possible: true;
  /** The chance to hit with nothing in the way. */
  readonly base: number;
  /** Includes shots that pierce something first. */
  readonly hit: number;
  readonly expectedDamage: number;
  /** Where modifiers apply: the chance without them, and the names of the records that they come from. */
  readonly modified?: { readonly plain: number; readonly by: readonly ModifierSource[] };
}

/** A record, and whoever holds it. */
export interface ModifierSource {
  readonly unit: string;
  readonly section: string;
  readonly name: string;
  /** It changes the chance, and so counts in a miss too. */
  readonly changesChance: boolean;
}

/** Every way that an attack can end. The preview shows it, the AI weighs it, and one roll picks from it. */
export interface OutcomeTable extends Odds {
  /** Hits, then the hit list from the target back, then misses. The chances sum to 1. */
  readonly outcomes: readonly Outcome[];
  /** Everyone but the target who may be struck. */
  readonly crossfire: readonly { readonly name: string; readonly chance: number }[];
}

/** Where a projectile goes. */
export interface Flight {
  readonly from: Point3;
  /** Where it enters each thing that it goes through. */
  readonly piercings: readonly Point3[];
  readonly to: Point3;
}
