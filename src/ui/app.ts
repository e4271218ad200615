import { signal } from '@preact/signals';
import { needsPitchedFight } from '../game/controllers.ts';
import type { Display, DisplayOptions, MapArt } from '../display/display.ts';
import { openingPlaces } from '../input/follow.ts';
import { Game } from '../game/game.ts';
import { LONGEST_FRAME, Session } from '../game/session.ts';
import { Replayer } from '../game/replayer.ts';
import { Camera } from '../input/camera.ts';
import { type LoadedScenario, loadScenario } from '../level/load-scenario.ts';
import { Unreadable } from '../save/envelope.ts';
import { changesSince } from '../save/made-with.ts';
import type { Replay } from '../save/replay.ts';
import { type Problem, reasonOf } from '../tiled/problems.ts';
import { Workshop } from './authoring/workshop.ts';
import { Battle } from './battle.ts';
import type { StartOptions } from './start-options.ts';
import { controllersIn, watchedIn } from './controllers.ts';
import { RangeScreen } from './range/range-screen.ts';
import { Saves } from './saves/saves.ts';
import { copyOf, storedSource } from './saves/stored-source.ts';
import { settings } from './settings.ts';
import { type MapSource, siteSource } from './site-maps.ts';
import { thinkerFor } from './thinker.ts';

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'loading'; readonly share: number }
  | {
      readonly name: 'trouble';
      readonly title: string;
      readonly problems: readonly Problem[];
      readonly game?: Game;
    }
  | { readonly name: 'old-replay'; readonly replay: Replay; readonly changes: readonly string[] }
  | { readonly name: 'range'; readonly visit: RangeScreen }
  | { readonly name: 'battle'; readonly battle: Battle };

/** A window over the screen. The game is paused while one is open. */
export type Dialog = 'menu' | 'help' | 'settings' | 'new-game' | 'saves' | 'sheet' | 'journal';

/** Milliseconds of play between the pictures taken for saves. */
const PICTURE_EVERY = 10_000;

export interface OpenGame {
  readonly source: MapSource;
  readonly loaded: LoadedScenario;
  readonly game: Game;
  readonly replayer?: Replayer;
}

/** Which screen is up, and the ways from one to another. */
export class App {
  readonly screen = signal<Screen>({ name: 'title' });
  readonly dialog = signal<Dialog | undefined>(undefined);
  /** The map that was last asked for, whether or not it could be played. */
  readonly source = signal<MapSource | undefined>(undefined);
  /** What was wrong with it. With errors, the map on the screen is an older one. */
  readonly problems = signal<readonly Problem[]>([]);
  readonly camera = new Camera();
  readonly saves = new Saves(this);
  readonly workshop: Workshop = new Workshop(this);
  /** Called every frame once the display is open, with the milliseconds since the last. */
  readonly onFrame = new Set<(ms: number) => void>();
  opened: OpenGame | undefined;
  private readonly query: URLSearchParams;
  private readonly openDisplay: (options: DisplayOptions) => Promise<Display>;
  private opening: Promise<Display> | undefined;
  private display: Display | undefined;
  /** Counts changes of screen, so that a load that has been overtaken is dropped. */
  private loads = 0;
  private untilPicture = 0;

  constructor(query: URLSearchParams, openDisplay: App['openDisplay']) {
    this.query = query;
    this.openDisplay = openDisplay;
  }

  /** `name` is a path in maps/, without its extension. */
  visitRange(name?: string): void {
    this.show({ name: 'range', visit: new RangeScreen(this, name) });
  }

  start(): void {
    this.workshop.start(!this.query.has('map') && !this.query.has('range'));
    if (this.query.has('range')) return this.visitRange(this.query.get('range') || undefined);
    const name = this.query.get('map');
    if (name !== null) void this.play(name);
  }

  /** `name` is a path in maps/, without its extension, or the name of a designer's map, whose `files` may be kept. */
  play(name: string, options?: StartOptions, files?: string): Promise<void> {
    return this.open(this.sourceFor(name, files), options);
  }

  private async sourceFor(name: string, files?: string): Promise<MapSource> {
    const known = [this.source.peek(), this.workshop.own.peek()].find(
      (source) => source?.name === name && (files === undefined || source.id === files),
    );
    const stored = known || files === undefined ? undefined : await this.saves.library.files(files);
    return known ?? (stored ? storedSource(stored) : siteSource(name));
  }

