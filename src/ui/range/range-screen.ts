import { signal } from '@preact/signals';
import type { Picture } from '../../display/display.ts';
import { Range } from '../../range/range.ts';
import { boxAround, grown } from '../../geometry/box.ts';
import { loadMap } from '../../level/load-map.ts';
import { reasonOf } from '../../tiled/problems.ts';
import type { GameCanvas } from '../game-canvas.ts';
import { settings } from '../settings.ts';
import { siteMenu, siteSource } from '../site-maps.ts';
import { mapList } from './map-list.ts';

/** Metres: kept in view round the two, and the least of the map that is shown from top to bottom. */
const FRAMING = { margin: 1.2, height: 6.5 } as const;
/** Metres that the camera may stray beyond the map, so that its edges can be brought clear of the panels. */
const LEEWAY = 20;

/** The firing range on the screen: which map is up, its picture and the camera. */
export class RangeScreen {
  readonly canvas: GameCanvas;
  readonly leave: () => void;
  readonly maps = signal<readonly string[]>([]);
  /** The map on which abilities are tried, if the site has one. */
  readonly yard = signal<string | undefined>(undefined);
  /** The map that was last asked for. */
  readonly name = signal('');
  readonly range = signal<Range | undefined>(undefined);
  readonly loading = signal(true);
  /** Why that map is not the one on the screen. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Changes when anything in the panels may have. */
  readonly revision = signal(0);
  /** Changes when the camera has moved. */
  readonly view = signal('');
  /** The part of the window in which the map is not under a panel. */
  clearing: HTMLElement | null = null;
  private picture: Picture | undefined;
  private watched: readonly unknown[] = [];
  private framedFor = '';
  /** Counts loads, so that one that has been overtaken is dropped. */
  private loads = 0;

  constructor(canvas: GameCanvas, leave: () => void, name?: string) {
    [this.canvas, this.leave] = [canvas, leave];
    canvas.onFrame.add(this.update);
    void this.open(name);
  }

  /** With no name, the first of the list. */
  async open(name?: string): Promise<void> {
    const loads = ++this.loads;
    [this.name.value, this.loading.value, this.trouble.value] = [name ?? '', true, undefined];
    try {
      this.maps.value = await mapList();
      const menu = await siteMenu();
      this.yard.value = menu.yard;
      const source = await siteSource(name ?? menu.range ?? this.maps.value[0] ?? '');
      const [loaded, display] = await Promise.all([loadMap(source.path, source.files), this.canvas.open()]);
      if (!loaded.ok) throw new Error(loaded.problems[0]?.message);
      const art = await display.load(loaded, source.files.read, () => undefined);
      if (loads !== this.loads) return;
      const range = new Range(loaded);
      range.showsRays = this.range.peek()?.showsRays ?? false;
      this.picture?.destroy();
      this.picture = art.range(range, this.canvas.camera);
      this.framedFor = '';
      [this.name.value, this.range.value] = [source.name, range];
    } catch (thrown) {
      if (loads === this.loads) this.trouble.value = reasonOf(thrown);
    }
    if (loads === this.loads) this.loading.value = false;
  }

  /** Brings the shooter and the target into the clearing, as large as they fit. */
  centre(): void {
    const { camera } = this.canvas;
    const range = this.range.peek();
    const room = this.clearing?.getBoundingClientRect();
    if (!range || !room) return;
    const { shooter, target } = range.duel;
    const { left, top, right, bottom } = grown(boxAround([shooter.at, target.at]), FRAMING.margin);
    const most = Math.min(room.width / (right - left), room.height / Math.max(bottom - top, FRAMING.height));
    camera.bounds = grown(range.loaded.level.bounds, LEEWAY + camera.width / most / 2);
    camera.zoom(Infinity);
    for (let before = 0; camera.scale > most && camera.scale !== before; camera.zoom(-1))
      before = camera.scale;
    const middle = camera.toScreen({ x: (left + right) / 2, y: (top + bottom) / 2 });
    camera.drag(room.x + room.width / 2 - middle.x, room.y + room.height / 2 - middle.y);
  }

  destroy(): void {
    this.loads++;
    this.canvas.onFrame.delete(this.update);
    this.picture?.destroy();
  }

  private readonly update = (ms: number): void => {
    const { camera } = this.canvas;
    const range = this.range.peek();
    if (!range) return;
    const size = `${camera.width} ${camera.height} ${this.clearing?.clientWidth} ${this.clearing?.clientHeight}`;
    if (size !== this.framedFor) this.centre();
    this.framedFor = size;
    range.volley?.advance(ms);
    this.picture?.draw(settings.peek());

    const now = [range.setup, range.selected, range.showsRays, range.volley?.impacts];
    if (now.some((value, n) => value !== this.watched[n])) this.revision.value++;
    this.watched = now;
    this.view.value = `${size} ${camera.scale} ${camera.centre.x} ${camera.centre.y}`;
  };
}
