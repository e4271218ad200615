import type { World } from '../world/world.ts';
import type { Refusal } from './commands.ts';
import { roll } from './dice.ts';
import type { GameEvent } from './events.ts';
import type { Stage } from './stage.ts';
import { type State, isVisibleTo } from './state.ts';
import type { Unit } from './unit.ts';

/** An event, the state just after it, and whether the party could tell that it happened. */
export interface Beat {
  readonly event: GameEvent;
  readonly state: State;
  readonly witnessed: boolean;
}

/** A legal command: its cost in AP, and how it is carried out. The cost is charged before `run`. */
export interface Plan {
  readonly ap: number;
  readonly run: (play: Play) => void;
}

export type Planned = Plan | Refusal;

/** One command being carried out. States are never changed in place, so each beat can keep its own. */
export class Play {
  readonly stage: Stage;
  readonly beats: Beat[] = [];
  state: State;
  /** The array of units that no earlier state shares, which may be written to until the next beat. */
  private ownUnits: Unit[] | undefined;
  private places: Map<string, number> | undefined;

  constructor(stage: Stage, state: State) {
    this.stage = stage;
    this.state = state;
  }

  get world(): World {
    return this.stage.world(this.state);
  }

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (changes.units) this.ownUnits = this.places = undefined;
  }

  unit(name: string): Unit {
    return this.state.units[this.placeOf(name)]!;
  }

  update(name: string, changes: Partial<Unit>): Unit {
    if (!this.ownUnits) this.state = { ...this.state, units: (this.ownUnits = [...this.state.units]) };
    return (this.ownUnits[this.placeOf(name)] = { ...this.unit(name), ...changes });
  }

  /** Once dice are rolled, no earlier move can be undone. */
  roll(): number {
    const [value, dice] = roll(this.state.dice);
    this.set({ dice, undo: [] });
    return value;
  }

  /** An event about a unit is witnessed when that unit is in the party's sight, unless told otherwise. */
  emit(
    event: GameEvent,
    witnessed = !('unit' in event) || isVisibleTo(this.state, 'party', this.unit(event.unit)),
  ): void {
    this.beats.push({ event, state: this.state, witnessed });
    this.ownUnits = undefined;
  }

  private placeOf(name: string): number {
    this.places ??= new Map(this.state.units.map((unit, place) => [unit.name, place]));
    return this.places.get(name)!;
  }
}
