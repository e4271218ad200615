import type Phaser from 'phaser';
import { effectOf } from '../content/ability-traits.ts';
import { ROLL_MS } from '../game/pacing.ts';
import { between, distance, moved, type Point } from '../geometry/point.ts';
import { toughnessOf } from '../rules/actions/harm.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { RaisedCover, State } from '../rules/state/state.ts';
import type { MapView } from './map/map-view.ts';
import { onScreen, standingDepth } from './scale.ts';
import { TrainView } from './trains.ts';

type Look = Parameters<MapView['setShapeLook']>[1];

/** Metres: between the panes that raised cover is drawn with, and the height of their picture. */
const PANE = { apart: 0.4, height: 1.2 } as const;
const SHIMMER_MS = 260;
const AT_REST: Point = { x: 0, y: 0 };

/** Doors, lamps, carts, trains, and worn, broken and raised cover, as the viewer remembers them. */
export class TerrainView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly map: MapView;
  private readonly looks = new Map<number, Look>();
  private readonly raisedCover = new Map<string, Phaser.GameObjects.Image[]>();
  private readonly trains: readonly TrainView[];
  /** Each cart's latest run, as shifts from where the map has it. */
  private readonly rolls = new Map<number, { from: Point; to: Point; start: number }>();

  constructor(scene: Phaser.Scene, stage: Stage, map: MapView, start: State) {
    this.scene = scene;
    this.stage = stage;
    this.map = map;
    for (const { shape, open } of stage.level.doors) if (open) this.looks.set(shape, 'open');
    this.showChanges(start);
    this.trains = (stage.level.trains ?? []).map(
      (train) => new TrainView(scene, train, stage.level.bounds, start),
    );
    for (const { id, by } of start.terrain.rolled) this.rolls.set(id, { from: by, to: by, start: 0 });
  }

  update(state: State, clock: number, isStill: boolean): void {
    this.showChanges(state);
    this.rollCarts(state, clock);
    for (const train of this.trains) train.update(state, clock, isStill);
    const raisedCover = new Map(
      state.terrain.raisedCover.map((cover) => [
        JSON.stringify([cover.ability, cover.at, cover.facing]),
        cover,
      ]),
    );
    for (const [key, cover] of raisedCover)
      if (!this.raisedCover.has(key)) this.raisedCover.set(key, this.raise(cover));
    for (const [key, panes] of this.raisedCover) {
      const standing = raisedCover.has(key);
      panes.forEach((pane, n) =>
        standing
          ? pane.setFrame(`ward${(Math.floor(clock / SHIMMER_MS) + n) % 2}`, true, false)
          : pane.destroy(),
      );
      if (!standing) this.raisedCover.delete(key);
    }
  }

  destroy(): void {
    for (const pane of [...this.raisedCover.values()].flat()) pane.destroy();
    for (const train of this.trains) train.destroy();
  }

  private rollCarts({ terrain }: State, clock: number): void {
    for (const id of this.stage.carts) {
      const { by = AT_REST } = terrain.rolled.find((cart) => cart.id === id) ?? {};
      const { to: was = AT_REST } = this.rolls.get(id) ?? {};
      if (distance(was, by) > 0) this.rolls.set(id, { from: was, to: by, start: clock });
      const roll = this.rolls.get(id);
      if (roll)
        this.map.shiftShape(id, between(roll.from, roll.to, Math.min(1, (clock - roll.start) / ROLL_MS)));
    }
  }

  private showChanges({ terrain, wear, unlit }: State): void {
    const out = (this.stage.level.lamps ?? []).flatMap(({ id, shapes }) =>
      unlit.includes(id) ? shapes : [],
    );
    for (const id of new Set([
      ...this.looks.keys(),
      ...out,
      ...terrain.openDoors,
      ...terrain.absent,
      ...terrain.broken,
      ...Object.keys(wear).map(Number),
    ])) {
      const shape = this.stage.level.shapes[id];
      if (!shape) continue;
      const worn = 2 * (wear[id] ?? -1) >= toughnessOf(shape);
      const open = terrain.openDoors.includes(id) || out.includes(id);
      const look = terrain.absent.includes(id)
        ? 'gone'
        : terrain.broken.includes(id)
          ? 'broken'
          : open
            ? 'open'
            : worn
              ? 'worn'
              : 'whole';
      if (look === (this.looks.get(id) ?? 'whole')) continue;
      this.looks.set(id, look);
      this.map.setShapeLook(id, look);
    }
  }

  private raise({ ability, at, facing }: RaisedCover): Phaser.GameObjects.Image[] {
    const { length, height } = effectOf(this.stage.content.abilities[ability], 'cover')!;
    const count = Math.max(1, Math.floor(length / PANE.apart));
    return Array.from({ length: count }, (_, n) => {
      const along = (n - (count - 1) / 2) * PANE.apart;
      const foot = moved(at, { x: -facing.y, y: facing.x }, along);
      const { x, y } = onScreen(foot);
      return this.scene.add
        .image(x, y, 'effects', 'ward0')
        .setOrigin(0.5, 38 / 48)
        .setScale(1, height / PANE.height)
        .setAlpha(0.8)
        .setDepth(standingDepth(foot.y));
    });
  }
}
