// A plan for the rest of a unit's turn: go somewhere and do something, then go somewhere and wait.
import type { Point } from '../geometry/point.ts';
import type { Order } from '../rules/commands.ts';
import { STANCE_AP, priceOf } from '../rules/move.ts';
import type { Unit } from '../rules/unit.ts';
import type { Stance } from '../world/measures.ts';
import type { Intent, Reason } from './decision.ts';

export type Scores = Readonly<Partial<Record<Reason, number>>>;

export interface Spot {
  readonly at: Point;
  /** On foot from where the unit is. */
  readonly metres: number;
}

/** The first half. Doing nothing, where the unit is, is a deed too. */
export interface Deed {
  readonly spot: Spot;
  /** The unit when it is done: its place, stance, weapon and the AP that it has left. */
  readonly after: Unit;
  /** What has to be done before setting out, and what is done on arriving. */
  readonly ready?: Order;
  readonly order?: Order;
  readonly intent?: Intent;
  readonly scores: Scores;
  /** Which of the foes it attacks, and the chance that they fall. */
  readonly fells?: { readonly foe: number; readonly chance: number };
}

/** The second half: where and how the unit waits out the other side's turn. */
export interface Post {
  readonly spot: Spot;
  readonly stance: Stance;
  /** Overwatch or a ward, and its AP. */
  readonly last?: { readonly order: Order; readonly ap: number };
  readonly scores: Scores;
  readonly score: number;
  /** What each foe's part in the exposure costs. */
  readonly threats: readonly number[];
}

export interface Plan {
  readonly deed: Deed;
  readonly post: Post;
  /** The stance in which it walks from the one to the other. */
  readonly gait: Stance;
  readonly scores: Scores;
  readonly score: number;
}

/** Points for each metre walked and each change of stance, so that nobody fidgets for a trifle. */
export const EFFORT = 0.12;

export function total(scores: Scores): number {
  let sum = 0;
  for (const what in scores) sum += scores[what as Reason]!;
  return sum;
}

/** A unit as it would be on getting to a spot in a stance. Its AP are below 0 if it cannot. */
export function arriving(unit: Unit, { at, metres }: Spot, stance: Stance): Unit {
  const walker = { ...unit, at, stance };
  const { ap, change } = priceOf(walker, { metres, doors: 0 });
  walker.ap -= ap + (stance === unit.stance ? 0 : STANCE_AP);
  walker.change = change;
  return walker;
}
