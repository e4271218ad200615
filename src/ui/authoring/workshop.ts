import { signal } from '@preact/signals';
import type { Scenario } from '../../adventure/scenario.ts';
import type { Controls } from '../../input/controls.ts';
import { exposureOf } from '../../display/exposure.ts';
import { revisit } from '../../game/revisit.ts';
import type { Game } from '../../game/game.ts';
import { mapsAmong } from '../../level/is-map.ts';
import { encodeGame } from '../../save/encode.ts';
import type { SavedGame } from '../../save/format/game.ts';
import { reasonOf } from '../../tiled/problems.ts';
import type { StartOptions } from '../start-options.ts';
import { newId } from '../new-id.ts';
import type { Saves } from '../saves/saves.ts';
import { type MapSource, ownName } from '../site-maps.ts';
import { type Bundle, filesOf, unpacked } from './dropped.ts';
import { listenForSaves, servedPath, servedSource } from './live.ts';

/** What the workshop needs of the app. */
interface Host {
  readonly screen: { peek(): { readonly name: string } };
  readonly source: { peek(): MapSource | undefined };
  readonly saves: Saves;
  open(source: MapSource, options?: StartOptions): Promise<void>;
}

/** A designer's maps: served, dropped, or saved again while they are being played. */
export class Workshop {
  /** Whether a server tells the page of saves. */
  readonly isLive = servedPath() !== undefined;
  /** The map that was served or last dropped. */
  readonly own = signal<MapSource | undefined>(undefined);
  /** A drop that needs an answer: which of its maps to play, or why it cannot be used. */
  readonly question = signal<{ readonly maps: readonly MapSource[]; readonly fault?: string } | undefined>(
    undefined,
  );
  private readonly host: Host;
  private readonly edited = new WeakSet<MapSource>();
  private dropped: { readonly bundle: Bundle; readonly sources: readonly MapSource[] } | undefined;
  private arrival: { readonly game: Game; readonly snapshot?: SavedGame } | undefined;

  constructor(host: Host) {
    this.host = host;
  }

  /** `unasked`: the address names no map, so the served one opens. */
  start(unasked: boolean): void {
    const path = servedPath();
    if (this.isLive) listenForSaves((paths) => this.saved(paths));
    if (path) this.own.value = servedSource(path);
    if (path && unasked) this.play(this.own.peek()!);
  }

  /** Whether whoever plays this map is its designer, from whom nothing need be hidden. */
  isAuthored(source: MapSource | undefined): boolean {
    return source !== undefined && (source === this.own.peek() || this.edited.has(source));
  }

  play(source: MapSource): void {
    this.question.value = undefined;
    this.own.value = source;
    void this.host.open(source);
  }

  /** The party has come on to a map. */
  arrived({ game, source }: { readonly game: Game; readonly source: MapSource }, controls: Controls): void {
    if (this.isAuthored(source)) exposureOf(controls).trueState = () => game.adventure.state;
    const { scenario, adventure } = game;
    const hasTravelled = adventure.left.length > 0;
    this.arrival = { game, snapshot: hasTravelled ? encodeGame(scenario, adventure) : undefined };
  }

  /** Where a game goes on after a save in Tiled. Undefined while it has not left its first map: it starts again. */
  resumed(scenario: Scenario): SavedGame | undefined {
    const snapshot = this.arrival?.snapshot;
    return snapshot && revisit(scenario, snapshot);
  }

  async take(coming: Bundle | Promise<Bundle>): Promise<void> {
    try {
      const bundle = await unpacked(await coming);
      const maps = await mapsAmong([...bundle.keys()], filesOf(bundle).read);
      const [[path, only] = []] = bundle.size === 1 ? bundle : [];
      const isLoneJson = maps.length === 0 && only !== undefined && /\.json$/i.test(path!);
      if (isLoneJson && (await only.slice(0, 200).text()).includes('"long-odds-'))
        return this.host.saves.open(new File([only], path!));

      const waiting = this.dropped?.sources.find((source) => source === this.host.source.peek());
      // Files with no map among them may be what the last one lacked. A lone .json may be a damaged map.
      if (maps.length > 0) this.offer(bundle, maps);
      else if (waiting) this.offer(new Map([...this.dropped!.bundle, ...bundle]), [waiting.path]);
      else if (isLoneJson) this.offer(bundle, [path!]);
      else
        throw new Error(
          'There is no Tiled map in that. Drop a map with its tilesets and images, a folder or a zip.',
        );
    } catch (thrown) {
      this.question.value = { maps: [], fault: reasonOf(thrown) };
    }
  }

  private offer(bundle: Bundle, maps: readonly string[]): void {
    const files = filesOf(bundle);
    const sources = maps.map((path) => ({ id: newId(), name: ownName(path), path, files }));
    this.dropped = { bundle, sources };
    if (sources.length === 1) this.play(sources[0]!);
    else this.question.value = { maps: sources };
  }

  private saved(paths?: readonly string[]): void {
    const source = this.host.source.peek();
    const isOurs = source !== undefined && source === this.own.peek();
    const isOnShow = ['battle', 'loading', 'trouble'].includes(this.host.screen.peek().name);
    if (!isOurs) this.own.peek()?.files.forget?.(paths);
    if (!source?.files.forget?.(paths) || !isOnShow) return;
    // A server that has only been restarted is no reason to disturb a player.
    if (!paths && !this.isAuthored(source)) return;
    this.edited.add(source);
    const game = this.arrival?.game;
    const { saver } = this.host.saves;
    void this.host.open(source, {
      again: true,
      difficulty: game?.adventure.difficulty,
      controllers: game?.controllers,
      playthrough: saver?.game.map === source.name ? saver.playthrough : undefined,
    });
  }
}
