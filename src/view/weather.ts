// What an environment looks like: tracks on the ground, and what falls from the sky.
import type Phaser from 'phaser';
import type { Box } from '../geometry/box.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { between, direction, moved, type Point } from '../geometry/point.ts';
import { DEPTH, onScreen } from './scale.ts';

/** Metres from the middle of someone's way to each foot. */
const STRADDLE = 0.11;
const FLAKES = 70;
/** Metres a second: down the screen, and with the wind. */
const FALL = { down: 1.1, wind: 3.2 } as const;

function wrapped(value: number, from: number, to: number): number {
  return from + ((((value - from) % (to - from)) + to - from) % (to - from));
}

export class WeatherView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly prints: Phaser.GameObjects.Image[] = [];
  private readonly flakes: {
    readonly image: Phaser.GameObjects.Image;
    readonly from: Point;
    readonly pace: number;
  }[];

  constructor(scene: Phaser.Scene, stage: Stage) {
    [this.scene, this.stage] = [scene, stage];
    const bits = stage.environment?.look.falls;
    this.flakes = Array.from({ length: bits ? FLAKES : 0 }, (_, n) => ({
      image: scene.add
        .image(0, 0, 'effects', `${bits}${n % 3}`)
        .setDepth(DEPTH.fog + 2)
        .setAlpha(0.85),
      from: { x: 1000 * Math.random(), y: 1000 * Math.random() },
      pace: 0.6 + 0.8 * Math.random(),
    }));
  }

  /** With `isStill`, nothing falls. */
  update(known: Knowledge, view: Box, ms: number, isStill: boolean): void {
    if (this.stage.environment?.tracks) this.drawTracks(known);
    const { x: east, y: south } = this.stage.level.wind ?? { x: 0, y: 0 };
    const velocity = { x: FALL.wind * east, y: FALL.down + FALL.wind * south };
    for (const { image, from, pace } of this.flakes) {
      const at = moved(from, velocity, (pace * ms) / 1000);
      const { x, y } = onScreen({
        x: wrapped(at.x, view.left, view.right),
        y: wrapped(at.y, view.top, view.bottom),
      });
      image.setPosition(x, y).setVisible(!isStill);
    }
  }

  destroy(): void {
    for (const image of [...this.prints, ...this.flakes.map((flake) => flake.image)]) image.destroy();
  }

  private drawTracks({ units, sightings, heard, side }: Knowledge): void {
    const hidden = sightings[side].filter(({ visible }) => !visible).map(({ unit }) => unit);
    let used = 0;
    for (const { tracks = [], at } of [...units, ...hidden, ...heard[side]])
      tracks.forEach((from, n) => {
        const to = tracks[n + 1] ?? at;
        const way = direction(from, to);
        for (const foot of [0, 1]) {
          const place = moved(
            between(from, to, foot / 2),
            { x: -way.y, y: way.x },
            (2 * foot - 1) * STRADDLE,
          );
          const { x, y } = onScreen(place);
          (this.prints[used++] ??= this.scene.add.image(0, 0, 'effects', 'print').setDepth(DEPTH.marks - 2))
            .setPosition(x, y)
            .setRotation(Math.atan2(way.y, way.x))
            .setAlpha(Math.min(1, 0.45 + 0.2 * n));
        }
      });
    for (const print of this.prints.splice(used)) print.destroy();
  }
}
