import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import { makeObservable } from '../../game/observable.ts';
import type { KnownResult } from '../../game/session.ts';
import type { Replay } from '../../save/replay.ts';
import { type Testimony, hashOfEvents } from '../fairness.ts';
import type { FightSetup } from '../fight-setup.ts';
import type { FightSnapshot } from '../messages.ts';
import { type FightUpdate, afterUpdate } from '../updates.ts';

/** What a page keeps about a fight, so that a reload loses none of it. Plain JSON. */
export interface FightNotes extends Testimony {
  readonly number: number;
  /** `Explored.runs`. */
  explored?: readonly number[];
}

export interface ReceivedResult extends KnownResult {
  readonly step: number;
}

/** A fight as its messages come in, which may be ahead of the screen. */
export class ReceivedFight {
  readonly setup: FightSetup;
  readonly notes: FightNotes;
  /** What the screen has yet to take, oldest first. */
  readonly results: ReceivedResult[] = [];
  /** Comes when the fight is over. */
  replay: Replay | undefined;
  private adventure: KnownAdventure;

  /** `kept` are the page's last notes, which may be of an earlier fight. */
  constructor(snapshot: FightSnapshot, kept?: FightNotes) {
    const { number, hash, setup, adventure } = snapshot;
    this.setup = setup;
    this.adventure = adventure;
    this.notes = kept?.number === number ? kept : { number, hash, side: adventure.state.side, shown: {} };
    this.results.push(snapshot);
    makeObservable(this, ['replay']);
  }

  /** After a dropped connection. What happened meanwhile is not shown. */
  catchUp({ adventure, step }: FightSnapshot): void {
    this.adventure = adventure;
    this.results.push({ adventure, step, events: [] });
  }

  update(update: FightUpdate): void {
    const result = afterUpdate(this.adventure, update);
    this.adventure = result.adventure;
    this.notes.shown[update.step] = hashOfEvents(update);
    this.results.push({ ...result, step: update.step });
  }
}
