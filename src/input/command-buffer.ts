import type { GameEvent } from '../rules/state/events.ts';
import type { State } from '../rules/state/state.ts';
import { makeObservable } from '../game/observable.ts';
import type { Intent, Steps } from './intent.ts';

export interface Queued {
  readonly intent: Intent;
  /** The player has already agreed to any risk to a friend. */
  readonly confirmed: boolean;
  /** How many times the unit has walked in order to carry it out. */
  readonly approaches: number;
  /** In a fight, the steps on which it has set out. */
  readonly planned?: Steps;
}

type Turn = Pick<State, 'phase' | 'round' | 'turn'>;

const turnOf = ({ phase, round, turn }: Turn): string => `${phase} ${round} ${turn}`;

/** Queues one intent that was given during an animation. It is valid only for that unit and that turn. */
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

  /** Drops the queued intent when an enemy is sighted or a move is cut short, as the player chose it without knowing. */
  witness(event: GameEvent): void {
    if (event.type === 'sighted' || event.type === 'halted') this.clear();
  }

  /** Drops the queued intent if the unit or the turn has changed. */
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
