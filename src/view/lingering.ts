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
import { type Box, boxHolds, grown } from '../geometry/box.ts';
import { CloudView } from './cloud.ts';

/** Milliseconds between the bits that rise from a zone or a unit. */
const BITS_MS = 220;
/** About so many rise from all the zones together each time. */
const MOST_BITS = 6;
const FLAME_MS = 120;
/** Metres by which a zone's pictures may pass its rim. */
const OVERHANG = 1;
/** Flames and puffs of smoke to a square metre. */
const DENSITY = { flames: 0.95, cloud: 1.1 } as const;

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

interface DrawnZone {
  readonly zone: PlacedZone;
  readonly rim: readonly Point[];
  readonly flames: readonly Phaser.GameObjects.Image[];
  readonly cloud?: CloudView;
  /** The beat of the flames' flicker that it shows. Missing while it is out of view. */
  beat?: number;
}

/** Zones on the ground, and the bits that rise from them and from statuses. */
export class LingeringView {
  private readonly scene: Phaser.Scene;
  private readonly stage: Stage;
  private readonly pen: Pen;
  private images: Phaser.GameObjects.Image[] = [];
  private key = '';
  private drawn: DrawnZone[] = [];
  /** The light that fires give. */
  glows: Glow[] = [];
  private nextBits = 0;

  constructor(scene: Phaser.Scene, stage: Stage) {
    [this.scene, this.stage] = [scene, stage];
    this.pen = new Pen(scene, DEPTH.marks - 1);
  }

  update(state: State, poses: readonly Pose[], effects: Effects, clock: number, view: Box): void {
    const { zones, statuses } = this.stage.content;
    const key = JSON.stringify([state.zones.map(({ name, at }) => [name, at]), state.terrain.openDoors]);
    if (this.key !== key) this.redraw(state, key);
    const time = effects.reducedMotion ? 0 : clock;
    const isInView = ({ zone }: DrawnZone): boolean =>
      boxHolds(grown(view, zones[zone.name]!.radius + OVERHANG), zone.at);
    const beat = Math.floor(time / FLAME_MS);
    for (const one of this.drawn) {
      const shown = isInView(one) ? beat : undefined;
      if (shown !== undefined) one.cloud?.drift(time);
      if (shown === one.beat) continue;
      one.beat = shown;
      for (const image of [...one.flames, ...(one.cloud?.images ?? [])])
        image.setVisible(shown !== undefined);
      one.flames.forEach((flame, n) => flame.setFrame(`fire${(beat + n) % 4}`, true, false));
    }
    if (clock < this.nextBits) return;
    this.nextBits = clock + BITS_MS;
    const rise = (bits: string | undefined, at: Point, z: number): void =>
      bits === undefined ? undefined : effects.burst(bits, 1, { ...at, z }, clock, undefined, -1);
    const sources = this.drawn.filter((one) => zones[one.zone.name]!.look.bits && isInView(one));
    for (const { zone, rim } of sources.filter(() => Math.random() * sources.length < MOST_BITS)) {
      const { bits, style } = zones[zone.name]!.look;
      const edge = rim[Math.floor(Math.random() * rim.length)]!;
      rise(bits, style === 'fuse' ? zone.at : between(zone.at, edge, 0.8 * Math.random()), 0);
    }
    for (const { unit, at } of poses)
      for (const { name } of unit.statuses) rise(statuses[name]!.look.bits, at, 0.6);
  }

  destroy(): void {
    this.clear();
    this.pen.destroy();
  }

  private clear(): void {
    this.pen.clear();
    for (const image of this.images.splice(0)) image.destroy();
    for (const { cloud } of this.drawn) cloud?.destroy();
    this.glows = [];
  }

  private redraw(state: State, key: string): void {
    this.clear();
    this.key = key;
    this.drawn = state.zones.map((zone) => this.draw(state, zone));
  }

  private draw(state: State, zone: PlacedZone): DrawnZone {
    const { content } = this.stage;
    const { name, at } = zone;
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
    const flames = scattered(at, rim, look.style === 'flames' ? DENSITY.flames * area : 0).map((place) =>
      picture('fire0', place, standingDepth(place.y + 0.5)).setOrigin(0.5, 0.9),
    );
    if (look.style === 'flames')
      this.glows.push({
        light: { at, radius: radius + 3, colour: COLOUR.flame, flicker: true },
        strength: 1,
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
    const cloud =
      look.style === 'cloud'
        ? new CloudView(this.scene, scattered(at, rim, DENSITY.cloud * area))
        : undefined;
    return { zone, rim, flames, cloud, beat: -1 };
  }
}
