// A plan for the rest of a unit's turn: go somewhere and do something, then go somewhere and wait.
import type { Point } from '../geometry/point.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import { STANCE_AP, priceOf } from '../rules/actions/move.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Stance } from '../world/measures.ts';
import type { Purpose, Reason } from './decision.ts';

export type Scores = Readonly<Partial<Record<Reason, number>>>;

export interface Spot {
  readonly at: Point;
  /** On foot from where the unit is. */
  readonly metres: number;
}

/** The first half of a plan: where the unit goes and what it does there. Staying put and doing nothing counts. */
export interface Tactic {
  readonly spot: Spot;
  /** The unit when it is done: its place, stance, weapon and the AP that it has left. */
  readonly after: Unit;
  /** `ready` (a reload or a swap) is done before the walk, and `command` after it. */
  readonly ready?: UnitCommand;
  readonly command?: UnitCommand;
  readonly purpose?: Purpose;
  readonly scores: Scores;
  /** Which of the foes it attacks, and the chance that they fall. */
  readonly fells?: { readonly foe: number; readonly chance: number };
}

/** The second half: where and how the unit waits out the other side's turn. */
export interface Post {
  readonly spot: Spot;
  readonly stance: Stance;
  /** The turn's last command, overwatch or raising cover, and what it costs. */
  readonly last?: {
    readonly command: UnitCommand;
    readonly ap: number;
    readonly charges: number;
    readonly scores: Scores;
  };
  /** What the spot offers in any stance. */
  readonly place: Scores;
  readonly exposure: number;
  /** The part of that exposure which an elite expects to fall on someone else. */
  readonly reply: number;
  /** Each foe's part of the exposure that is left after `reply`. */
  readonly threats: readonly number[];
  readonly score: number;
}

export interface TurnPlan {
  readonly tactic: Tactic;
  readonly post: Post;
  /** The stance in which it walks from the tactic's spot to the post. */
  readonly gait: Stance;
  /** Scores that depend on both halves: the cost of walking, overwatch fire drawn, and the threat removed by a kill. */
  readonly effort: number;
  readonly drawn: number;
  readonly silenced: number;
  readonly score: number;
}

export function scoresOf({ tactic, post, effort, drawn, silenced }: TurnPlan): Scores {
  const { exposure, reply, place, last } = post;
  const aid = (tactic.scores.aid ?? 0) + (last?.scores.aid ?? 0);
  return {
    ...place,
    ...tactic.scores,
    ...last?.scores,
    aid,
    exposure: exposure + drawn,
    reply: reply + silenced,
    effort,
  };
}

export function total(scores: Scores): number {
  let sum = 0;
  for (const what in scores) sum += scores[what as Reason]!;
  return sum;
}

function walkPrice({ pace, leftoverAp }: Unit, { metres }: Spot, stance: Stance): ReturnType<typeof priceOf> {
  return priceOf({ pace, leftoverAp, stance }, { metres, doors: 0 });
}

/** Below 0 if it cannot get to the spot in that stance. */
export function apOnArriving(unit: Unit, spot: Spot, stance: Stance): number {
  return unit.ap - (walkPrice(unit, spot, stance).ap + (stance === unit.stance ? 0 : STANCE_AP));
}

/** A unit as it would be on getting to a spot in a stance. */
export function arriving(unit: Unit, spot: Spot, stance: Stance): Unit {
  const { leftoverAp } = walkPrice(unit, spot, stance);
  return { ...unit, at: spot.at, stance, ap: apOnArriving(unit, spot, stance), leftoverAp };
}
