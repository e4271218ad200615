import type { Point } from '../../geometry/point.ts';
import type { Roll } from '../../shot/bar.ts';
import type { RayName } from '../../shot/five-rays.ts';
import type { Part } from '../../shot/mark.ts';
import type { Flight, Odds, Outcome } from '../../shot/outcome.ts';
import type { Stance } from '../../world/measures.ts';
import type { Route } from '../../world/route.ts';
import type { Task } from './unit.ts';

/** A shape that took some of a shot. */
export interface Struck {
  readonly shape: number;
  readonly name: string;
  readonly material?: string;
  readonly damage: number;
}

/** What conditions may ask of an attack. Before the roll it is not known how it ends. */
export interface AttackFacts {
  /** Before any modifier. */
  readonly chance: number;
  readonly flanked: boolean;
  readonly overwatch: boolean;
  readonly critical?: boolean;
  readonly stopped?: boolean;
}

/** The outcome of an attack, decided when it is made. */
export interface Impact {
  readonly unit: string;
  readonly weapon: string;
  /** The attacker's passive abilities that follow. */
  readonly abilities: readonly string[];
  /** Missing when a spot was aimed at. */
  readonly target?: string;
  readonly part: Part;
  /** The chance to hit that was shown, and the chance of this particular outcome. */
  readonly hit: number;
  /** Where modifiers applied: the chance without them, and where they came from. */
  readonly modified?: Odds['modified'];
  readonly chance: number;
  readonly end: Outcome['end'];
  readonly name: string;
  /** Who is wounded, if anyone, and by how much. A side that cannot see the victim is told neither. */
  readonly victim?: string;
  readonly damage: number;
  readonly critical: boolean;
  readonly deflected: boolean;
  readonly through: readonly Struck[];
  readonly struck?: Struck;
  readonly flight: Flight;
}

/**
 * What happened. Events record outcomes, so skipping their animation is always safe. A side can see a spell or a
 * door, or hear someone give up, without seeing who is behind it, and is then given the event with no `unit`.
 */
export type GameEvent =
  | { readonly type: 'moved'; readonly unit: string; readonly route: Route }
  | {
      readonly type: 'halted';
      readonly unit: string;
      readonly by: 'sighting' | 'overwatch' | 'body' | 'obstacle';
    }
  | { readonly type: 'undone'; readonly unit: string }
  | { readonly type: 'stance'; readonly unit: string; readonly stance: Stance }
  | {
      readonly type: 'fired';
      readonly unit: string;
      readonly impact: Impact;
      readonly lean?: Exclude<RayName, 'centre'>;
      readonly reaction: boolean;
      readonly seconds: number;
      /** Missing in a forecast, and for a side that cannot see the target or the victim. */
      readonly roll?: Roll;
    }
  | { readonly type: 'landed'; readonly unit: string; readonly impact: Impact }
  | {
      readonly type: 'hurt';
      readonly unit: string;
      readonly damage: number;
      readonly critical: boolean;
      /** The ability, status or zone that did it, unless it was an attack. */
      readonly by?: string;
      /** Walls or cover kept off some of a blast. */
      readonly shielded?: boolean;
    }
  /** `by` is the ability, status or zone that did it. Below 0, `points` steady the unit. */
  | { readonly type: 'stress'; readonly unit: string; readonly points: number; readonly by?: string }
  | {
      readonly type: 'fell';
      readonly unit?: string;
      readonly gaveUp?: boolean;
      readonly knockedOut?: boolean;
    }
  | { readonly type: 'nerve'; readonly unit: string; readonly chance: number; readonly broke: boolean }
  | { readonly type: 'wound-up' | 'interrupted'; readonly unit: string; readonly ability: string }
  /** Something went off with nobody to use it, such as a keg. */
  | { readonly type: 'burst'; readonly ability: string; readonly at: Point }
  /** With `blown`, the wind has carried it there. */
  | { readonly type: 'spread'; readonly zone: string; readonly at: Point; readonly blown?: true }
  | { readonly type: 'train'; readonly id: string }
  /** `from` and `to` are the cart's middle. */
  | {
      readonly type: 'rolled';
      readonly unit?: string;
      readonly cart: number;
      readonly from: Point;
      readonly to: Point;
    }
  | {
      readonly type: 'healed';
      readonly unit: string;
      readonly health: number;
      /** The health that it had no room for. */
      readonly wasted: number;
      readonly revived: boolean;
    }
  | { readonly type: 'reloaded'; readonly unit: string; readonly ammo: string }
  | { readonly type: 'swapped'; readonly unit: string; readonly weapon: string }
  | { readonly type: 'watching'; readonly unit: string }
  | {
      readonly type: 'used';
      readonly unit?: string;
      readonly ability: string;
      readonly at: Point;
      readonly target?: string;
      /** Something is seen to fly to `at`. */
      readonly flies: boolean;
      /** It has scattered from where it was aimed. */
      readonly wide?: true;
    }
  | { readonly type: 'status'; readonly unit: string; readonly status: string }
  /** A passive ability or a clause has done something. For a clause's modifier there is no `ability`. */
  | { readonly type: 'triggered'; readonly unit: string; readonly ability?: string; readonly clause?: string }
  | { readonly type: 'lapsed'; readonly clause: string }
  | {
      readonly type: 'restored';
      readonly unit: string;
      readonly ap: number;
      readonly charges: number;
      readonly ability?: string;
    }
  /** An ability with a `spread` has missed them. */
  | { readonly type: 'missed'; readonly unit: string; readonly ability: string; readonly chance: number }
  | { readonly type: 'displaced'; readonly unit: string }
  /** Someone is at the start or the end of a walk by the story. Its scene shows the walk. */
  | { readonly type: 'staged'; readonly unit: string }
  | {
      readonly type: 'broke';
      readonly name: string;
      readonly material?: string;
      readonly at: Point;
      readonly ice?: true;
    }
  | { readonly type: 'door'; readonly unit?: string; readonly door: number; readonly open: boolean }
  | { readonly type: 'sighted'; readonly unit: string }
  | { readonly type: 'suspicious'; readonly unit: string; readonly task: Task['type'] }
  /** Everyone hears the shout over a body, and the bell. */
  | { readonly type: 'alarm'; readonly stage: 'searching' | 'rung'; readonly at?: Point }
  | { readonly type: 'lamp'; readonly unit?: string; readonly at: Point; readonly lit: boolean }
  | { readonly type: 'cut'; readonly unit: string }
  | { readonly type: 'alerted'; readonly unit: string }
  | { readonly type: 'following'; readonly unit: string }
  | { readonly type: 'reinforced'; readonly count: number }
  | { readonly type: 'objective'; readonly id: string; readonly done: boolean }
  | { readonly type: 'picked-up'; readonly unit: string; readonly id: string }
  | { readonly type: 'combat-began' }
  | { readonly type: 'turn-began'; readonly side: 'party' | 'enemy'; readonly round: number }
  | { readonly type: 'combat-ended' }
  | { readonly type: 'ended'; readonly won: boolean };

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
