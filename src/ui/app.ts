import { signal } from '@preact/signals';
import type { Display, DisplayOptions } from '../display/display.ts';
import { Journey } from '../input/journey.ts';
import { TROUBLE_TEXT } from '../text/title.ts';
import { reasonOf } from '../tiled/problems.ts';
import { Workshop } from './authoring/workshop.ts';
import { leaveTicketAddress } from './daily/address.ts';
import { exportedAdventure } from './exported.ts';
import { GameCanvas } from './game-canvas.ts';
import { GameLoader } from './game-loader.ts';
import type { JobsHost } from './jobs/host.ts';
import { hasRooms, type RoomScreens } from './online/room-screens.ts';
import type { OpenGame } from './open-game.ts';
import { RangeScreen } from './range/range-screen.ts';
import type { CarryOnOffer } from './saves/carry-on.tsx';
import { PlayClock } from './saves/play-clock.ts';
import { Saves } from './saves/saves.ts';
import type { Dialog, JobsRequest, Screen } from './screen.ts';
import { Screens } from './screens.ts';
import { generatedSource } from './site-maps.ts';
import type { StartOptions } from './start-options.ts';

/** Makes the parts and joins them up, and runs each frame. No part is given the app. */
export class App {
  readonly screens = new Screens((next) => this.prepareFor(next));
  readonly dialog = signal<Dialog | undefined>(undefined);
  /** Set during online play. */
  readonly room = signal<RoomScreens | undefined>(undefined);
  readonly journey = new Journey();
  readonly canvas: GameCanvas;
  readonly saves: Saves;
  readonly loader: GameLoader;
  readonly workshop: Workshop;
  readonly query: URLSearchParams;
  /** What the `carry-on` dialog asks. */
  offer: CarryOnOffer | undefined;
  private clock = new PlayClock();

  constructor(query: URLSearchParams, openDisplay: (options: DisplayOptions) => Promise<Display>) {
    const { screens } = this;
    const canvas = new GameCanvas(() =>
      openDisplay({
        onProgress: (share) => screens.showProgress(0.3 + 0.4 * share),
        onFrame: (ms) => this.frame(ms),
      }),
    );
    const saves = new Saves(
      {
        play: (map, options, files) => this.play(map, options, files),
        restart: (options) => this.restart(options),
        openSeason: (save, target) => this.visitJobs({ name: 'saved', save, target }),
        showSaves: () => (this.dialog.value = 'saves'),
      },
      exportedAdventure()?.id,
    );
    const loader = new GameLoader(screens, canvas, saves, query, {
      onOpen: () => this.leaveRoom(),
      onBegin: () => this.workshop.began(),
      onArrive: (opened, controls) => this.workshop.arrived(opened, controls),
    });
    this.workshop = new Workshop(screens, loader, saves, (offer) => this.offerToCarryOn(offer));
    [this.query, this.canvas, this.saves, this.loader] = [query, canvas, saves, loader];
  }

  get opened(): OpenGame | undefined {
    return this.loader.opened;
  }

  start(): void {
    this.workshop.start(!['map', 'range', 'season', 'ticket'].some((key) => this.query.has(key)));
    if (this.query.has('online') || this.query.has('room')) return void this.playOnline(this.query);
    if (this.query.has('range')) return this.visitRange(this.query.get('range') || undefined);
    if (this.query.has('season')) return void this.visitJobs({ name: 'link' });
    if (this.query.has('ticket')) return void this.visitJobs({ name: 'ticket' });
    const name = this.query.get('map');
    if (name !== null) void this.play(name);
  }

