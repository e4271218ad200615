import { signal } from '@preact/signals';
import { CONTENT } from '../content/content.ts';
import type { Display, DisplayOptions, MapArt } from '../game/display.ts';
import { Session } from '../game/session.ts';
import { Camera } from '../input/camera.ts';
import { type LoadedMap, loadMap } from '../level/load-map.ts';
import { Stage } from '../rules/stage.ts';
import { startGame } from '../rules/start.ts';
import { fighters, targetsOf } from '../rules/state.ts';
import { type Problem, reasonOf } from '../tiled/problems.ts';
import { Battle } from './battle.ts';
import { settings } from './settings.ts';
import { pathOf, siteFiles, siteIndex } from './site-maps.ts';
import { thinkerFor } from './thinker.ts';

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'loading'; readonly share: number }
  | { readonly name: 'trouble'; readonly title: string; readonly problems: readonly Problem[] }
  | { readonly name: 'battle'; readonly battle: Battle };

/** A window over the screen. The game is paused while one is open. */
export type Dialog = 'menu' | 'help' | 'settings';

/** Which screen is up, and the ways from one to another. */
export class App {
  readonly screen = signal<Screen>({ name: 'title' });
  readonly dialog = signal<Dialog | undefined>(undefined);
  private readonly query: URLSearchParams;
  private readonly openDisplay: (options: DisplayOptions) => Promise<Display>;
  private readonly camera = new Camera();
  private opening: Promise<Display> | undefined;
  private display: Display | undefined;
  private map: { readonly loaded: LoadedMap; readonly stage: Stage; readonly art: MapArt } | undefined;

  constructor(query: URLSearchParams, openDisplay: App['openDisplay']) {
    this.query = query;
    this.openDisplay = openDisplay;
  }

  start(): void {
    const name = this.query.get('map');
    if (name !== null) void this.play(name);
  }

  /** `name` is a path in maps/, without its extension. */
  async play(name: string): Promise<void> {
    const title = 'This map cannot be played';
    this.show({ name: 'loading', share: 0 });
    try {
      const index = await siteIndex();
      const path = pathOf(index, name);
      if (path === undefined) throw new Error(`There is no map named "${name}" in maps/.`);
      const files = siteFiles(index);
      const [loaded, display] = await Promise.all([loadMap(path, files), this.displayed()]);
      if (!loaded.ok) return this.show({ name: 'trouble', title, problems: loaded.problems });
      const art = await display.load(loaded, files.read, (share) => this.progress(0.7 + 0.3 * share));
      this.map = { loaded, art, stage: new Stage(loaded.level, CONTENT) };
      this.restart();
    } catch (thrown) {
      this.show({ name: 'trouble', title, problems: [{ severity: 'error', message: reasonOf(thrown) }] });
    }
  }

  restart(): void {
    if (!this.map) return;
    const { stage, art } = this.map;
    const session = new Session(stage, startGame(stage, this.seed()), (known) =>
      thinkerFor(stage.level, settings.peek().opponents)(known),
    );
    const places = [...fighters(session.state, 'party'), ...targetsOf(session.state, 'party')].map(
      ({ at }) => at,
    );
    this.display?.measure(this.camera);
    this.camera.open(stage.level.bounds, places);
    this.show({ name: 'loading', share: 1 });
    this.show({ name: 'battle', battle: new Battle(session, this.camera, art) });
  }

  show(next: Screen): void {
    const last = this.screen.peek();
    if (last.name === 'battle') last.battle.destroy();
    this.dialog.value = undefined;
    this.screen.value = next;
  }

  private seed(): number {
    const given = this.query.get('seed');
    if (given === null) return Math.floor(Math.random() * 2 ** 31);
    if (!/^-?\d+$/.test(given.trim())) throw new Error(`The seed must be a whole number, not "${given}".`);
    return Number(given);
  }

  private progress(share: number): void {
    if (this.screen.peek().name === 'loading') this.screen.value = { name: 'loading', share };
  }

  private async displayed(): Promise<Display> {
    this.opening ??= this.openDisplay({
      onProgress: (share) => this.progress(0.3 + 0.4 * share),
      onFrame: (ms) => this.frame(ms),
    });
    return (this.display = await this.opening);
  }

  private frame(ms: number): void {
    const screen = this.screen.peek();
    if (screen.name !== 'battle') return;
    try {
      this.display?.measure(this.camera);
      screen.battle.update(ms, this.dialog.peek() !== undefined);
    } catch (thrown) {
      reportError(thrown);
      this.show({
        name: 'trouble',
        title: 'The game has hit an internal error',
        problems: [{ severity: 'error', message: reasonOf(thrown) }],
      });
    }
  }
}
