// What the AI answers with. All of it is plain data, so it can cross to and from a worker.
import type { Point } from '../geometry/point.ts';
import type { MapCommand, UnitCommand } from '../rules/state/commands.ts';

/** What a plan is scored on. */
export type Reason =
  | 'offence'
  | 'flank'
  | 'overwatch'
  | 'aid'
  | 'exposure'
  | 'crossfire'
  | 'advance'
  | 'spacing'
  | 'ground'
  | 'effort'
  | 'reply';

/** What a plan is for. */
export type Purpose =
  | 'attack'
  | 'flank'
  | 'charge'
  | 'set-up'
  | 'reload'
  | 'overwatch'
  | 'take-cover'
  | 'fall-back'
  | 'advance'
  | 'search'
  | 'hold';

/** Scores are in points of health, and higher is better. */
export interface Thinking {
  readonly unit: string;
  /** Each position that was examined, with the score of the best plan that goes there. */
  readonly spots: readonly { readonly at: Point; readonly score: number }[];
  readonly chosen: Point;
  /** The parts of the chosen plan's score, largest first. For a set-up they are what its chain gains for the squad. */
  readonly reasons: readonly { readonly what: Reason; readonly score: number }[];
  readonly purpose: Purpose;
  /** For a set-up: its ability, or `shot` or `door`, and then those that are to follow it. */
  readonly chain?: readonly string[];
}

export interface Step {
  readonly command: UnitCommand;
  /** The scene that a set-up should leave. Any other order leaves it as it was, but for its own walk. */
  readonly leaves?: number;
  readonly thinking?: Thinking;
}

/** It is kept between orders and in saves, and followed until something unexpected happens. */
export interface TurnPlan {
  /** The scene that the last order should have left. */
  readonly expects: number;
  /** How many the side could see at its last search. */
  readonly opponents: number;
  /** The orders that are still to be given. */
  readonly steps: readonly Step[];
  /** Those whose set-ups have been searched, those who found nothing to do, and those whose turns are planned. */
  readonly searched: readonly string[];
  readonly idle: readonly string[];
  readonly done: readonly string[];
}

export interface Decision {
  readonly command: MapCommand;
  /** Missing for `end-turn`, and for a rookie, who weighs nothing. */
  readonly thinking?: Thinking;
  /** To be given back for the next decision. */
  readonly plan?: TurnPlan;
}
