// What the AI answers with. All of it is plain data, so it can cross to and from a worker.
import type { Point } from '../geometry/point.ts';
import type { MapCommand } from '../rules/state/commands.ts';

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
  | 'ability'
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
  /** The parts of the chosen plan's score, largest first. They sum to it. */
  readonly reasons: readonly { readonly what: Reason; readonly score: number }[];
  readonly purpose: Purpose;
}

export interface Decision {
  readonly command: MapCommand;
  /** Missing for `end-turn`, and for a rookie, who weighs nothing. */
  readonly thinking?: Thinking;
}