  /** `name` is a path in maps/, without its extension. */
  visitRange(name?: string): void {
    const visit = new RangeScreen(this.canvas, () => this.show({ name: 'title' }), name);
    this.show({ name: 'range', visit });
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

  /** Shows a page of Jobs, the daily ticket or the Skirmish set-up, whose code is fetched when it is first wanted. */
  async visitJobs(request: JobsRequest): Promise<void> {
    const waiting: Screen = { name: 'loading', share: 0 };
    this.show(waiting);
    const host: JobsHost = {
      saves: this.saves,
      dialog: this.dialog,
      show: (screen) => this.show(screen),
      play: (map, options) => this.play(map, options),
      visit: (another) => void this.visitJobs(another),
      offer: (offer) => this.offerToCarryOn(offer),
    };
    const next = await import('./jobs/open-jobs.tsx')
      .then(({ openJobs }) => openJobs(host, request))
      .catch((thrown: unknown): Screen => {
        const problems = [{ severity: 'error', message: reasonOf(thrown) }] as const;
        return { name: 'trouble', title: TROUBLE_TEXT.noJobs, problems };
      });
    if (next && this.screens.current.peek() === waiting) this.show(next);
  }

  /** Takes the job on the screen back to its season, or the ticket to its page. A job that is not over is cashed out. */
  settleUp(): void {
    this.saves.flush();
    const { game, target } = this.saves.saver!;
    this.saves.follow(undefined);
    void this.visitJobs(
      game.ticket ? { name: 'ticket', day: game.ticket.day } : { name: 'after-job', game, target },
    );
  }

  /** Joins the room that `query` names, or makes one. */
  async playOnline(query = new URLSearchParams()): Promise<void> {
    if (!hasRooms()) return void (this.dialog.value = 'no-server');
    this.show({ name: 'loading', share: 0 });
    this.saves.follow(undefined);
    this.loader.opened = undefined;
    try {
      const { visitRoom } = await import('./online/online.tsx');
      this.room.value = visitRoom(this.screens, this.canvas, (thrown) => this.crash(thrown), query);
      this.show({ name: 'room' });
    } catch (thrown) {
      this.show({
        name: 'trouble',
        title: TROUBLE_TEXT.noRoom,
        problems: [{ severity: 'error', message: reasonOf(thrown) }],
      });
    }
  }

  restart(options?: StartOptions): void {
    this.loader.restart(options);
  }

  show(next: Screen): void {
    this.screens.show(next);
  }

  /** Stops the game and its autosave, so that the last good save stays as it is, and offers the replay. */
  crash(thrown: unknown): void {
    console.error(thrown);
    this.saves.follow(undefined);
    const problems = [{ severity: 'error', message: reasonOf(thrown) }] as const;
    this.show({ name: 'trouble', title: TROUBLE_TEXT.crash, problems, game: this.opened?.game });
  }

  private leaveRoom(): void {
    this.room.peek()?.leave();
    this.room.value = undefined;
  }

  private offerToCarryOn(offer: CarryOnOffer): void {
    [this.offer, this.dialog.value] = [offer, 'carry-on'];
  }

  private prepareFor(next: Screen): void {
    if (next.name === 'title') this.leaveRoom();
    if (next.name === 'title') leaveTicketAddress();
    if (next.name !== 'trouble') this.saves.flush();
    this.saves.season = next.name === 'jobs' ? next.season : undefined;
    this.loader.cancel();
    this.clock = new PlayClock();
    this.dialog.value = undefined;
  }

  private frame(ms: number): void {
    const screen = this.screens.current.peek();
    try {
      this.canvas.measure();
      for (const listener of this.canvas.onFrame) listener(ms);
      if (screen.name !== 'battle') return;
      const paused = this.dialog.peek() !== undefined || this.loader.isLoading;
      screen.battle.update(ms, paused);
      if (!paused) this.journey.update(screen.battle.controls);
      if (!paused && this.saves.saver && !this.opened?.isClip)
        this.clock.advance(ms, this.saves.saver, this.canvas.display!);
      this.saves.update();
      if (screen.battle.controls.session.departed && !this.loader.isLoading)
        this.loader.travel().catch((thrown: unknown) => this.crash(thrown));
    } catch (thrown) {
      this.crash(thrown);
    }
  }
}
