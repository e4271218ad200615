import { signal } from '@preact/signals';
import type { Scenario } from '../adventure/scenario.ts';
import type { MapArt } from '../display/display.ts';
import { Game } from '../game/game.ts';
import { Replayer } from '../game/replayer.ts';
import { setUpScenario } from '../save/setup.ts';
import type { Controls } from '../input/controls.ts';
import { type LoadedScenario, loadScenario } from '../level/load-scenario.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import type { Save } from '../save/format/game.ts';
import { changesSince } from '../save/made-with.ts';
import type { Clip, Origin } from '../save/replay.ts';
import { CANNOT_OPEN } from '../text/title.ts';
import type { Problem } from '../tiled/problems.ts';
import { type LoadFailure, failureOf, failureThrown } from './load-failure.ts';
import type { GameCanvas } from './game-canvas.ts';
import { type EntryOptions, type OpenGame, battleFor, gameFor } from './open-game.ts';
import type { Saves } from './saves/saves.ts';
import { copyOf } from './saves/stored-source.ts';
import type { Screens } from './screens.ts';
import type { MapSource } from './site-maps.ts';
import type { StartOptions } from './start-options.ts';

/** Where the running game is to go on from, in the scenario as it has just been read. */
export type Resume = (scenario: Scenario, running: Game) => Save | Origin;

interface ReloadOptions extends EntryOptions {
  /** Plays the new game on, before it is shown. */
  readonly catchUp?: (game: Game, running: Game) => void;
}

interface LoadListener {
  /** Another game has been asked for. */
  onOpen(): void;
  /** It has been started or loaded. */
  onBegin(): void;
  /** A map is about to be shown. */
  onArrive(opened: OpenGame, controls: Controls): void;
}

type Autosaving = Pick<Saves, 'saver' | 'flush' | 'follow'>;

/** Loads maps and their art, and puts games on the screen. A load that is overtaken is dropped. */
export class GameLoader {
  /** The map that was last asked for, whether or not it could be played. */
  source: MapSource | undefined;
  opened: OpenGame | undefined;
  /** Those of the game on the screen. */
  readonly warnings = signal<readonly Problem[]>([]);
  /** Why the latest files could not replace those of the game on the screen. */
  readonly failure = signal<LoadFailure | undefined>(undefined);
  private readonly screens: Screens;
  private readonly canvas: GameCanvas;
  private readonly saves: Autosaving;
  private readonly query: URLSearchParams;
  private readonly listener: LoadListener;
  private options: StartOptions = {};
  private loading: AbortController | undefined;

  constructor(
    screens: Screens,
    canvas: GameCanvas,
    saves: Autosaving,
    query: URLSearchParams,
    listener: LoadListener,
  ) {
    [this.screens, this.canvas, this.saves, this.query, this.listener] = [
      screens,
      canvas,
      saves,
      query,
      listener,
    ];
  }

  get isLoading(): boolean {
    return this.loading !== undefined;
  }

  cancel(): void {
    this.loading?.abort();
    this.loading = undefined;
  }

  open(coming: MapSource | Promise<MapSource>, options: StartOptions = {}): Promise<void> {
    const { replay, anyway, from, back } = options;
    this.listener.onOpen();
    this.screens.show({ name: 'loading', share: 0 });
    [this.opened, this.options] = [undefined, options];
    return this.load(coming, async (source, loaded, load) => {
      const changes = replay && !anyway ? changesSince(loaded.scenario, replay.madeWith) : [];
      if (replay && changes.length > 0) return this.screens.show({ name: 'old-replay', replay, changes });
      const game = gameFor(loaded.scenario, source, options, this.query);
      const opened = { source, loaded, game, back, replayer: replay && new Replayer(replay) };
      const [art, files] = await Promise.all([this.artFor(opened), copyOf(source, loaded.files)]);
      if (load.aborted) return;
      this.saves.flush();
      this.saves.follow(replay ? undefined : game, { ...options, files });
      await this.saves.saver?.marked;
      if (load.aborted) return;
      this.listener.onBegin();
      this.enter(opened, art, { held: from !== undefined });
    });
  }

