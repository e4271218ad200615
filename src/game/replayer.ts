import type { Adventure } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import { makeObservable } from './observable.ts';
import { TICKS_PER_SECOND } from '../rules/state/time.ts';
import { outcomeDigest } from '../save/outcome.ts';
import { type Clip, commandsOf } from '../save/replay.ts';

/** Milliseconds to wait before a command: for a conversation's last line and its answer to be read, and otherwise. */
const PAUSE = { talk: 2200, command: 200 } as const;

/** Feeds a replay's commands to a game at a pace for watching. */
export class Replayer {
  /** Whether the game ended as recorded. Undefined until the replay runs out or a command is refused. */
  verified: boolean | undefined;
  private readonly end: string;
  private readonly commands: Generator<Command>;
  private next: Command | undefined;
  private waited = 0;

  constructor(replay: Clip) {
    this.end = replay.end;
    this.commands = commandsOf(replay);
    this.advance();
    makeObservable(this, ['verified']);
  }

  /** The command that is being waited for. */
  get upcoming(): Command | undefined {
    return this.next;
  }

  wait(ms: number): void {
    this.waited += ms;
  }

  /** From 0 to 1: how much of the wait before the next command has passed. */
  share(adventure: Adventure): number {
    const { talk, state } = adventure;
    if (this.next?.type === 'tick') return (this.waited * TICKS_PER_SECOND) / 1000;
    if (talk) return this.waited / PAUSE.talk;
    return state.phase === 'exploring' && adventure.shop === undefined ? 1 : this.waited / PAUSE.command;
  }

  /** The next command, if its time has come. */
  take(adventure: Adventure): Command | undefined {
    const { next } = this;
    if (!next) this.verified ??= outcomeDigest(adventure) === this.end;
    if (!next || this.verified === false || this.share(adventure) < 1) return undefined;
    if (next.type === 'tick') this.waited -= 1000 / TICKS_PER_SECOND;
    else if (adventure.talk || adventure.state.phase !== 'exploring') this.waited = 0;
    this.advance();
    return next;
  }

  private advance(): void {
    this.next = this.commands.next().value as Command | undefined;
  }
}
