// A room is stored as a line of JSON, and then a line of JSON Patch for each change.
import { setTimeout as sleep } from 'node:timers/promises';
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { MatchRecord } from './match.ts';
import type { RoomStore } from './store.ts';

/** After so many the journal is begun afresh, which bounds the work of reading it. */
const MOST_LINES = 200;
const RETRY_MS = 1000;

export function recordIn([first, ...patches]: readonly string[]): MatchRecord {
  const record = JSON.parse(first!) as MatchRecord;
  for (const patch of patches) jsonPatch.applyPatch(record, JSON.parse(patch) as Operation[]);
  return record;
}

export interface JournalOptions {
  readonly id: string;
  readonly store: RoomStore;
  readonly record: () => MatchRecord;
  /** Another process has the room now. */
  readonly onTaken: () => void;
  /** The store has begun to fail. The journal goes on trying. */
  readonly onError: (thrown: unknown) => void;
}

/** Holds back all that a room says until the room is stored, so that no player sees what a crash could undo. */
export class RoomJournal {
  private readonly options: JournalOptions;
  private held: (() => void)[] = [];
  /** What the store holds, if that is known. `commands` counts those of its fight. */
  private stored: { record: MatchRecord; commands: number; lines: number } | undefined;
  private isInDoubt = false;
  private writing: Promise<void> | undefined;
  private isClosed = false;

  constructor(options: JournalOptions) {
    this.options = options;
  }

  afterStoring(send: () => void): void {
    if (this.isClosed) return;
    this.held.push(send);
    // It waits for the change that is under way to be whole.
    this.writing ??= Promise.resolve().then(() => this.flush());
  }

  /** For when the store may have lost the room, or given it to another process. */
  rewrite(): void {
    this.isInDoubt = true;
    this.afterStoring(() => {});
  }

  /** What is held is never sent. Resolves when nothing is being written. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.writing;
  }

  private async flush(): Promise<void> {
    let isFailing = false;
    while (this.held.length > 0 && !this.isClosed) {
      const due = this.held.length;
      try {
        if (!(await this.write())) {
          this.isClosed = true;
          this.options.onTaken();
        } else for (const send of this.held.splice(0, due)) send();
        isFailing = false;
      } catch (thrown) {
        if (!isFailing) this.options.onError(thrown);
        isFailing = this.isInDoubt = true;
        await sleep(RETRY_MS);
      }
    }
    this.writing = undefined;
  }

  /** False if the room has been taken. */
  private async write(): Promise<boolean> {
    const { id, store } = this.options;
    const [record, last] = [this.options.record(), this.isInDoubt ? undefined : this.stored];
    const commands = record.fight?.commands;
    this.isInDoubt = false;
    this.stored = { record, commands: commands?.length ?? 0, lines: 1 };
    if (!last || last.lines >= MOST_LINES || last.record.fight?.commands !== commands)
      return store.replace(id, JSON.stringify(record));

    // Both records hold the very same list of commands, so it is not compared, however long it is.
    const patch = jsonPatch.compare(last.record, record);
    for (const value of commands?.slice(last.commands) ?? [])
      patch.push({ op: 'add', path: '/fight/commands/-', value });
    this.stored.lines = last.lines + Math.min(1, patch.length);
    if (patch.length === 0 || (await store.append(id, JSON.stringify(patch), last.lines))) return true;
    this.isInDoubt = true;
    return this.write();
  }
}