  async open(coming: MapSource | Promise<MapSource>, options: StartOptions = {}): Promise<void> {
    const { difficulty = 'normal', from, replay } = options;
    const again = options.again === true && this.screen.peek().name === 'battle';
    if (!again) this.show({ name: 'loading', share: 0 });
    const loads = ++this.loads;
    const refuse = (problems: readonly Problem[], title = 'This map cannot be played'): void => {
      if (loads !== this.loads) return;
      this.problems.value = problems;
      if (!again) this.show({ name: 'trouble', title, problems });
    };
    try {
      const source = (this.source.value = await coming);
      const [loaded] = await Promise.all([loadScenario(source.path, source.files), this.displayed()]);
      if (!loaded.ok) return refuse(loaded.problems);
      const changes = replay && !options.anyway ? changesSince(loaded.scenario, replay.madeWith) : [];
      if (replay && changes.length > 0 && loads === this.loads)
        return this.show({ name: 'old-replay', replay, changes });
      const resumed = again ? this.workshop.resumed(loaded.scenario) : undefined;
      const controllers = options.controllers ?? controllersIn(this.query, loaded.scenario.isAdventure);
      const pitched = needsPitchedFight(controllers);
      const origin = replay?.origin ?? from ?? resumed ?? { seed: this.seed(), difficulty, pitched };
      const game = new Game(loaded.scenario, source.name, origin, controllers);
      const opened = { source, loaded, game, replayer: replay && new Replayer(replay) };
      const [art, files] = await Promise.all([this.artFor(opened), copyOf(source, loaded.files)]);
      if (loads !== this.loads) return;
      this.saves.flush();
      this.saves.follow(replay ? undefined : game, { ...options, files });
      this.enter(opened, art, { keepCamera: again, held: from !== undefined });
    } catch (thrown) {
      const title = thrown instanceof Unreadable ? 'This save cannot be opened' : undefined;
      refuse([{ severity: 'error', message: reasonOf(thrown) }], title);
    }
  }

  /** Begins again on the same maps, in the same playthrough. */
  restart(options?: StartOptions): void {
    const { source, game } = this.opened!;
    const { difficulty } = game.adventure;
    void this.open(source, {
      difficulty,
      controllers: game.controllers,
      playthrough: this.saves.saver?.playthrough,
      ...options,
    });
  }

  showSaves(): void {
    this.dialog.value = 'saves';
  }

  show(next: Screen): void {
    const last = this.screen.peek();
    if (last.name === 'battle') last.battle.destroy();
    if (last.name === 'range') last.visit.destroy();
    if (next.name !== 'trouble') this.saves.flush();
    this.loads++;
    this.dialog.value = undefined;
    this.screen.value = next;
  }

  async displayed(): Promise<Display> {
    this.opening ??= this.openDisplay({
      onProgress: (share) => this.progress(0.3 + 0.4 * share),
      onFrame: (ms) => this.frame(ms),
    });
    return (this.display = await this.opening);
  }

  private async artFor({ source, loaded, game }: OpenGame): Promise<MapArt> {
    const display = await this.displayed();
    return display.load(loaded.maps.get(game.adventure.place)!, source.files.read, (share) =>
      this.progress(0.7 + 0.3 * share),
    );
  }

  private enter(opened: OpenGame, art: MapArt, { keepCamera = false, held = false } = {}): void {
    const { game, replayer, loaded } = opened;
    const level = game.scenario.levels.get(game.adventure.place)!;
    // In an adventure every enemy has a level of its own, so the setting only reaches a single fight.
    const session = new Session(
      game,
      (known) => thinkerFor(level, settings.peek().opponents)(known),
      replayer,
      {
        watch: watchedIn(this.query),
      },
    );
    session.held = held;
    this.untilPicture = 0;
    this.display?.measure(this.camera);
    if (keepCamera) this.camera.bounds = level.bounds;
    else this.camera.open(level.bounds, openingPlaces(session.shown));

    const last = this.screen.peek();
    this.show({ name: 'loading', share: 1 });
    const battle = new Battle(session, this.camera, art);
    if (keepCamera && last.name === 'battle') battle.controls.overlays = last.battle.controls.overlays;
    this.opened = opened;
    this.workshop.arrived(opened, battle.controls);
    this.problems.value = [...loaded.problems, ...art.problems];
    this.show({ name: 'battle', battle });
  }

  private async travel(opened: OpenGame): Promise<void> {
    this.show({ name: 'loading', share: 0.7 });
    const loads = this.loads;
    const art = await this.artFor(opened);
    if (loads === this.loads) this.enter(opened, art);
  }

  private seed(): number {
    const given = this.query.get('seed');
    if (given === null) return Math.floor(Math.random() * 2 ** 31);
    if (!/^-?\d{1,15}$/.test(given.trim()))
      throw new Error(`The seed must be a whole number, not "${given}".`);
    return Number(given);
  }

  private progress(share: number): void {
    if (this.screen.peek().name === 'loading') this.screen.value = { name: 'loading', share };
  }

  private frame(ms: number): void {
    const screen = this.screen.peek();
    try {
      this.display?.measure(this.camera);
      for (const listener of this.onFrame) listener(ms);
      if (screen.name !== 'battle') return;
      screen.battle.update(ms, this.dialog.peek() !== undefined);
      if (this.dialog.peek() === undefined) this.countPlay(ms);
      this.saves.update();
      if (screen.battle.controls.session.departed)
        this.travel(this.opened!).catch((thrown: unknown) => this.crash(thrown));
    } catch (thrown) {
      this.crash(thrown);
    }
  }

  private countPlay(elapsed: number): void {
    const { saver } = this.saves;
    if (!saver) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    saver.game.played += ms;
    if ((this.untilPicture -= ms) > 0) return;
    this.untilPicture = PICTURE_EVERY;
    void this.display!.thumbnail().then((picture) => (saver.picture = picture));
  }

  /** Stops the game and its autosave, so that the last good save stays as it is, and offers the replay. */
  crash(thrown: unknown): void {
    console.error(thrown);
    this.saves.follow(undefined);
    const problems = [{ severity: 'error', message: reasonOf(thrown) }] as const;
    this.show({
      name: 'trouble',
      title: 'The game has hit an internal error',
      problems,
      game: this.opened?.game,
    });
  }
}