  /**
   * Reads the files again and swaps the running game for what `resume` gives, under the same autosave.
   * With no game running, it tries the last `open` again.
   */
  reload(files: MapSource, resume: Resume, entry: ReloadOptions = {}): Promise<void> {
    const { saver } = this.saves;
    if (!saver || saver.game !== this.opened?.game) return this.open(files, this.options);
    const running = saver.game;
    return this.load(files, async (source, loaded, load) => {
      const { scenario } = loaded;
      const losesMap = [...running.scenario.levels.keys()].some((place) => !scenario.levels.has(place));
      if (losesMap && !loaded.isWhole) return this.fail(failureOf(loaded.problems, loaded.files));
      const commands = running.entries.length;
      const game = new Game(scenario, source.name, resume(scenario, running), running.controllers);
      game.setup = source.setup;
      entry.catchUp?.(game, running);
      const opened = { source, loaded, game };
      const [art, stored] = await Promise.all([this.artFor(opened), copyOf(source, loaded.files)]);
      if (load.aborted) return;
      // Time stands still meanwhile, but an order may have been given.
      if (running.entries.length > commands) return this.reload(source, resume, entry);
      this.saves.flush();
      this.saves.follow(game, { ...saver.target, files: stored });
      this.enter(opened, art, entry);
    });
  }

  /** Begins again on the same maps, in the same playthrough. */
  restart(options?: StartOptions): void {
    const { source, game, back } = this.opened!;
    void this.open(source, {
      difficulty: game.adventure.difficulty,
      controllers: game.controllers,
      playthrough: this.saves.saver?.target.playthrough,
      back,
      ...options,
    });
  }

  /** Shows the map that the party has just gone to. */
  async travel(): Promise<void> {
    await this.show(this.opened!);
  }

  /** Shows a stretch of the game on the screen, which waits meanwhile. `onBack` is called once that is up again. */
  async watch(clip: Clip, side: PlayingSide, onBack: () => void): Promise<void> {
    const waiting = this.opened!;
    const { scenario, map } = waiting.game;
    const back = (): void => {
      waiting.game.opening = [];
      void this.show(waiting, { held: true }).then((isShown) => isShown && onBack());
    };
    const game = new Game(scenario, map, clip.origin);
    await this.show({ ...waiting, game, replayer: new Replayer(clip), back, isClip: true, watch: side });
  }

  /** Whether it was not overtaken. */
  private async show(opened: OpenGame, entry: EntryOptions = {}): Promise<boolean> {
    this.screens.show({ name: 'loading', share: 0.7 });
    const load = this.begin();
    const art = await this.artFor(opened);
    if (load.aborted) return false;
    this.enter(opened, art, entry, this.failure.peek());
    return true;
  }

  private begin(): AbortSignal {
    this.cancel();
    return (this.loading = new AbortController()).signal;
  }

  private async load(
    coming: MapSource | Promise<MapSource>,
    use: (source: MapSource, loaded: LoadedScenario, load: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const load = this.begin();
    try {
      const source = await coming;
      if (load.aborted) return;
      this.source = source;
      const [loaded] = await Promise.all([loadScenario(source.path, source.files), this.canvas.open()]);
      if (load.aborted) return;
      if (loaded.ok)
        await use(source, { ...loaded, scenario: setUpScenario(loaded.scenario, source.setup) }, load);
      else this.fail(failureOf(loaded.problems, loaded.files));
    } catch (thrown) {
      // `use` changes the screen, which ends its own load, before it can fail to draw the map.
      if (!load.aborted || (!this.isLoading && this.screens.current.peek().name === 'loading'))
        this.fail(failureThrown(thrown));
    }
  }

  private fail(failure: LoadFailure): void {
    this.cancel();
    if (this.screens.current.peek().name === 'battle') this.failure.value = failure;
    else this.screens.show({ name: 'trouble', title: CANNOT_OPEN[failure.part], problems: failure.problems });
  }

  private async artFor({ source, loaded, game }: OpenGame): Promise<MapArt> {
    const display = await this.canvas.open();
    const { place, state } = game.adventure;
    const onProgress = (share: number): void => this.screens.showProgress(0.7 + 0.3 * share);
    return display.load(loaded.maps.get(place)!, source.files.read, onProgress, state.units);
  }

  private enter(opened: OpenGame, art: MapArt, entry: EntryOptions, failure?: LoadFailure): void {
    const battle = battleFor(this.screens, this.canvas, opened, art, entry, this.query);
    this.opened = opened;
    this.listener.onArrive(opened, battle.controls);
    this.warnings.value = [...opened.loaded.problems, ...art.problems];
    this.failure.value = failure;
    this.screens.show({ name: 'battle', battle });
  }
}
