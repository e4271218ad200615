import { signal } from '@preact/signals';
import type { Difficulty } from '../../content/growth.ts';
import type { Game } from '../../game/game.ts';
import { Unreadable, kindOf } from '../../save/envelope.ts';
import { readPlaythrough, writePlaythrough } from '../../save/playthrough-file.ts';
import { readReplay } from '../../save/replay.ts';
import { readAnySave, writeSave } from '../../save/save-file.ts';
import { type Playthrough, type Slot, faultOf, summaryOf } from '../../save/slots.ts';
import type { JobsRequest } from '../screen.ts';
import type { StartOptions } from '../start-options.ts';
import { newId } from '../new-id.ts';
import { faultWords, slotName } from '../../text/saves.ts';
import { download } from './download.ts';
import { SaveLibrary } from './library.ts';
import { Saver } from './saver.ts';
import type { SaveTarget, SlotWriter } from './slot-writer.ts';
import { SAVE_MESSAGE_TEXT } from '../../text/saves-menu.ts';

/** Bytes. A playthrough may hold the largest zip that can be dropped. */
const LARGEST_FILE = 400 * 1024 * 1024;

/** What saving and loading need of the app. */
interface Host {
  /** `files` is the id of a designer's files, for a game that is played on them. */
  play(map: string, options: StartOptions, files?: string): Promise<void>;
  restart(options: StartOptions): void;
  visitJobs(request: JobsRequest): Promise<void>;
  showSaves(): void;
}

/** What the player can do with saves, with a message for whatever goes wrong. */
export class Saves {
  /** What last happened. A fault stays until it is dismissed. */
  readonly message = signal<
    { readonly text: string; readonly fault: boolean; readonly time: number } | undefined
  >(undefined);
  readonly library: SaveLibrary;
  /** Undefined when no game is being saved, as in a replay or after an internal error. */
  saver: Saver | undefined;
  /** The season that is on the screen, between jobs. */
  season: SlotWriter | undefined;
  private readonly host: Host;
  /** What the player asks for is done in order, so that F9 finds the F6 just before it. */
  private queue: Promise<void> = Promise.resolve();
  private warned = false;

  constructor(host: Host, exportId?: string) {
    this.library = new SaveLibrary(exportId);
    this.host = host;
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
  }

  follow(game: Game | undefined, target: SaveTarget = {}): void {
    this.saver = game && new Saver(this.library, game, target);
    this.warned = false;
  }

  update(): void {
    this.watch(this.saver?.update());
  }

  flush(): void {
    this.watch(this.saver?.flush());
  }

  get writer(): SlotWriter | undefined {
    return this.season ?? this.saver;
  }

  /** False once the game is over. */
  get canSave(): boolean {
    return this.writer?.isOver === false;
  }

  /** Without a name, it is the quick save. */
  save(name?: string): void {
    if (!this.canSave) return this.say(this.writer ? SAVE_MESSAGE_TEXT.gameOver : SAVE_MESSAGE_TEXT.inReplay);
    const saving = this.writer!.save(name);
    // It may fail before the queue gets to it, which must not count as an unhandled rejection.
    saving.catch(() => undefined);
    this.attempt(() =>
      saving.then(() => this.say(SAVE_MESSAGE_TEXT.saved(slotName({ kind: 'quick', name })))),
    );
  }

  quickLoad(): void {
    this.attempt(async () => {
      const own = (await this.library.refresh()).find(({ id }) => id === this.writer?.playthrough);
      const quick = own?.slots.filter(({ kind }) => kind === 'quick') ?? [];
      if (quick.length === 0) return this.say(SAVE_MESSAGE_TEXT.noQuickSave);
      await this.play(quick.find((slot) => !faultOf(slot)) ?? quick[0]!);
    });
  }

  load(slot: Slot, from?: 'checkpoint'): void {
    this.attempt(() => this.play(slot, from));
  }

  /** Restarts from before the lost fight. */
  retry(difficulty: Difficulty): void {
    const { game } = this.saver!;
    const origin = { ...game.fallback, difficulty };
    this.host.restart({ from: 'seed' in origin ? origin : { ...game.save(Date.now()), game: origin } });
  }

  remove(slots: readonly Slot[]): void {
    this.attempt(() => this.library.remove(slots));
  }

  rename({ id }: Playthrough, name: string): void {
    this.attempt(() => this.library.rename(id, name));
  }

  exportGame(): void {
    download('long-odds.save.json', writeSave(this.writer!.snapshot()));
  }

  exportPlaythrough(playthrough: Playthrough, name: string): void {
    this.attempt(async () => {
      const id = playthrough.slots.find(({ files }) => files !== undefined)?.files;
      const stored = id === undefined ? undefined : await this.library.files(id);
      download(`${name}.playthrough.json`, writePlaythrough(playthrough, stored));
    });
  }

  /** Shows a replay, keeps and plays a save, or keeps and lists a playthrough. */
  open(file: File): void {
    this.attempt(async () => {
      if (file.size > LARGEST_FILE) throw new Unreadable(SAVE_MESSAGE_TEXT.tooLarge);
      const text = await file.text();
      const kind = kindOf(text);
      this.message.value = undefined;
      if (kind === 'playthrough') return this.importPlaythrough(text);
      if (kind !== 'replay') return this.importSave(file.name, text);
      const replay = readReplay(text);
      return this.host.play(replay.map, { replay });
    });
  }

  private async importSave(fileName: string, text: string): Promise<void> {
    const summary = summaryOf(readAnySave(text));
    const kept = (await this.library.refresh())
      .flatMap(({ slots }) => slots)
      .find((slot) => slot.text === text);
    const name = fileName.replace(/(\.save)?\.json$/i, '');
    const slot = kept ?? { ...summary, id: newId(), playthrough: newId(), kind: 'named', name, text };
    await Promise.all([kept ?? this.library.replace(slot), this.play(slot)]);
  }

  private async importPlaythrough(text: string): Promise<void> {
    const { id, name, slots, stored } = readPlaythrough(text, newId());
    await this.library.add(slots, stored);
    await (name === undefined ? this.library.refresh() : this.library.rename(id, name));
    this.host.showSaves();
    this.say(SAVE_MESSAGE_TEXT.playthroughAdded);
  }

  private play(slot: Slot, from?: 'checkpoint'): Promise<void> {
    const save = readAnySave(slot.text);
    const autosave = slot.kind === 'auto' && !from ? slot.id : undefined;
    this.message.value = undefined;
    const target = { playthrough: slot.playthrough, autosave, picture: slot.picture };
    if (!('game' in save)) return this.host.visitJobs({ name: 'saved', save, target });
    const options = { ...target, from: from ? { ...save, game: save.checkpoint! } : save };
    return this.host.play(save.map, options, slot.files);
  }

  private say(text: string, fault = false): void {
    this.message.value = { text, fault, time: performance.now() };
  }

  private attempt(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch((thrown: unknown) => this.say(faultWords(thrown), true));
  }

  /** Reports a failed autosave once, and again only after one has succeeded. */
  watch(writing: Promise<void> | undefined): void {
    writing?.then(
      () => (this.warned = false),
      (thrown: unknown) => {
        if (!this.warned) this.say(faultWords(thrown), true);
        this.warned = true;
      },
    );
  }
}
