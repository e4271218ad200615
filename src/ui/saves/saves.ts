import type { Difficulty } from '../../content/growth.ts';
import type { Game } from '../../game/game.ts';
import { kindOf, Unreadable } from '../../save/envelope.ts';
import type { SeasonSave } from '../../save/format/season.ts';
import { isOnMissingMap } from '../../save/missing.ts';
import { type Origin, readReplay } from '../../save/replay.ts';
import { readAnySave, scoredIn, writeSave, type AnySave } from '../../save/save-file.ts';
import type { Playthrough, SlotSummary } from '../../save/slots.ts';
import { SAVE_MESSAGE_TEXT } from '../../text/saves-menu.ts';
import { slotName } from '../../text/saves.ts';
import type { StartOptions } from '../start-options.ts';
import { download } from './download.ts';
import { SaveLibrary } from './library.ts';
import { SaveMessages } from './messages.ts';
import { Saver } from './saver.ts';
import { isEarlier } from './progress.ts';
import type { SaveTarget, SlotWriter } from './slot-writer.ts';
import { exportBackup, exportPlaythrough, importBackup, importPlaythrough, slotForFile } from './transfer.ts';

/** Bytes. A playthrough may hold the largest zip that can be dropped. */
const LARGEST_FILE = 400 * 1024 * 1024;

/** Where what has been loaded goes. */
interface Host {
  /** `files` is the id of a designer's files, for a game that is played on them. */
  play(map: string, options: StartOptions, files?: string): Promise<void>;
  restart(options: StartOptions): void;
  openSeason(save: SeasonSave, target: SaveTarget): Promise<void>;
  showSaves(): void;
}

interface LoadOptions {
  /** From before the save's last fight. */
  readonly checkpoint?: boolean;
  /** The id of a designer's files to play it on, in the place of its own. */
  readonly files?: string;
}

/** What the player can do with saves, with a message for whatever goes wrong. */
export class Saves {
  readonly messages = new SaveMessages();
  readonly library: SaveLibrary;
  /** Undefined when no game is being saved, as in a replay or after an internal error. */
  saver: Saver | undefined;
  /** The season that is on the screen, between jobs. */
  season: SlotWriter | undefined;
  private readonly host: Host;
  /** What the player asks for is done in order, so that F9 finds the F6 just before it. */
  private queue: Promise<void> = Promise.resolve();

  constructor(host: Host, exportId?: string) {
    this.library = new SaveLibrary(exportId);
    this.host = host;
    this.library.onYield = () => this.flush();
    this.library.fault.subscribe((fault) => this.messages.reportListing(fault));
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
  }

  follow(game: Game | undefined, target: SaveTarget = {}): void {
    this.saver = game && new Saver(this.library, game, target, this.saver);
    this.messages.warned = false;
    const place = game && 'here' in game.origin ? game.origin.here.name : undefined;
    if (place && isOnMissingMap(game!.adventure, place))
      this.messages.say(SAVE_MESSAGE_TEXT.mapMissing(place), true);
  }

  update(): void {
    this.messages.watch(this.saver?.update());
  }

  flush(): void {
    this.messages.watch(this.saver?.flush());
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
    if (!this.canSave)
      return this.messages.say(this.writer ? SAVE_MESSAGE_TEXT.gameOver : SAVE_MESSAGE_TEXT.inReplay);
    const saving = this.writer!.save(name);
    // It may fail before the queue gets to it, which must not count as an unhandled rejection.
    saving.catch(() => undefined);
    this.attempt(() =>
      saving.then(() => this.messages.say(SAVE_MESSAGE_TEXT.saved(slotName({ kind: 'quick', name })))),
    );
  }

  quickLoad(): void {
    this.flush();
    this.attempt(async () => {
      const own = (await this.library.refresh()).find(({ id }) => id === this.writer?.playthrough);
      const quick = own?.slots.filter(({ kind }) => kind === 'quick') ?? [];
      if (quick.length === 0) return this.messages.say(SAVE_MESSAGE_TEXT.noQuickSave);
      const slot = (await this.library.firstReadable(quick)) ?? quick[0]!;
      await this.play(slot, await this.library.text(slot));
    });
  }

