import type Phaser from 'phaser';
import type { Pose } from '../game/poses.ts';
import { type Point, between } from '../geometry/point.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { PlacedZone, State } from '../rules/state/state.ts';
import { circleOf } from './areas.ts';
import { colourOf } from './colours.ts';
import type { Effects } from './effects.ts';
import { textureOf } from './pack-images.ts';
import { Pen } from './pen.ts';
import { DEPTH, PIXELS, onScreen } from './scale.ts';

/** Milliseconds between the bits that rise from a zone or a unit. */
const BITS_MS = 220;

/** Zones on the ground, and the bits that rise from them and from statuses. */
export class LingeringView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly pen: Pen;
  private images: Phaser.GameObjects.Image[] = [];
  private drawn: { readonly key: string; readonly rims: readonly Point[][] } | undefined;
  private nextBits = 0;

  constructor(scene: Phaser.Scene, stage: Stage) {
    [this.scene, this.stage] = [scene, stage];
    this.pen = new Pen(scene, DEPTH.marks - 1);
  }

  update(state: State, poses: readonly Pose[], effects: Effects, clock: number): void {
    const { zones, statuses } = this.stage.content;
    const key = JSON.stringify([state.zones, state.terrain.openDoors]);
    if (this.drawn?.key !== key) this.redraw(state, key);
    if (clock < this.nextBits) return;
    this.nextBits = clock + BITS_MS;
    const rise = (bits: string | undefined, at: Point, z: number): void =>
      bits === undefined ? undefined : effects.burst(bits, 1, { ...at, z }, clock, undefined, -1);
    state.zones.forEach(({ name, at }, n) => {
      const rim = this.drawn!.rims[n]!;
      rise(
        zones[name]!.look.bits,
        between(at, rim[Math.floor(Math.random() * rim.length)]!, 0.8 * Math.random()),
        0,
      );
    });
    for (const { unit, at } of poses)
      for (const { name } of unit.statuses) rise(statuses[name]!.look.bits, at, 0.6);
  }

  destroy(): void {
    for (const part of [this.pen, ...this.images]) part.destroy();
  }

  private redraw(state: State, key: string): void {
    this.pen.clear();
    for (const image of this.images.splice(0)) image.destroy();
    this.drawn = { key, rims: state.zones.map((zone) => this.draw(state, zone)) };
  }

  private draw(state: State, { name, at }: PlacedZone): Point[] {
    const { content } = this.stage;
    const { radius, look } = content.zones[name]!;
    const [rim, colour] = [circleOf(this.stage.world(state), at, radius), colourOf(look.colour)];
    this.pen.fill(rim, colour, 0.35);
    this.pen.line([...rim, rim[0]!], { colour, edged: true });
    const texture = textureOf(content, look.image);
    const [{ x, y }, size] = [onScreen(at), 2 * radius * PIXELS];
    if (texture)
      this.images.push(
        this.scene.add
          .image(x, y, texture)
          .setDisplaySize(size, size)
          .setDepth(DEPTH.marks - 1),
      );
    return rim;
  }
}
