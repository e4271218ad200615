import { signal } from '@preact/signals';
import type { Difficulty } from '../content/growth.ts';
import { Autosave, checkpointName } from '../game/autosave.ts';
import type { Run } from '../game/run.ts';
import { Unreadable, kindOf } from '../save/envelope.ts';
import { readReplay, writeReplay } from '../save/replay.ts';
import { readSave, writeSave } from '../save/save-file.ts';
import { OtherTab, Shelf, type Slot, type Store } from '../save/shelf.ts';
import { reasonOf } from '../tiled/problems.ts';
import type { Beginning } from './beginning.ts';

const QUICK = 'Quick save';
const LARGEST_FILE = 64 * 1024 * 1024;

const BROWSER_STORE: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key) ?? undefined,
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
};

function faultWords(thrown: unknown): string {
  if (thrown instanceof Unreadable) return thrown.message;
  if (thrown instanceof OtherTab)
    return 'Another tab is playing this game, so this one no longer autosaves. You can still save under a name.';
  if (!(thrown instanceof DOMException)) return `That did not work: ${reasonOf(thrown)}`;
  return thrown.name === 'QuotaExceededError'
    ? "Not saved: the browser's storage is full. Earlier saves are safe. Delete one, or export this game as a file."
    : 'The browser refuses storage for this page, so games cannot be kept here. Export this one as a file.';
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadReplay(run: Run): void {
  download('long-odds.replay.json', writeReplay(run.replay()));
}

/** Saving and loading in the browser, with a message for whatever goes wrong. */
export class Saves {
  /** What last happened. A fault stays until it is dismissed. */
  readonly message = signal<
    { readonly text: string; readonly fault: boolean; readonly time: number } | undefined
  >(undefined);
  /** Changes when the slots have. */
  readonly version = signal(0);
  private readonly shelf = new Shelf(BROWSER_STORE);
  private readonly player: { play(name: string, beginning: Beginning): Promise<void> };
  private following:
    | { readonly run: Run; readonly autosave: Autosave; stopped: boolean; warned: boolean }
    | undefined;

  constructor(player: Saves['player']) {
    this.player = player;
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('storage', () => this.version.value++);
  }

  /** The game that is autosaved from now on, and the slot that it came from. */
  follow(run: Run | undefined, slot?: Slot): void {
    this.following = run && { run, autosave: new Autosave(run, this.shelf), stopped: false, warned: false };
    this.shelf.begin(slot);
  }

  update(): void {
    this.automatically((autosave) => autosave.update(Date.now()));
  }

  flush(): void {
    this.automatically((autosave) => autosave.flush(Date.now()));
  }

  /** Empty when storage is refused. */
  slots(): Slot[] {
    try {
      return this.shelf.list();
    } catch {
      return [];
    }
  }

  /** The game being played as a save's text, unless it is over. */
  current(): string | undefined {
    const run = this.following?.run;
    const over =
      run?.adventure.ending !== undefined ||
      run?.adventure.state.phase === 'lost' ||
      run?.adventure.state.phase === 'won';
    return run && !over ? writeSave(run.save(Date.now())) : undefined;
  }

  save(name = QUICK): void {
    const text = this.current();
    if (text === undefined) return;
    this.attempt(() => {
      this.shelf.put(name, text);
      this.say(`Saved as "${name}".`);
    });
  }

  load(name = QUICK): void {
    this.attempt(() => {
      this.flush();
      const slot = this.shelf.slot(name);
      if (!slot) throw new Unreadable(`There is no "${name}" yet.`);
      if ('fault' in slot) throw new Unreadable(slot.fault);
      this.message.value = undefined;
      void this.player.play(slot.save.map, { save: slot.save, slot });
    });
  }

  /** The way on after a defeat: back to the last calm moment before the fight, if there was one. */
  retry(): ((difficulty?: Difficulty) => void) | undefined {
    const { run, autosave } = this.following ?? {};
    const checkpoint = autosave?.checkpoint;
    if (!run) return undefined;
    // A game that was loaded in mid-fight has its checkpoint only on the shelf.
    const shelved = checkpoint
      ? undefined
      : this.slots().find(({ name }) => name === checkpointName(run.map));
    const save = checkpoint
      ? run.save(Date.now(), checkpoint)
      : shelved && 'save' in shelved && shelved.save.fight === run.adventure.state.tick && shelved.save;
    if (!save) return undefined;
    return (difficulty = run.adventure.difficulty) =>
      void this.player.play(run.map, { save: { ...save, adventure: { ...save.adventure, difficulty } } });
  }

  remove(name: string): void {
    this.attempt(() => this.shelf.remove(name));
  }

  /** Plays a save, or shows a replay. No slot is touched. */
  async open(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE) throw new Unreadable('This file is too large to be a Long Odds save.');
      const text = await file.text();
      const replay = kindOf(text) === 'replay' ? readReplay(text) : undefined;
      const save = replay ? undefined : readSave(text);
      this.message.value = undefined;
      await this.player.play((replay ?? save!).map, { replay, save });
    } catch (thrown) {
      this.say(faultWords(thrown), true);
    }
  }

  private say(text: string, fault = false): void {
    this.message.value = { text, fault, time: performance.now() };
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.say(faultWords(thrown), true);
    }
    this.version.value++;
  }

  /** Full storage is tried again, since room may be made, but told of only once. */
  private automatically(work: (autosave: Autosave) => void): void {
    const { following } = this;
    if (!following || following.stopped) return;
    try {
      work(following.autosave);
    } catch (thrown) {
      following.stopped = thrown instanceof OtherTab;
      if (!following.warned || following.stopped) this.say(faultWords(thrown), true);
      following.warned = true;
    }
  }
}