  load(slot: SlotSummary, options?: LoadOptions): void {
    this.attempt(async () => this.play(slot, await this.library.text(slot), options));
  }

  /** Restarts from before the lost fight. */
  retry(difficulty: Difficulty): void {
    this.playOnFrom({ ...this.saver!.game.fallback, difficulty });
  }

  /** From an earlier moment of the game that is being played. */
  playOnFrom(origin: Origin): void {
    const save = { ...this.saver!.game.save(Date.now()), plan: undefined };
    this.host.restart({ from: 'seed' in origin ? origin : { ...save, game: origin } });
  }

  remove(slots: readonly SlotSummary[]): void {
    this.attempt(() => this.library.remove(slots));
  }

  rename({ id }: Playthrough, name: string): void {
    this.attempt(() => this.library.rename(id, name));
  }

  exportGame(): void {
    download('long-odds.save.json', writeSave(this.writer!.snapshot()));
  }

  exportSlot(slot: SlotSummary): void {
    this.attempt(async () => download(`${slotName(slot)}.save.json`, await this.library.text(slot)));
  }

  exportPlaythrough(playthrough: Playthrough, name: string): void {
    this.attempt(async () =>
      download(`${name}.playthrough.json`, await exportPlaythrough(this.library, playthrough)),
    );
  }

  exportEverything(): void {
    this.flush();
    this.attempt(async () => download('long-odds.backup.json', await exportBackup(this.library)));
  }

  /** Shows a replay, keeps and plays a save, or keeps and lists a playthrough or a backup. */
  open(file: File): void {
    this.attempt(async () => {
      if (file.size > LARGEST_FILE) throw new Unreadable(SAVE_MESSAGE_TEXT.tooLarge);
      const text = await file.text();
      const kind = kindOf(text);
      this.messages.clear();
      if (kind === 'playthrough' || kind === 'backup') return this.importAndList(kind, text);
      if (kind !== 'replay') return this.importSave(file.name, text);
      const replay = readReplay(text);
      return this.host.play(replay.map, { replay });
    });
  }

  private async importSave(fileName: string, text: string): Promise<void> {
    const { slot, isKept } = await slotForFile(this.library, fileName, text);
    await Promise.all([isKept || this.library.add([slot]), this.play(slot, text)]);
  }

  private async importAndList(kind: 'playthrough' | 'backup', text: string): Promise<void> {
    await (kind === 'backup' ? importBackup : importPlaythrough)(this.library, text);
    this.host.showSaves();
    this.messages.say(SAVE_MESSAGE_TEXT.added[kind]);
  }

  private play(slot: SlotSummary, text: string, { checkpoint, files }: LoadOptions = {}): Promise<void> {
    const [kept, { id, playthrough, kind }] = [readAnySave(text), slot];
    const scored = scoredIn(kept);
    const isRewound = scored !== undefined && !kept.season?.ending && isEarlier(scored);
    const rewound = { [kept.season ? 'season' : 'ticket']: { ...scored, rewound: true } };
    const save: AnySave = isRewound ? { ...kept, ...rewound } : kept;
    const isAsSaved = !checkpoint && (files ?? slot.files) === slot.files;
    const target = {
      playthrough,
      ...(isAsSaved && { loaded: id, autosave: kind === 'auto' ? id : undefined }),
    };
    this.messages.clear();
    if (isRewound) this.messages.say(SAVE_MESSAGE_TEXT.rewound, true);
    if (!('game' in save)) return this.host.openSeason(save, target);
    const from = checkpoint ? { ...save, game: save.checkpoint! } : save;
    // The files of the game in play may have been mended since this save of it was made.
    const inPlay = this.saver?.playthrough === playthrough ? this.saver.files?.id : undefined;
    return this.host.play(save.map, { ...target, from }, files ?? inPlay ?? slot.files);
  }

  private attempt(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch((thrown: unknown) => this.messages.report(thrown));
  }
}
