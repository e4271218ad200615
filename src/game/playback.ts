import { makeObservable } from './observable.ts';
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import { durationOf } from './pacing.ts';

export interface Playing {
  readonly recorded: KnownEvent;
  /** On the playback's clock. */
  readonly start: number;
  readonly end: number;
}

export type Listener = (playing: Playing) => void;

/** Shows events one after another. The rules have long finished with them, so hurrying changes nothing. */
export class Playback {
  /** Milliseconds of animation played so far, which run faster at a higher speed. */
  clock = 0;
  shown: Knowledge;
  playing: Playing | undefined;
  private readonly waiting: KnownEvent[] = [];
  private settled: Knowledge;
  private readonly listeners = new Set<Listener>();

  constructor(state: Knowledge) {
    this.shown = this.settled = state;
    makeObservable(this, ['shown', 'playing']);
  }

  get busy(): boolean {
    return this.playing !== undefined;
  }

  /** Calls `listener` as each event starts. Gives a function that removes it. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** `settled` is the state to show when the events are over. */
  add(events: readonly KnownEvent[], settled: Knowledge): void {
    this.waiting.push(...events);
    this.settled = settled;
    this.advance(0);
  }

  advance(ms: number): void {
    const until = this.clock + ms;
    while (!this.playing || this.playing.end <= until) {
      if (this.playing) this.clock = this.playing.end;
      const recorded = this.waiting.shift();
      if (!recorded) {
        [this.playing, this.shown] = [undefined, this.settled];
        break;
      }
      const playing = (this.playing = {
        recorded,
        start: this.clock,
        end: this.clock + durationOf(recorded),
      });
      this.shown = recorded.state;
      for (const listener of this.listeners) listener(playing);
    }
    this.clock = until;
  }

  skip(): void {
    while (this.playing) this.advance(Math.max(1, this.playing.end - this.clock));
  }
}
