import type Phaser from 'phaser';
import { moved } from '../geometry/point.ts';
import { toughnessOf } from '../rules/harm.ts';
import type { Stage } from '../rules/stage.ts';
import type { State, Ward } from '../rules/state.ts';
import type { MapView } from './map/map-view.ts';
import { onScreen, standingDepth } from './scale.ts';

type Look = Parameters<MapView['setShapeLook']>[1];

/** Metres along a ward at which its panes stand. */
const PANES = [-0.8, -0.4, 0, 0.4, 0.8];
const SHIMMER_MS = 260;

/** Doors, worn and broken cover, and wards, as the viewer remembers them. */
export class TerrainView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly map: MapView;
  private readonly looks = new Map<number, Look>();
  private readonly wards = new Map<string, Phaser.GameObjects.Image[]>();

  constructor(scene: Phaser.Scene, stage: Stage, map: MapView, start: State) {
    this.scene = scene;
    this.stage = stage;
    this.map = map;
    for (const { shape, open } of stage.level.doors) if (open) this.looks.set(shape, 'open');
    this.showChanges(start);
  }

  update(state: State, clock: number): void {
    this.showChanges(state);
    const wards = new Map(state.terrain.wards.map((ward) => [JSON.stringify([ward.at, ward.facing]), ward]));
    for (const [key, ward] of wards) if (!this.wards.has(key)) this.wards.set(key, this.raise(ward));
    for (const [key, panes] of this.wards) {
      const standing = wards.has(key);
      panes.forEach((pane, n) =>
        standing
          ? pane.setFrame(`ward${(Math.floor(clock / SHIMMER_MS) + n) % 2}`, true, false)
          : pane.destroy(),
      );
      if (!standing) this.wards.delete(key);
    }
  }

  destroy(): void {
    for (const pane of [...this.wards.values()].flat()) pane.destroy();
  }

  private showChanges({ terrain, wear }: State): void {
    for (const id of new Set([
      ...this.looks.keys(),
      ...terrain.openDoors,
      ...terrain.absent,
      ...Object.keys(wear).map(Number),
    ])) {
      const shape = this.stage.level.shapes[id];
      if (!shape) continue;
      const worn = 2 * (wear[id] ?? -1) >= toughnessOf(shape);
      const open = terrain.openDoors.includes(id);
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

  private raise({ at, facing }: Ward): Phaser.GameObjects.Image[] {
    return PANES.map((along) => {
      const foot = moved(at, { x: -facing.y, y: facing.x }, along);
      const { x, y } = onScreen(foot);
      return this.scene.add
        .image(x, y, 'effects', 'ward0')
        .setOrigin(0.5, 38 / 48)
        .setAlpha(0.8)
        .setDepth(standingDepth(foot.y));
    });
  }
}
