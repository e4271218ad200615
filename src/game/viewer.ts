import { knowledgeOf, knownTo, type Knowledge, type KnownEvent } from '../rules/perception/knowledge.ts';
import type { MapResult } from '../rules/state/draft.ts';
import type { PlayingSide, State } from '../rules/state/state.ts';
import { makeObservable } from './observable.ts';

/** What a side has not been shown yet: what it knew when it last looked, and all that it has witnessed since. */
interface Backlog {
  readonly from: Knowledge;
  readonly events: KnownEvent[];
}

/** The side that the screen is showing. When two people share the screen, it passes between them. */
export class Viewer {
  side: PlayingSide;
  /** The side that is to take the screen. Until it does, the game waits and the screen is covered. */
  handOver: PlayingSide | undefined;
  private readonly sides: readonly PlayingSide[];
  private readonly backlogs = new Map<PlayingSide, Backlog>();

  /** `sides` share the screen, and `first` has it first. A shared screen starts covered. */
  constructor(sides: readonly PlayingSide[], first: PlayingSide, state: State) {
    this.sides = sides;
    this.side = sides.includes(first) ? first : sides[0]!;
    if (sides.length > 1) this.handOver = this.side;
    for (const side of sides) if (side !== this.side) this.leave(side, state);
    makeObservable(this, ['side', 'handOver']);
  }

  /** Gives what the viewer knows of a command's result, and keeps the other person's share for later. */
  witness(result: Pick<MapResult, 'state' | 'events'>): ReturnType<typeof knownTo> {
    for (const [side, { events }] of this.backlogs) events.push(...knownTo(side, result).events);
    return knownTo(this.side, result);
  }

  /** Asks for a hand-over, if `side` shares the screen and does not have it. */
  offerTo(side: PlayingSide): void {
    if (side !== this.side && this.sides.includes(side)) this.handOver = side;
  }

  /** Ends the hand-over, and gives what the new viewer has missed, if anything. */
  takeOver(state: State): Backlog | undefined {
    const next = this.handOver ?? this.side;
    const backlog = this.backlogs.get(next);
    this.backlogs.delete(next);
    if (next !== this.side) this.leave(this.side, state);
    [this.side, this.handOver] = [next, undefined];
    return backlog;
  }

  private leave(side: PlayingSide, state: State): void {
    this.backlogs.set(side, { from: knowledgeOf(state, side), events: [] });
  }
}
