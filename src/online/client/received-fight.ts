import type { KnownAdventure } from '../../adventure/known-adventure.ts';
import { makeObservable } from '../../game/observable.ts';
import type { KnownResult } from '../../game/session.ts';
import { type Replay, replaySchema } from '../../save/replay.ts';
import { type ReceivedHashes, hashOfEvents } from '../fairness.ts';
import type { FightSetup } from '../fight-setup.ts';
import type { FightEnd, FightSnapshot } from '../messages.ts';
import type { RoomSettings } from '../requests.ts';
import { type FightUpdate, afterUpdate } from '../updates.ts';

/** What a page keeps about a fight, so that a reload loses none of it. Plain JSON. */
export interface FightNotes extends ReceivedHashes {
  readonly number: number;
  /** `Explored.runs`. */
  explored?: readonly number[];
}

export interface ReceivedResult extends KnownResult {
  readonly step: number;
}

/** A fight as its messages come in, which may be ahead of the screen. */
export class ReceivedFight {
  readonly settings: RoomSettings;
  readonly setup: FightSetup;
  readonly players: FightSnapshot['players'];
  readonly notes: FightNotes;
  /** What the screen has yet to take, oldest first. */
  readonly results: ReceivedResult[] = [];
  /** Comes when the fight is over. */
  end: FightEnd | undefined;
  isUpdated: boolean;
  private adventure: KnownAdventure;

  /** `kept` are the page's last notes, which may be of an earlier fight. */
  constructor(snapshot: FightSnapshot, kept?: FightNotes) {
    const { number, hash, settings, setup, players, isUpdated, adventure } = snapshot;
    [this.settings, this.setup, this.players] = [settings, setup, players];
    [this.isUpdated, this.adventure] = [isUpdated, adventure];
    this.notes = kept?.number === number ? kept : { number, hash, side: adventure.state.side, shown: {} };
    this.results.push(snapshot);
    makeObservable(this, ['end', 'isUpdated']);
  }

  /** After a dropped connection. What happened meanwhile is not shown. */
  catchUp({ adventure, step, isUpdated }: FightSnapshot): void {
    [this.isUpdated, this.adventure] = [isUpdated, adventure];
    this.results.push({ adventure, step, events: [] });
  }

  update(update: FightUpdate): void {
    const result = afterUpdate(this.adventure, update);
    this.adventure = result.adventure;
    this.notes.shown[update.step] = hashOfEvents(update);
    this.results.push({ ...result, step: update.step });
  }

  finish({ replay, conceded }: FightEnd): void {
    this.end ??= { replay: replay && (replaySchema.parse(replay) as Replay), conceded };
  }
}
