import type { Adventure } from '../adventure/adventure.ts';
import type { Deed } from '../adventure/deeds.ts';
import { makeObservable } from '../input/observable.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { outcomeDigest } from '../save/outcome.ts';
import { type Replay, deedsOf } from '../save/replay.ts';

/** Milliseconds before a deed: for each thing said, and otherwise. */
const PAUSE = { saying: 1100, deed: 200 } as const;

/** Feeds a replay's deeds to a game at a pace for watching. */
export class Tape {
  /** Once it has run out or been refused: whether the game ended as it was recorded. */
  verified: boolean | undefined;
  private readonly end: string;
  private readonly deeds: Generator<Deed>;
  private next: Deed | undefined;
  private waited = 0;

  constructor(replay: Replay) {
    this.end = replay.end;
    this.deeds = deedsOf(replay);
    this.advance();
    makeObservable(this, ['verified']);
  }

  wait(ms: number): void {
    this.waited += ms;
  }

  /** The share of its wait that the next deed has had. */
  share(adventure: Adventure): number {
    const { talk, state } = adventure;
    if (this.next?.type === 'tick') return (this.waited * TICKS_PER_SECOND) / 1000;
    if (talk) return this.waited / (PAUSE.saying * (talk.sayings.length + 1));
    return state.phase === 'exploring' && adventure.shop === undefined ? 1 : this.waited / PAUSE.deed;
  }

  /** The next deed, if its time has come. */
  take(adventure: Adventure): Deed | undefined {
    const { next } = this;
    if (!next) this.verified ??= outcomeDigest(adventure) === this.end;
    if (!next || this.verified === false || this.share(adventure) < 1) return undefined;
    if (next.type === 'tick') this.waited -= 1000 / TICKS_PER_SECOND;
    else if (adventure.talk || adventure.state.phase !== 'exploring') this.waited = 0;
    this.advance();
    return next;
  }

  private advance(): void {
    this.next = this.deeds.next().value as Deed | undefined;
  }
}
