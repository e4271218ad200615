import type Phaser from 'phaser';
import type { Point } from '../geometry/point.ts';
import type { Glow } from './night.ts';
import type { Place } from './pen.ts';
import { DEPTH, onScreen, standingDepth } from './scale.ts';

interface Effect {
  readonly start: number;
  readonly end: number;
  /** `share` runs from 0 to 1. */
  readonly draw?: (share: number) => void;
  readonly finish?: () => void;
}

/** Arrows and debris that stay on the map; the oldest go first. */
const MOST_KEPT = 60;

/** Metres a second between the slowest and the fastest bits of a burst. */
const SCATTER = 4.4;

/** Things that are drawn for a while. They run on the playback's clock, so they speed up and skip with it. */
export class Effects {
  readonly scene: Phaser.Scene;
  reducedMotion = false;
  /** The light that they give in this frame. */
  glows: Glow[] = [];
  private running: Effect[] = [];
  private readonly images = new Set<Phaser.GameObjects.Image>();
  private readonly kept: Phaser.GameObjects.Image[] = [];

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  run(start: number, ms: number, draw: Effect['draw'], finish?: () => void): void {
    this.running.push({ start, end: start + ms, draw, finish });
  }

  /** A sprite that `draw` moves, from `start` for `ms`. */
  sprite(
    frame: string,
    start: number,
    ms: number,
    draw: (image: Phaser.GameObjects.Image, share: number) => void,
  ): void {
    const image = this.scene.add.image(0, 0, 'effects', frame).setDepth(DEPTH.effects).setVisible(false);
    this.images.add(image);
    const finish = (): void => {
      this.images.delete(image);
      image.destroy();
    };
    this.run(start, ms, (share) => draw(image.setVisible(true), share), finish);
  }

  /** The frames `name0`, `name1`… one after another, in one place. */
  flipbook(
    name: string,
    frames: number,
    at: Place,
    start: number,
    ms: number,
    rotation = 0,
    scale = 1,
  ): void {
    const { x, y } = onScreen(at);
    this.sprite(`${name}0`, start, ms, (image, share) =>
      image
        .setFrame(`${name}${Math.floor(share * frames)}`)
        .setPosition(x, y)
        .setRotation(rotation)
        .setScale(scale),
    );
  }

  /** Bits that fly from a place and fall. `towards` is their mean velocity in metres a second. */
  burst(name: string, count: number, at: Place, start: number, towards = { x: 0, y: 0 }, gravity = 9): void {
    const scatter = (): number => (Math.random() - 0.5) * SCATTER;
    for (let n = 0; n < count; n++) {
      const [dx, dy, dz] = [towards.x + scatter(), towards.y + scatter(), 2.2 + scatter()];
      const seconds = 0.45 + Math.random() * 0.4;
      this.sprite(`${name}${n % 3}`, start, seconds * 1000, (image, share) => {
        // Bits leave fast and the air slows them. With reduced motion they only appear and fade.
        const t = this.reducedMotion ? 0.1 : (seconds / 2) * (1 - (1 - share) ** 3);
        const z = Math.max(
          0,
          (at.z ?? 0) + dz * t - (this.reducedMotion ? 0 : (gravity * (share * seconds) ** 2) / 2),
        );
        const { x, y } = onScreen({ x: at.x + dx * t, y: at.y + dy * t, z });
        image.setPosition(x, y).setAlpha(Math.min(1, 3 * (1 - share)));
      });
    }
  }

  /** A light that flares and dies. With reduced motion it only glimmers. */
  flash(at: Point, radius: number, colour: number, start: number, ms: number): void {
    const light = { at, radius, colour, flicker: false };
    const most = this.reducedMotion ? 0.3 : 1;
    this.run(start, ms, (share) => this.glows.push({ light, strength: most * (1 - share * share) }));
  }

  /** A light that travels. */
  carry(place: (share: number) => Point, radius: number, colour: number, start: number, ms: number): void {
    const light = { at: place(0), radius, colour, flicker: false };
    this.run(start, ms, (share) => this.glows.push({ light, strength: 1, at: place(share) }));
  }

  /** Leaves something on the map from `start` on. */
  keep(frame: string, at: Place, rotation: number, start: number): void {
    const { x, y } = onScreen(at);
    const depth = (at.z ?? 0) > 0.1 ? standingDepth(at.y + 1) : DEPTH.marks - 1;
    const finish = (): void => {
      this.kept.push(this.scene.add.image(x, y, 'effects', frame).setRotation(rotation).setDepth(depth));
      if (this.kept.length > MOST_KEPT) this.kept.shift()!.destroy();
    };
    this.running.push({ start, end: start, finish });
  }

  update(clock: number): void {
    const now = this.running;
    this.glows = [];
    this.running = now.filter((effect) => clock < effect.end);
    for (const { start, end, draw, finish } of now) {
      if (clock >= end) finish?.();
      else if (clock >= start) draw?.((clock - start) / (end - start));
    }
  }

  destroy(): void {
    for (const image of [...this.images, ...this.kept]) image.destroy();
  }
}
