import { signal } from '@preact/signals';
import { SaveDatabase } from '../../save/database.ts';
import { Unreadable } from '../../save/envelope.ts';
import { oldBestSeasons } from '../../save/format/best-seasons.ts';
import { bringOver, oldSlots } from '../../save/format/local-storage.ts';
import { joinedLedger, type Ledger } from '../../save/ledger.ts';
import {
  type Playthrough,
  type Slot,
  type SlotCheck,
  type SlotSummary,
  checkSave,
  lastUsed,
  latestFirst,
  playthroughsOf,
} from '../../save/slots.ts';
import type { StoredFiles } from '../../save/stores.ts';
import { SAVE_MESSAGE_TEXT } from '../../text/saves-menu.ts';
import { joinTabs } from '../other-tabs.ts';
import { Connection } from './connection.ts';

/** The saves and the ledger that this browser holds, as all its tabs leave them. Its calls throw what storage does. */
export class SaveLibrary {
  /** Undefined until they have been listed. */
  readonly playthroughs = signal<readonly Playthrough[] | undefined>(undefined);
  /** With whatever this tab has added, even if storage refused that. */
  readonly ledger = signal<Ledger>([]);
  /** What storage threw when they were last listed, if that failed. */
  readonly fault = signal<unknown>(undefined);
  readonly database: SaveDatabase;
  /** Called just before a later version takes the database. */
  onYield: () => void = () => {};
  private readonly tellTabs: () => void;
  private readonly exportId: string | undefined;
  private readonly checks = new Map<string, SlotCheck>();
  /** Files that need not be written again, until something is deleted. */
  private written = new WeakSet<StoredFiles>();
  private askedToPersist = false;
  private lastUse = 0;

  /** An exported adventure gives its id, and has a database of its own. */
  constructor(exportId?: string) {
    const name = exportId === undefined ? 'long-odds' : `long-odds-export-${exportId}`;
    const listAgain = (): void => {
      this.written = new WeakSet();
      void this.refresh();
    };
    const onOpen = (): void => (this.fault.peek() ? listAgain() : void (this.written = new WeakSet()));
    const connection = new Connection(name, { onOpen, onYield: () => this.onYield() });
    this.database = new SaveDatabase((work) => connection.use(work));
    this.exportId = exportId;
    this.tellTabs = joinTabs(`${name}-saves`, listAgain);
    void this.refresh();
  }

  /** Storage that is refused lists as empty. */
  async refresh(): Promise<readonly Playthrough[]> {
    const { database } = this;
    // With no room for the copies, the old saves stay where they are, and are listed from there.
    if (this.oldSlots().size > 0) await bringOver(localStorage, database).catch(() => undefined);
    let fault: unknown;
    const [kept, labels] = await database.list().catch((thrown: unknown) => {
      fault = thrown;
      return [[], []];
    });
    const slots = new Map([...this.oldSlots().values(), ...kept].map((slot) => [slot.id, slot]));
    const playthroughs = playthroughsOf([...slots.values()], labels);
    const numbered = new Set(labels.flatMap(({ id, number }) => (number ? id : [])));
    const fresh = playthroughs.flatMap(({ id, number }) => (numbered.has(id) ? [] : { id, number }));
    if (fresh.length > 0) await database.label(fresh).catch(() => undefined);
    await this.readLedger().catch(() => undefined);
    this.fault.value = fault;
    if (playthroughs[0]) this.lastUse = Math.max(this.lastUse, lastUsed(playthroughs[0].slots[0]!));
    return (this.playthroughs.value = playthroughs);
  }

  /** A slot's `used`. A save from a device whose clock is fast must not stay ahead of all that is played after it. */
  now(): number {
    return (this.lastUse = Math.max(Date.now(), this.lastUse + 1));
  }

