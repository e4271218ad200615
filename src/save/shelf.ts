// Saves in named slots. Nothing here ever replaces a good save unless the player asked for just that.
import { digestOf } from './digest.ts';
import { Unreadable } from './envelope.ts';
import { type Save, readSave } from './save-file.ts';

/** Where texts are kept. Any call may throw, and a `set` that throws has changed nothing. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export type Slot = { readonly name: string; readonly text: string } & (
  | { readonly save: Save }
  | { readonly fault: string }
);

const PREFIX = 'long-odds.save.';
const EARLIER_KEPT = 3;

/** Thrown by `autosave` once another tab has written to the same slot. */
export class OtherTab extends Error {}

export function slotOf(name: string, text: string): Slot {
  try {
    return { name, text, save: readSave(text) };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { name, text, fault: thrown.message };
    throw thrown;
  }
}

export class Shelf {
  private readonly store: Store;
  /** The autosave that the game being played came from, or last wrote. */
  private own: { readonly name: string; readonly text: string } | undefined;

  constructor(store: Store) {
    this.store = store;
  }

  /** Newest first, and those that cannot be read last. */
  list(): Slot[] {
    const time = (slot: Slot): number => ('save' in slot ? slot.save.time : 0);
    const names = this.store
      .keys()
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return names.flatMap((name) => this.slot(name) ?? []).sort((a, b) => time(b) - time(a));
  }

  slot(name: string): Slot | undefined {
    const text = this.store.get(PREFIX + name);
    return text === undefined ? undefined : slotOf(name, text);
  }

  put(name: string, text: string): void {
    this.store.set(PREFIX + name, text);
  }

  remove(name: string): void {
    this.store.remove(PREFIX + name);
  }

  /** A game has been started or loaded: `from` that slot, if any. */
  begin(from?: Pick<Slot, 'name' | 'text'>): void {
    this.own = from;
  }

  /** Each game's first autosave moves another game's out of the way. */
  autosave(name: string, text: string): void {
    const found = this.store.get(PREFIX + name);
    if (found !== undefined && this.own?.name !== name) this.setAside(slotOf(name, found));
    else if (found !== undefined && found !== this.own?.text) throw new OtherTab();
    this.put(name, text);
    this.own = { name, text };
  }

  private setAside(slot: Slot): void {
    const stem = `${slot.name}, ${'save' in slot ? 'earlier' : 'unreadable'} `;
    this.put(stem + digestOf(slot.text).slice(0, 4), slot.text);
    const earlier = this.list().filter((other) => 'save' in other && other.name.startsWith(stem));
    for (const { name } of earlier.slice(EARLIER_KEPT)) this.remove(name);
  }
}
