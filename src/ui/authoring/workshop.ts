import { signal } from '@preact/signals';
import { exposureOf } from '../../display/exposure.ts';
import { carriedOn, repeatEnding } from '../../game/carry-on.ts';
import { FirstVisits, jumpedTo } from '../../game/revisit.ts';
import type { Controls } from '../../input/controls.ts';
import { CARRY_ON_TEXT } from '../../text/saves-menu.ts';
import type { GameLoader } from '../game-loader.ts';
import type { OpenGame } from '../open-game.ts';
import type { CarryOnOffer } from '../saves/carry-on.tsx';
import type { Saves } from '../saves/saves.ts';
import { storedSource } from '../saves/stored-source.ts';
import type { Screens } from '../screens.ts';
import { type MapSource, fileNameOf, siteSource } from '../site-maps.ts';
import type { StartOptions } from '../start-options.ts';
import { type DropTarget, Drops } from './drops.ts';
import { isSameServed, listenToServer, servedPath, servedSource } from './live.ts';

/** A designer's maps: served, dropped, or saved again while they are being played. */
export class Workshop implements DropTarget {
  /** Whether a server tells the page of saves. */
  readonly isLive = servedPath() !== undefined;
  readonly isServerStopped = signal(false);
  /** The map that was served or last dropped. */
  readonly own = signal<MapSource | undefined>(undefined);
  readonly drops: Drops = new Drops(this);
  private readonly screens: Screens;
  private readonly loader: GameLoader;
  private readonly saves: Saves;
  private readonly onOffer: (offer: CarryOnOffer) => void;
  private readonly edited = signal<MapSource | undefined>(undefined);
  private visits = new FirstVisits();

  constructor(screens: Screens, loader: GameLoader, saves: Saves, onOffer: (offer: CarryOnOffer) => void) {
    [this.screens, this.loader, this.saves, this.onOffer] = [screens, loader, saves, onOffer];
  }

  /** `opensServed`: the address names no map, so the served one opens. */
  start(opensServed: boolean): void {
    const path = servedPath();
    if (this.isLive)
      listenToServer({ onSave: (paths) => this.saved(paths), onStatus: (is) => this.serverIs(is) });
    if (path) this.own.value = servedSource(path);
    if (!path || !opensServed) return;
    this.screens.show({ name: 'loading', share: 0 });
    void this.play(this.own.peek()!);
  }

  /** The map that a save names: one that is open, one stored with the save under the id `files`, or the site's. */
  async sourceFor(name: string, files?: string): Promise<MapSource> {
    const known = [this.loader.source, this.own.peek()].find((source) =>
      files === undefined ? source?.name === name : source?.id === files,
    );
    const stored = known || files === undefined ? undefined : await this.saves.library.database.files(files);
    return known ?? (stored ? storedSource(stored) : siteSource(name));
  }

  /** Whether whoever plays this map is its designer, from whom nothing need be hidden. */
  isAuthored(source: MapSource | undefined): boolean {
    return (
      source !== undefined && !source.shared && (source === this.own.value || source === this.edited.value)
    );
  }

  /**
   * Offers to carry on a game that came from these files, or from dropped ones with a first map of the same name.
   * A zip's adventure gets a title screen.
   */
  async play(source: MapSource): Promise<void> {
    const hasLastingId = source.files.forget !== undefined || source.shared?.isExport;
    const begin = (open: () => void): void => {
      this.own.value = source;
      open();
    };
    const startAgain = (options?: StartOptions): void => begin(() => void this.loader.open(source, options));
    this.saves.flush();
    await this.saves.library.refresh();
    const slot = await this.saves.library.toContinue(({ files, map }) =>
      hasLastingId ? files === source.id : files !== undefined && fileNameOf(map) === fileNameOf(source.name),
    );
    const carryOn = (): void => begin(() => this.saves.load(slot!, { files: source.id }));
    const title = source.shared && (await (await import('./shared-title.ts')).sharedTitleOf(source));
    if (title)
      return begin(() =>
        this.screens.show({ name: 'title', shared: { ...title, slot, carryOn, startAgain } }),
      );
    if (!slot) return startAgain();
    if (this.screens.current.peek().name === 'loading') this.screens.show({ name: 'title' });
    const words = slot.files === source.id ? CARRY_ON_TEXT.underWay : CARRY_ON_TEXT.sameName;
    this.onOffer({ about: words(fileNameOf(source.path)), slot, carryOn, startAgain: () => startAgain() });
  }

  supply(source: MapSource): void {
    this.own.value = source;
    this.reload(source);
  }

  openSave(file: File): void {
    this.saves.open(file);
  }

  lastDropped(): ReturnType<DropTarget['lastDropped']> {
    const source = [this.loader.source, this.own.peek()].find((one) => one?.id && !one.files.forget);
    return source && { source, isShowing: source === this.showing };
  }

  /** A game has been started or loaded. */
  began(): void {
    this.visits = new FirstVisits();
  }

  /** The party has come on to a map. */
  arrived({ game, source }: OpenGame, controls: Controls): void {
    if (this.isAuthored(source)) exposureOf(controls).trueState = () => game.adventure.state;
    this.visits.note(game);
  }

  arriveAfresh(): void {
    const { source, game } = this.loader.opened!;
    if (game.adventure.place === game.scenario.first) return this.loader.restart();
    void this.loader.reload(source, (scenario, running) => this.visits.again(scenario, running));
  }

  jumpTo(place: string): void {
    const { source, game } = this.loader.opened!;
    this.visits.noteLeaving(game, game.adventure, place);
    void this.loader.reload(source, (scenario, running) => jumpedTo(scenario, running.save(0), place));
  }

  /** The map whose game, loading screen or errors are on the screen. */
  private get showing(): MapSource | undefined {
    const { screens, loader } = this;
    return ['battle', 'loading', 'trouble'].includes(screens.current.peek().name) ? loader.source : undefined;
  }

  private reload(source: MapSource): void {
    if (!this.loader.opened?.replayer)
      void this.loader.reload(source, carriedOn, { keepView: true, catchUp: repeatEnding });
  }

  /** Without `paths`, any file may have changed. */
  private saved(paths?: readonly string[]): void {
    const { source } = this.loader;
    if (source !== this.own.peek()) this.own.peek()?.files.forget?.(paths);
    if (!source?.files.forget?.(paths) || source !== this.showing) return;
    if (paths) this.edited.value = source;
    this.reload(source);
  }

  private serverIs(running: boolean): void {
    if (running && this.isServerStopped.peek())
      isSameServed().then(
        (same) => (same ? this.saved() : location.reload()),
        () => this.serverIs(false),
      );
    this.isServerStopped.value = !running;
  }
}
