import { Buckets } from '../../geometry/buckets.ts';
import { insertInOrder } from '../../geometry/in-order.ts';
import type { Point } from '../../geometry/point.ts';
import type { World } from '../../world/world.ts';
import type { Refusal } from './commands.ts';
import { roll } from './dice.ts';
import type { GameEvent } from './events.ts';
import type { Stage } from './stage.ts';
import { type State, PLAYING_SIDES, type PlayingSide, isVisibleTo } from './state.ts';
import type { Unit } from './unit.ts';
import { withStats } from './stats.ts';

/** An event, the true state just after it (for `moved`, just before), and the sides that could tell that it happened. */
export interface RecordedEvent {
  readonly event: GameEvent;
  readonly state: State;
  readonly witnesses: readonly PlayingSide[];
}

/** For an event that one side alone is told of. */
export function only(side: PlayingSide): (other: PlayingSide) => boolean {
  return (other) => other === side;
}

/** A legal command: its cost in AP, and how it is carried out. The cost is charged before `run`.
 * A plan is made from what a side knows; only `run` has the true state, in `draft`. */
export interface Plan {
  readonly ap: number;
  /** Given for an attack of any sort: those whom it is known to be aimed at. */
  readonly victims?: readonly string[];
  readonly run: (draft: MapDraft) => void;
}

export type Planned = Plan | Refusal;

/** Metres along a side of the squares by which units are found. */
const SQUARE = 8;

/** One command being carried out. States are never changed in place, so each event can keep its own. */
export class MapDraft {
  readonly stage: Stage;
  readonly events: RecordedEvent[] = [];
  state: State;
  /** The draft's own copy of the units array. It may be changed in place until the next event takes a snapshot. */
  private ownUnits: Unit[] | undefined;
  private places: Map<string, number> | undefined;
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
    if (!this.ownUnits) this.state = { ...this.state, units: (this.ownUnits = [...this.state.units]) };
    const place = this.placeOf(name);
    const before = this.ownUnits[place]!;
    if (changes.at) this.crowd?.move(place, before.at, changes.at);
    const after = { ...before, ...changes };
    const isRebuilt = changes.sheet !== undefined || changes.statuses !== undefined;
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

  /** Once dice are rolled, no earlier move can be undone. */
  roll(): number {
    const [value, dice] = roll(this.state.dice);
    this.set({ dice, undo: [] });
    return value;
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
    this.events.push({ event, state, witnesses: PLAYING_SIDES.filter(isWitness ?? seesUnit) });
  }

  private placeOf(name: string): number {
    if (!this.places) {
      const places = (this.places = new Map<string, number>());
      this.state.units.forEach((unit, place) => places.set(unit.name, place));
    }
    return this.places.get(name)!;
  }
}
