// What a map adds for an adventure. The rules of a fight never read it. An `id` stays the same when the map is edited.
import type { Outline } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Bag } from './unit.ts';

export interface Exit {
  readonly id: string;
  readonly name: string;
  readonly outline: Outline;
  /** The other map, from this one's folder. */
  readonly map: string;
  readonly start?: string;
}

export interface Trigger {
  readonly id: string;
  readonly outline: Outline;
  readonly knot: string;
  readonly once: boolean;
}

export interface Container {
  readonly id: string;
  readonly name: string;
  readonly outline: Outline;
  readonly shapes: readonly number[];
  readonly items: Bag;
  readonly key?: string;
  readonly knot?: string;
}

/** A unit's part in the story. */
export interface Character {
  readonly id: string;
  readonly name: string;
  readonly dialogue?: string;
  readonly death?: string;
  readonly wounded?: string;
  readonly items?: Bag;
}

/** An object that is there only while its condition holds. */
export interface Conditional {
  readonly id: string;
  /** In ink. */
  readonly when: string;
  /** It is there only while the condition does not hold: the water under a bridge. */
  readonly inverted?: true;
  readonly shapes: readonly number[];
}

export interface Features {
  readonly title?: string;
  /** On the travel map, from 0 to 100 each way. */
  readonly position?: Point;
  readonly hint?: string;
  readonly arrive?: string;
  readonly cleared?: string;
  /** The player may change the party's clauses at will. */
  readonly practice?: true;
  readonly starts: readonly { readonly name: string; readonly at: Point; readonly mark?: true }[];
  readonly exits: readonly Exit[];
  readonly triggers: readonly Trigger[];
  readonly containers: readonly Container[];
  readonly characters: readonly Character[];
  readonly conditionals: readonly Conditional[];
}

export const NO_FEATURES: Features = {
  starts: [],
  exits: [],
  triggers: [],
  containers: [],
  characters: [],
  conditionals: [],
};
