import type { GameEvent } from '../rules/state/events.ts';
import type { State } from '../rules/state/state.ts';
import { makeObservable } from '../game/observable.ts';
import type { Intent } from './intent.ts';

export interface Queued {
  readonly intent: Intent;
  /** The player has already agreed to any risk to a friend. */
  readonly confirmed: boolean;
  /** How many times the unit has walked in order to carry it out. */
  readonly approaches: number;
}

type Turn = Pick<State, 'phase' | 'round' | 'turn'>;

const turnOf = ({ phase, round, turn }: Turn): string => `${phase} ${round} ${turn}`;

/** Keeps one order that was given while an action played. It belongs to the unit and the turn it was given for. */
export class CommandBuffer {
  private held: { readonly queued: Queued; readonly unit: string; readonly turn: string } | undefined;

  constructor() {
    makeObservable<CommandBuffer, 'held'>(this, ['held']);
  }

  get queued(): Queued | undefined {
    return this.held?.queued;
  }

  /** The newest replaces the older. */
  hold(queued: Queued, unit: string, turn: Turn): void {
    this.held = { queued, unit, turn: turnOf(turn) };
  }

  clear(): void {
    this.held = undefined;
  }

  /** What the player did not know when giving the order makes it void. */
  witness(event: GameEvent): void {
    if (event.type === 'sighted' || event.type === 'halted') this.clear();
  }

  /** Drops an order whose unit or turn has changed. */
  review(unit: string, turn: Turn): void {
    if (this.held && (this.held.unit !== unit || this.held.turn !== turnOf(turn))) this.clear();
  }

  take(unit: string, turn: Turn): Queued | undefined {
    this.review(unit, turn);
    const { queued } = this;
    this.clear();
    return queued;
  }
}
