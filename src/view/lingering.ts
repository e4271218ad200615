import type Phaser from 'phaser';
import type { Pose } from '../game/poses.ts';
import { type Point, between } from '../geometry/point.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { PlacedZone, State } from '../rules/state/state.ts';
import { circleOf } from './areas.ts';
import { COLOUR, colourOf } from './colours.ts';
import type { Effects } from './effects.ts';
import { textureOf } from './pack-images.ts';
import { Pen } from './pen.ts';
import { DEPTH, PIXELS, onScreen, standingDepth } from './scale.ts';
import type { Glow } from './night.ts';

/** Milliseconds between the bits that rise from a zone or a unit. */
const BITS_MS = 220;
const [FLAME_MS, DRIFT_MS] = [120, 900];
/** Flames and puffs of smoke to a square metre. */
const DENSITY = { flames: 1.3, cloud: 1.1 } as const;

/** Places spread evenly within a rim, as seeds are in a sunflower. */
function scattered(at: Point, rim: readonly Point[], count: number): Point[] {
  return Array.from({ length: Math.ceil(count) }, (_, n) =>
    between(
      at,
      rim[Math.floor(((n * 0.618 + Math.abs(at.x)) % 1) * rim.length)]!,
      0.85 * Math.sqrt((n + 0.3) / count),
    ),
  );
}

/** Zones on the ground, and the bits that rise from them and from statuses. */
export class LingeringView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly pen: Pen;
  private images: Phaser.GameObjects.Image[] = [];
  private drawn: { readonly key: string; readonly rims: readonly Point[][] } | undefined;
  private flames: Phaser.GameObjects.Image[] = [];
  private puffs: { readonly image: Phaser.GameObjects.Image; readonly home: Point }[] = [];
  /** The light that fires give. */
  glows: Glow[] = [];
  private nextBits = 0;

  constructor(scene: Phaser.Scene, stage: Stage) {
    [this.scene, this.stage] = [scene, stage];
    this.pen = new Pen(scene, DEPTH.marks - 1);
  }

  update(state: State, poses: readonly Pose[], effects: Effects, clock: number): void {
    const { zones, statuses } = this.stage.content;
    const key = JSON.stringify([state.zones, state.terrain.openDoors]);
    if (this.drawn?.key !== key) this.redraw(state, key);
    const time = effects.reducedMotion ? 0 : clock;
    this.flames.forEach((flame, n) =>
      flame.setFrame(`fire${(Math.floor(time / FLAME_MS) + n) % 4}`, true, false),
    );
    this.puffs.forEach(({ image, home }, n) =>
      image.setPosition(
        home.x + 3 * Math.sin(time / DRIFT_MS + n),
        home.y + 2 * Math.cos(time / DRIFT_MS + 2 * n),
      ),
    );
    if (clock < this.nextBits) return;
    this.nextBits = clock + BITS_MS;
    const rise = (bits: string | undefined, at: Point, z: number): void =>
      bits === undefined ? undefined : effects.burst(bits, 1, { ...at, z }, clock, undefined, -1);
    state.zones.forEach(({ name, at }, n) => {
      const rim = this.drawn!.rims[n]!;
      rise(
        zones[name]!.look.bits,
        zones[name]!.look.style === 'fuse'
          ? at
          : between(at, rim[Math.floor(Math.random() * rim.length)]!, 0.8 * Math.random()),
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
    [this.flames, this.puffs, this.glows] = [[], [], []];
    this.drawn = { key, rims: state.zones.map((zone) => this.draw(state, zone)) };
  }

  private draw(state: State, { name, at }: PlacedZone): Point[] {
    const { content } = this.stage;
    const { radius, look } = content.zones[name]!;
    const [rim, colour] = [circleOf(this.stage.world(state), at, radius), colourOf(look.colour)];
    const picture = (frame: string, place: Point, depth: number): Phaser.GameObjects.Image => {
      const { x, y } = onScreen(place);
      this.images.push(this.scene.add.image(x, y, 'effects', frame).setDepth(depth));
      return this.images.at(-1)!;
    };
    const area = Math.PI * radius * radius;
    if (look.style === 'scorch') picture('scorch', at, DEPTH.marks - 2).setAlpha(0.7);
    else {
      this.pen.fill(rim, colour, look.style === 'cloud' ? 0.2 : 0.3);
      if (look.style !== 'flames') this.pen.line([...rim, rim[0]!], { colour, edged: true });
    }
    if (look.style === 'fuse') picture('thrown-dynamite', at, DEPTH.effects).setScale(1.5);
    if (look.style === 'flames') {
      for (const place of scattered(at, rim, DENSITY.flames * area))
        this.flames.push(picture('fire0', place, standingDepth(place.y + 0.5)).setOrigin(0.5, 0.9));
      this.glows.push({
        light: { at, radius: radius + 3, colour: COLOUR.flame, flicker: true },
        strength: 1,
      });
    }
    if (look.style === 'cloud')
      scattered(at, rim, DENSITY.cloud * area).forEach((place, n) => {
        const image = picture(`cloud${n % 3}`, place, DEPTH.fog + 0.5).setAlpha(0.55);
        this.puffs.push({ image, home: onScreen({ ...place, z: 0.6 }) });
      });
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
