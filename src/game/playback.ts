import { clamp } from '../geometry/point.ts';
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import type { EventOf } from '../rules/state/events.ts';
import { emphasisOf, type Emphasis } from './emphasis.ts';
import { makeObservable } from './observable.ts';
import { shownIn, type Pending } from './shown.ts';
import { Timeline, type Interval } from './timeline.ts';

export interface Playing extends Interval, Emphasis {
  readonly recorded: KnownEvent;
  /** The state when the event before it was over. */
  readonly before: Knowledge;
  /** For an effect, the shot, ability or burst that it comes from. */
  readonly cause?: EventOf<'landed' | 'used' | 'burst'>;
}

/** Milliseconds: the time in which a turn is shown, unless that would take a faster rate than this. */
const LONGEST_WAIT = 5500;
const FASTEST_RATE = 3;

export type Listener = (playing: Playing) => void;

/** Shows events at their own pace. The rules have long finished with them, so hurrying changes nothing. */
export class Playback {
  /** Milliseconds of animation played so far, which run faster at a higher speed. */
  clock = 0;
  shown: Knowledge;
  busy = false;
  /** The events that have started and are not over. */
  running: readonly Playing[] = [];
  private queue: (Playing & Pending)[] = [];
  private settled: Knowledge;
  /** Milliseconds for which the clock has still to stand. */
  private frozen = 0;
  /** Milliseconds for which it has been busy in this turn, without a break. */
  private waited = 0;
  private readonly timeline = new Timeline();
  private readonly listeners = new Set<Listener>();

  constructor(state: Knowledge) {
    this.shown = this.settled = state;
    makeObservable(this, ['shown', 'busy']);
  }

  /** Calls `listener` as each event starts. Gives a function that removes it. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The events of one command. `settled` is the state to show when they are over. */
  add(events: readonly KnownEvent[], settled: Knowledge): void {
    const [spans, emphasis] = [this.timeline.place(events, this.clock), emphasisOf(events)];
    let [before, cause]: [Knowledge, Playing['cause']] = [this.settled, undefined];
    events.forEach((recorded, n) => {
      const { event, state } = recorded;
      // A move's own state is that at its start.
      const after = event.type === 'moved' ? (events[n + 1]?.state ?? settled) : state;
      if (event.type === 'landed' || event.type === 'used' || event.type === 'burst') cause = event;
      this.queue.push({ ...spans[n]!, ...emphasis[n]!, recorded, before, after, cause, stage: 'waiting' });
      before = after;
    });
    this.settled = settled;
    this.catchUp();
  }

  advance(ms: number): void {
    for (let left = ms; left > 0;) {
      const held = Math.min(left, this.frozen);
      [this.frozen, left] = [this.frozen - held, left - held];
      const [rate, nextChange, from] = [this.rate, this.nextChange, this.clock];
      const spent = Math.min(left, (nextChange - from) / rate);
      this.waited = this.busy ? this.waited + held + spent : 0;
      this.clock = spent < left ? nextChange : Math.min(nextChange, from + spent * rate);
      left -= spent;
      if (this.clock === nextChange) this.catchUp();
    }
  }

  skip(): void {
    while (this.busy) {
      this.clock = this.nextChange;
      this.catchUp();
    }
    this.frozen = 0;
  }

  /** Slow motion has its way. Otherwise the clock runs fast enough to be done within `LONGEST_WAIT`, if it can. */
  private get rate(): number {
    const wanted = Math.min(...this.running.map(({ rate }) => rate));
    if (wanted < 1) return wanted;
    const needed = (this.timeline.over - this.clock) / Math.max(1, LONGEST_WAIT - this.waited);
    return clamp(needed, wanted === Infinity ? 1 : wanted, FASTEST_RATE);
  }

  /** When an event next starts or ends. */
  private get nextChange(): number {
    return this.queue.reduce(
      (next, { stage, start, end }) =>
        Math.min(next, stage === 'waiting' ? start : stage === 'running' ? end : next),
      Infinity,
    );
  }

  /** Starts and ends all that is due. */
  private catchUp(): void {
    const { queue, clock } = this;
    for (const playing of queue) {
      if (playing.stage === 'waiting' && playing.start <= clock) {
        playing.stage = 'running';
        if (playing.recorded.event.type === 'turn-began' && playing.end > playing.start) this.waited = 0;
        this.frozen = Math.max(this.frozen, playing.freeze);
        [this.shown, this.busy] = [shownIn(queue), true];
        for (const listener of this.listeners) listener(playing);
      }
      if (playing.stage === 'running' && playing.end <= clock) playing.stage = 'over';
    }
    const unfinished = queue.findIndex(({ stage }) => stage !== 'over');
    this.queue = unfinished < 0 ? [] : queue.slice(Math.max(0, unfinished - 1));
    this.running = this.queue.filter(({ stage }) => stage === 'running');
    this.busy = unfinished >= 0;
    this.shown = this.busy ? shownIn(this.queue) : this.settled;
  }
}
