import Phaser from 'phaser';
import type { Light } from '../content/mood.ts';
import { type Box, boxHolds, grown, squareAt } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import type { World } from '../world/world.ts';
import type { Fog, Veil } from './fog.ts';
import { GRAIN, poolOf } from './lamp.ts';
import { DEPTH, PIXELS } from './scale.ts';
import { softened } from './soften.ts';

/** A passing light, for this frame. Its pool is baked once for each `light`, so keep that the same. */
export interface Glow {
  readonly light: Light;
  readonly strength: number;
  /** Where a moving one has got to. It casts no shadows. */
  readonly at?: Point;
}

/** What is left of red, green and blue at full darkness. */
const MOONLIGHT = [62, 78, 160];
/** A small light on each visible unit, so that the dark never hides someone whom the rules show. */
const PRESENCE: Light = { at: { x: 0, y: 0 }, radius: 1.5, colour: 0xd0c8b8, flicker: false };
/** The same where being lit changes the odds, so that it is not taken for lamplight. */
const FAINT_PRESENCE: Light = { ...PRESENCE, radius: 1, colour: 0x7080b8 };
const FLICKER = { ms: 90, depth: 0.14 } as const;
/** Scales the fog at night, where it is multiplied in and would otherwise look darker than by day. */
const VEIL = 0.8;
const MOST_ACROSS = 320;
const KEY = 'night';

/** Darkness, as one small picture of the light that multiplies the scene. Each lamp's pool is baked. */
export class Night {
  private readonly darkness: number;
  private readonly fog: Fog;
  private readonly presence: Light;
  private veil: Veil | undefined;
  private readonly texture: Phaser.Textures.CanvasTexture;
  private readonly image: Phaser.GameObjects.Image;
  private pools = new WeakMap<Light, HTMLCanvasElement>();
  private world: World | undefined;
  private painted = '';

  constructor(scene: Phaser.Scene, darkness: number, fog: Fog, lightMatters: boolean) {
    this.presence = lightMatters ? FAINT_PRESENCE : PRESENCE;
    this.fog = fog;
    this.darkness = darkness;
    // Phaser's test for this mode may not have finished when its Canvas renderer starts, which then paints opaquely.
    if (scene.renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer)
      scene.renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
    this.texture = scene.textures.createCanvas(KEY, 1, 1)!;
    this.image = scene.add
      .image(0, 0, KEY)
      .setOrigin(0)
      .setDepth(DEPTH.fog)
      .setBlendMode(Phaser.BlendModes.MULTIPLY);
  }

  /** `flickerMs` is the time, or any constant to hold the flames still. */
  update(
    world: World,
    view: Box,
    lamps: readonly Light[],
    people: readonly Point[],
    glows: readonly Glow[],
    flickerMs: number,
  ): void {
    if (world !== this.world) [this.world, this.pools, this.painted] = [world, new WeakMap(), ''];
    const tick = Math.floor(flickerMs / FLICKER.ms);
    const shining = [
      ...lamps.map((light): Glow => ({
        light,
        strength: light.flicker ? flicker(light.at, tick) : 1,
      })),
      ...people.map(({ x, y }): Glow => ({ light: this.presence, strength: 1, at: { x, y: y - 0.4 } })),
      ...glows,
    ].filter(({ light, at = light.at }) => boxHolds(grown(view, light.radius + 1), at));

    const step = GRAIN * Math.ceil((view.right - view.left) / (GRAIN * MOST_ACROSS));
    const [left, top] = [(Math.floor(view.left / step) - 2) * step, (Math.floor(view.top / step) - 2) * step];
    const [width, height] = [
      Math.ceil((view.right - view.left) / step) + 5,
      Math.ceil((view.bottom - view.top) / step) + 5,
    ];
    const painted = [
      left,
      top,
      width,
      height,
      step,
      shining.map(({ light, at = light.at, strength }) => [at.x, at.y, strength]),
    ].join();
    const { veil } = this.fog;
    if (painted === this.painted && veil === this.veil) return;
    [this.painted, this.veil] = [painted, veil];

    const { texture, darkness } = this;
    if (texture.width !== width || texture.height !== height) texture.setSize(width, height);
    const { context } = texture;
    context.save();
    context.fillStyle = `rgb(${MOONLIGHT.map((level) => 255 - darkness * (255 - level)).join()})`;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'screen';
    context.imageSmoothingEnabled = true;
    const lay = (canvas: HTMLCanvasElement, box: Box): void =>
      context.drawImage(
        canvas,
        (box.left - left) / step,
        (box.top - top) / step,
        (box.right - box.left) / step,
        (box.bottom - box.top) / step,
      );
    for (const { light, strength, at } of shining) {
      context.globalAlpha = strength * Math.sqrt(darkness);
      lay(this.pool(light, at ? undefined : world), squareAt(at ?? light.at, light.radius));
    }
    Object.assign(context, { globalAlpha: VEIL, globalCompositeOperation: 'source-over' });
    if (veil) lay(veil.canvas, veil.box);
    context.restore();
    texture.refresh().setFilter(Phaser.Textures.FilterMode.LINEAR);
    this.image
      .setTexture(KEY)
      .setPosition(left * PIXELS, top * PIXELS)
      .setScale(step * PIXELS);
  }

  destroy(): void {
    this.image.destroy();
    this.texture.destroy();
  }

  private pool(light: Light, world?: World): HTMLCanvasElement {
    const baked = this.pools.get(light);
    if (baked) return baked;
    const { side, levels } = poolOf(light, world);
    // Screened over the moon's share, the middle of a pool comes to the light's own colour.
    const [red, green, blue] = MOONLIGHT.map(
      (moon, n) => (255 * (((light.colour >> (16 - 8 * n)) & 255) - moon * 0.6)) / (255 - moon * 0.6),
    );
    const picture = new ImageData(side, side);
    softened(levels, side).forEach((level, n) => picture.data.set([red!, green!, blue!, level], 4 * n));
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    canvas.getContext('2d', { willReadFrequently: true })!.putImageData(picture, 0, 0);
    this.pools.set(light, canvas);
    return canvas;
  }
}

/** The sum of two waves of unrelated periods, with a phase that differs from lamp to lamp. */
function flicker({ x, y }: Point, tick: number): number {
  return 1 - (FLICKER.depth * (2 + Math.sin(tick * 0.9 + x * 7) + Math.sin(tick * 2.3 + y * 5))) / 4;
}
