import { signal } from '@preact/signals';
import type { Display, DisplayOptions } from '../display/display.ts';
import { Camera } from '../input/camera.ts';
import { TROUBLE_TEXT } from '../text/title.ts';
import { reasonOf } from '../tiled/problems.ts';
import { Workshop } from './authoring/workshop.ts';
import { exportedAdventure } from './exported.ts';
import { GameLoader } from './game-loader.ts';
import { type RoomScreens, hasRooms } from './online/room-screens.ts';
import type { OpenGame } from './open-game.ts';
import { RangeScreen } from './range/range-screen.ts';
import type { CarryOnOffer } from './saves/carry-on.tsx';
import { PlayClock } from './saves/play-clock.ts';
import { Saves } from './saves/saves.ts';
import type { Dialog, JobsRequest, Screen } from './screen.ts';
import { generatedSource } from './site-maps.ts';
import type { StartOptions } from './start-options.ts';

/** Which screen is up, and what runs in each frame. */
export class App {
  readonly screen = signal<Screen>({ name: 'title' });
  readonly dialog = signal<Dialog | undefined>(undefined);
  /** Set during online play. */
  readonly room = signal<RoomScreens | undefined>(undefined);
  readonly camera = new Camera();
  readonly saves: Saves = new Saves(this, exportedAdventure()?.id);
  readonly loader: GameLoader = new GameLoader(this);
  readonly workshop: Workshop = new Workshop(this);
  /** Called every frame once the display is open, with the milliseconds since the last. */
  readonly onFrame = new Set<(ms: number) => void>();
  readonly query: URLSearchParams;
  display: Display | undefined;
  /** What the `carry-on` dialog asks. */
  offer: CarryOnOffer | undefined;
  private readonly openDisplay: (options: DisplayOptions) => Promise<Display>;
  private opening: Promise<Display> | undefined;
  private clock = new PlayClock();

  constructor(query: URLSearchParams, openDisplay: App['openDisplay']) {
    this.query = query;
    this.openDisplay = openDisplay;
  }

  get opened(): OpenGame | undefined {
    return this.loader.opened;
  }

  start(): void {
    this.workshop.start(!['map', 'range', 'season'].some((key) => this.query.has(key)));
    if (this.query.has('online') || this.query.has('room')) return void this.playOnline(this.query);
    if (this.query.has('range')) return this.visitRange(this.query.get('range') || undefined);
    if (this.query.has('season')) return void this.visitJobs({ name: 'link' });
    const name = this.query.get('map');
    if (name !== null) void this.play(name);
  }

  /** `name` is a path in maps/, without its extension. */
  visitRange(name?: string): void {
    this.show({ name: 'range', visit: new RangeScreen(this, name) });
  }

  /** `name` is a path in maps/, without its extension, or a designer's map. `files` is the id of its stored files. */
  play(name: string, options: StartOptions = {}, files?: string): Promise<void> {
    const { replay, from } = options;
    const { setup } = replay ?? (from && 'game' in from ? from : options);
    const text = setup?.mapText;
    const plain = text === undefined ? this.workshop.sourceFor(name, files) : generatedSource(text);
    const source = plain.then((found) => (found.setup === setup ? found : { ...found, setup }));
    return this.loader.open(source, options);
  }

  /** Shows a page of Jobs or the Skirmish set-up, whose code is fetched when it is first wanted. */
  async visitJobs(request: JobsRequest): Promise<void> {
    const waiting: Screen = { name: 'loading', share: 0 };
    this.show(waiting);
    const next = await import('./jobs/open-jobs.tsx')
      .then(({ openJobs }) => openJobs(this, request))
      .catch((thrown: unknown): Screen => {
        const problems = [{ severity: 'error', message: reasonOf(thrown) }] as const;
        return { name: 'trouble', title: TROUBLE_TEXT.noJobs, problems };
      });
    if (next && this.screen.peek() === waiting) this.show(next);
  }

  /** Takes the job on the screen back to its season. One that is not over is walked away from. */
  leaveJob(): void {
    this.saves.flush();
    const { game, target } = this.saves.saver!;
    this.saves.follow(undefined);
    void this.visitJobs({ name: 'after-job', game, target });
  }

  /** Joins the room that `query` names, or makes one. */
  async playOnline(query = new URLSearchParams()): Promise<void> {
    if (!hasRooms()) return void (this.dialog.value = 'no-server');
    this.show({ name: 'loading', share: 0 });
    this.saves.follow(undefined);
    this.loader.opened = undefined;
    try {
      this.room.value = (await import('./online/online.tsx')).visitRoom(this, query);
      this.show({ name: 'room' });
    } catch (thrown) {
      this.show({
        name: 'trouble',
        title: TROUBLE_TEXT.noRoom,
        problems: [{ severity: 'error', message: reasonOf(thrown) }],
      });
    }
  }

  leaveRoom(): void {
    this.room.peek()?.leave();
    this.room.value = undefined;
  }

  /** Begins again on the same maps, in the same playthrough. */
  restart(options?: StartOptions): void {
    const { source, game } = this.opened!;
    void this.loader.open(source, {
      difficulty: game.adventure.difficulty,
      controllers: game.controllers,
      playthrough: this.saves.saver?.target.playthrough,
      ...options,
    });
  }

  showSaves(): void {
    this.dialog.value = 'saves';
  }

  offerToCarryOn(offer: CarryOnOffer): void {
    [this.offer, this.dialog.value] = [offer, 'carry-on'];
  }

  show(next: Screen): void {
    const last = this.screen.peek();
    if (last.name === 'battle') last.battle.destroy();
    if (last.name === 'range') last.visit.destroy();
    if (next.name === 'title') this.leaveRoom();
    if (next.name !== 'trouble') this.saves.flush();
    this.saves.season = next.name === 'jobs' ? next.season : undefined;
    this.loader.cancel();
    this.clock = new PlayClock();
    this.dialog.value = undefined;
    this.screen.value = next;
  }

  showProgress(share: number): void {
    if (this.screen.peek().name === 'loading') this.screen.value = { name: 'loading', share };
  }

  async displayed(): Promise<Display> {
    this.opening ??= this.openDisplay({
      onProgress: (share) => this.showProgress(0.3 + 0.4 * share),
      onFrame: (ms) => this.frame(ms),
    });
    return (this.display = await this.opening);
  }

  /** Stops the game and its autosave, so that the last good save stays as it is, and offers the replay. */
  crash(thrown: unknown): void {
    console.error(thrown);
    this.saves.follow(undefined);
    const problems = [{ severity: 'error', message: reasonOf(thrown) }] as const;
    this.show({ name: 'trouble', title: TROUBLE_TEXT.crash, problems, game: this.opened?.game });
  }

  private frame(ms: number): void {
    const screen = this.screen.peek();
    try {
      this.display?.measure(this.camera);
      for (const listener of this.onFrame) listener(ms);
      if (screen.name !== 'battle') return;
      const paused = this.dialog.peek() !== undefined || this.loader.isLoading;
      screen.battle.update(ms, paused);
      if (!paused && this.saves.saver) this.clock.advance(ms, this.saves.saver, this.display!);
      this.saves.update();
      if (screen.battle.controls.session.departed && !this.loader.isLoading)
        this.loader.travel().catch((thrown: unknown) => this.crash(thrown));
    } catch (thrown) {
      this.crash(thrown);
    }
  }
}
