import { Buckets } from '../../geometry/buckets.ts';
import { insertInOrder } from '../../geometry/in-order.ts';
import type { Point } from '../../geometry/point.ts';
import { pickBy } from '../../shot/table.ts';
import type { World } from '../../world/world.ts';
import type { Refusal } from './commands.ts';
import { roll } from './dice.ts';
import type { AttackFacts, GameEvent } from './events.ts';
import type { Stage } from './stage.ts';
import { isVisibleTo, PLAYING_SIDES, type PlayingSide, type State } from './state.ts';
import { withStats } from './stats.ts';
import type { Trace } from './traces.ts';
import type { Unit } from './unit.ts';

/** An event, the true state just after it (for `moved`, just before), and the sides that could tell that it happened. */
export interface RecordedEvent {
  readonly event: GameEvent;
  readonly state: State;
  readonly witnesses: readonly PlayingSide[];
  /** Who is behind the harm that was being done. No side is told. */
  readonly cause?: string;
}

/** What a command did. */
export interface MapResult {
  readonly state: State;
  readonly events: readonly RecordedEvent[];
  readonly traces: readonly Trace[];
}

/** For an event that one side alone is told of. */
export function only(side: PlayingSide): (other: PlayingSide) => boolean {
  return (other) => other === side;
}

/** A legal command: its cost in AP, and how it is carried out. The cost is charged before `run`.
 * A plan is made from what a side knows; only `run` has the true state, in `draft`. */
export interface Plan {
  readonly ap: number;
  /** It needs `ap`, and takes all that the unit has. */
  readonly endsTurn?: boolean;
  /** An attack of any sort costs AP while exploring too, and may start a fight. */
  readonly isAttack?: boolean;
  readonly run: (draft: MapDraft) => void;
}

export type Planned = Plan | Refusal;

/** Something that has been set off, and waits for what is under way to finish. */
export type Reaction =
  | { readonly type: 'passive'; readonly unit: string; readonly ability: string; readonly other?: string }
  | {
      readonly type: 'attack';
      readonly unit: string;
      readonly ability: string;
      readonly other: string;
      readonly chance?: number;
    };

/** Who is behind some harm, and the attack that does it, if it is one. */
export interface Cause {
  readonly unit: string;
  readonly attack?: AttackFacts;
}

/** Metres along a side of the squares by which units are found. */
const SQUARE = 8;

// Where each name is in a list of units. It is handed on to the list's copies, so it lasts until people come or go.
const placesInList = new WeakMap<readonly Unit[], ReadonlyMap<string, number>>();

/** One command being carried out. States are never changed in place, so each event can keep its own. */
export class MapDraft implements MapResult {
  readonly stage: Stage;
  readonly events: RecordedEvent[] = [];
  readonly traces: Trace[] = [];
  readonly reactions: Reaction[] = [];
  /** Of whatever is happening now. */
  cause: Cause | undefined;
  /** In a forecast nobody acts of their own accord, and the fight never ends, as someone may be hidden. */
  readonly isForecast: boolean = false;
  /** Whether the sides' sightings are kept up to date. The AI's trials are spared that. */
  readonly looks: boolean = true;
  /** From 0 up to 1. A forecast rolls no dice. */
  lastRoll: number | undefined;
  state: State;
  /** The draft's own copy of the units array. It may be changed in place until the next event takes a snapshot. */
  private ownUnits: Unit[] | undefined;
  private places: ReadonlyMap<string, number> | undefined;
  private crowd: Buckets<number> | undefined;

  constructor(stage: Stage, state: State) {
    this.stage = stage;
    this.state = state;
  }

  get world(): World {
    return this.stage.world(this.state);
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (changes.units) this.ownUnits = this.places = this.crowd = undefined;
  }

  unit(name: string): Unit {
    return this.state.units[this.placeOf(name)]!;
  }

  update(name: string, changes: Partial<Unit>): Unit {
    const place = this.placeOf(name);
    if (!this.ownUnits) {
      this.state = { ...this.state, units: (this.ownUnits = [...this.state.units]) };
      placesInList.set(this.ownUnits, this.places!);
    }
    const before = this.ownUnits[place]!;
    if (changes.at) this.crowd?.move(place, before.at, changes.at);
    const after = { ...before, ...changes };
    const isRebuilt = (changes.sheet ?? changes.clauses ?? changes.statuses) !== undefined;
    return (this.ownUnits[place] = isRebuilt
      ? { ...withStats(this.stage.content, after), ...changes }
      : after);
  }

  /** Everyone within `metres` of a place in x and y, in the state's order. It may include some who are farther. */
  near(at: Point, metres: number): Unit[] {
    const { units } = this.state;
    const crowd = this.crowd ?? new Buckets<number>(SQUARE);
    if (!this.crowd) units.forEach((unit, place) => crowd.add(place, unit.at));
    this.crowd = crowd;
    const places: number[] = [];
    for (const place of crowd.around(at, metres)) insertInOrder(places, place, (a, b) => a - b);
    return places.map((place) => units[place]!);
  }

  /** The only use of the dice: one roll picks one of `ways`. After that, no earlier move can be undone. */
  pick<Way extends { readonly chance: number }>(ways: readonly Way[]): Way {
    const [value, dice] = roll(this.state.dice);
    this.set({ dice, undo: [] });
    this.lastRoll = value;
    return pickBy(ways, ({ chance }) => chance, value);
  }

  /** All that `run` does, and all that it sets off, is put down to `cause`. */
  causedBy(cause: Cause | undefined, run: () => void): void {
    const outer = this.cause;
    this.cause = cause;
    run();
    this.cause = outer;
  }

  /** Rolls for something that either happens or does not. */
  happens(chance: number): boolean {
    const yes = { chance };
    return this.pick([yes, { chance: 1 - chance }]) === yes;
  }

  /** The state as it is now, which later updates leave alone. */
  snapshot(): State {
    this.ownUnits = undefined;
    return this.state;
  }

  /** Unless told otherwise, an event about a unit is witnessed by those who see the unit, and any other by all. */
  emit(event: GameEvent, isWitness?: (side: PlayingSide) => boolean, state = this.snapshot()): void {
    const name = 'unit' in event ? event.unit : undefined;
    const seesUnit = (side: PlayingSide): boolean =>
      name === undefined || isVisibleTo(state, side, this.unit(name));
    const witnesses = PLAYING_SIDES.filter(isWitness ?? seesUnit);
    this.events.push({ event, state, witnesses, cause: this.cause?.unit });
  }

  private placeOf(name: string): number {
    const { units } = this.state;
    this.places ??= placesInList.get(units);
    if (!this.places)
      placesInList.set(units, (this.places = new Map(units.map((unit, n) => [unit.name, n]))));
    return this.places.get(name)!;
  }
}