  async text({ id }: SlotSummary): Promise<string> {
    const text =
      [...this.oldSlots().values()].find((old) => old.id === id)?.text ?? (await this.database.text(id));
    if (text === undefined) throw new Unreadable(SAVE_MESSAGE_TEXT.gone);
    return text;
  }

  /** Each save is read for this once at most. */
  async check(slot: SlotSummary): Promise<SlotCheck> {
    if (!this.checks.has(slot.id)) this.checks.set(slot.id, checkSave(await this.text(slot)));
    return this.checks.get(slot.id)!;
  }

  /** Of these, the one used last that opens. */
  async firstReadable(slots: readonly SlotSummary[]): Promise<SlotSummary | undefined> {
    for (const slot of slots.toSorted(latestFirst)) {
      const check = await this.check(slot).catch(() => undefined);
      if (check && !check.fault) return slot;
    }
    return undefined;
  }

  /** What Continue offers of those last listed: the save used last that opens, of a game that is not finished. */
  toContinue(isWanted: (slot: SlotSummary) => boolean = () => true): Promise<SlotSummary | undefined> {
    const open = (this.playthroughs.peek() ?? []).flatMap(({ slots }) => (slots[0]!.finished ? [] : slots));
    return this.firstReadable(open.filter((slot) => !slot.finished && isWanted(slot)));
  }

  async add(slots: readonly Slot[], files?: StoredFiles, replaced?: readonly string[]): Promise<void> {
    await this.database.add(slots, files && !this.written.has(files) ? files : undefined, replaced);
    if (files) this.written.add(files);
    this.askToPersist();
  }

  async record(entries: Ledger): Promise<void> {
    if (entries.length === 0) return;
    this.ledger.value = joinedLedger(this.ledger.peek(), entries);
    await this.database.addToLedger(entries);
    this.askToPersist();
    this.tellTabs();
    await this.readLedger();
  }

  /** Takes the place of the playthrough's slots of the same kind and name, but never of one that cannot be read. */
  async replace(slot: Slot, files?: StoredFiles): Promise<void> {
    const replaced: string[] = [];
    for (const old of await this.database.slotsOf(slot.playthrough))
      if (old.kind === slot.kind && old.name === slot.name && !(await this.check(old)).fault)
        replaced.push(old.id);
    await this.add([slot], files, replaced);
    await this.refresh();
  }

  async rename(id: string, name: string): Promise<void> {
    await this.database.label([{ id, name }]);
    await this.changed();
  }

  async remove(slots: readonly SlotSummary[]): Promise<void> {
    for (const [key, old] of this.oldSlots())
      if (slots.some(({ id }) => id === old.id)) localStorage.removeItem(key);
    await this.database.remove(slots);
    this.written = new WeakSet();
    await this.changed();
  }

  /** Only the main game has saves in localStorage, from its first release. None where that is refused. */
  private oldSlots(): ReadonlyMap<string, Slot> {
    try {
      return this.exportId === undefined ? oldSlots(localStorage) : new Map();
    } catch {
      return new Map();
    }
  }

  /** What storage lacks, such as the best scores of format 2, is written to it. */
  private async readLedger(): Promise<void> {
    this.ledger.value = joinedLedger(this.ledger.peek(), this.oldScores());
    const stored = await this.database.ledger();
    const all = (this.ledger.value = joinedLedger(stored, this.ledger.peek()));
    const unwritten = all.filter((entry) => !stored.includes(entry));
    if (unwritten.length > 0) await this.database.addToLedger(unwritten);
  }

  private oldScores(): Ledger {
    try {
      return oldBestSeasons(localStorage, this.exportId);
    } catch {
      return [];
    }
  }

  /** Otherwise a browser that is short of room may clear everything unasked. */
  private askToPersist(): void {
    if (!this.askedToPersist) void navigator.storage?.persist?.().catch(() => undefined);
    this.askedToPersist = true;
  }

  private async changed(): Promise<void> {
    this.tellTabs();
    await this.refresh();
  }
}
