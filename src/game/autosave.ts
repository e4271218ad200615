import type { Adventure } from '../adventure/adventure.ts';
import { isOver } from '../rules/state.ts';
import type { Save } from '../save/format/game.ts';
import type { Run } from './run.ts';

/** Milliseconds between autosaves: after a deed, and while only time passes. */
const EVERY = { deed: 250, tick: 3000 } as const;

/** The player has the move. From any other moment, a load would only play out what was already decided. */
function isPlayable({ state, ending }: Adventure): boolean {
  return !isOver(state) && ending === undefined && state.turn === 'party' && state.inFlight.length === 0;
}

export interface Autosaved {
  readonly save: Save;
  /** The game has since been won, or its story has ended. */
  readonly finished: boolean;
}

/** Says when a game is due to be saved, and which moment of it. */
export class Autosave {
  private readonly run: Run;
  private playable: Adventure;
  private saved: {
    readonly adventure?: Adventure;
    readonly finished: boolean;
    readonly entries: number;
    readonly time: number;
  };

  constructor(run: Run) {
    this.run = run;
    this.playable = run.adventure;
    this.saved = { finished: false, entries: 0, time: -Infinity };
  }

  /** Every frame. `time` is in milliseconds since 1970. */
  update(time: number): Autosaved | undefined {
    const { adventure, entries } = this.run;
    if (isPlayable(adventure)) this.playable = adventure;
    const onlyTicks = entries.slice(this.saved.entries).every((entry) => typeof entry === 'number');
    return time - this.saved.time >= (onlyTicks ? EVERY.tick : EVERY.deed) ? this.flush(time) : undefined;
  }

  /** Whatever is new. A game in which the player has done nothing is not worth a slot. */
  flush(time: number): Autosaved | undefined {
    const { run, saved } = this;
    const { adventure, entries } = run;
    if (isPlayable(adventure)) this.playable = adventure;
    const finished = adventure.state.phase === 'won' || adventure.ending !== undefined;
    if (this.playable === saved.adventure && finished === saved.finished) return undefined;
    if (entries.every((entry) => typeof entry === 'number')) return undefined;
    this.saved = { adventure: this.playable, finished, entries: entries.length, time };
    return { save: run.save(time, this.playable), finished };
  }
}
