import Phaser from 'phaser';
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { PIXELS } from '../scale.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** Metres by which a layer has slid when the camera looks at `centre`: its parallax. */
export type Slide = (centre: Point) => Point;

let texturesMade = 0;

/**
 * Shows a canvas over a box of the map. Its edges are put on whole screen pixels just before each frame is
 * drawn, so two that abut never leave a line between them, at any zoom.
 */
export class SheetImage extends Phaser.GameObjects.Image {
  readonly #canvas: HTMLCanvasElement;
  readonly #box: Box;
  readonly #slide: Slide | undefined;
  readonly #onScreen = new Phaser.Geom.Rectangle();

  constructor(scene: Phaser.Scene, canvas: HTMLCanvasElement, box: Box, smooth: boolean, slide?: Slide) {
    // Not addCanvas, which keeps a second copy of the pixels.
    const texture = scene.textures.addImage(`map sheet ${texturesMade++}`, canvas as never)!;
    texture.setFilter(smooth ? Phaser.Textures.FilterMode.LINEAR : Phaser.Textures.FilterMode.NEAREST);
    texture.setWrap(Phaser.Textures.WrapMode.CLAMP_TO_EDGE, Phaser.Textures.WrapMode.CLAMP_TO_EDGE);
    super(scene, 0, 0, texture);
    this.#canvas = canvas;
    this.#box = box;
    this.#slide = slide;
    this.setOrigin(0).setVertexRoundMode('full');
    this.once(Phaser.GameObjects.Events.DESTROY, () => texture.manager && scene.textures.remove(texture));
    scene.add.existing(this);
  }

  /** To be called when the canvas has been painted again. */
  refresh(): void {
    this.texture.source[0]!.update();
  }

  /** Phaser asks this once the camera has settled for the frame. */
  override willRender(camera: Camera): boolean {
    const { a: zoomX, d: zoomY, e: shiftX, f: shiftY } = camera.matrixCombined;
    const slid = this.#slide?.({ x: camera.midPoint.x / PIXELS, y: camera.midPoint.y / PIXELS });
    const screenX = (x: number): number => Math.round((x + (slid?.x ?? 0)) * PIXELS * zoomX + shiftX);
    const screenY = (y: number): number => Math.round((y + (slid?.y ?? 0)) * PIXELS * zoomY + shiftY);
    const [left, top] = [screenX(this.#box.left), screenY(this.#box.top)];
    const [right, bottom] = [screenX(this.#box.right), screenY(this.#box.bottom)];
    if (right <= camera.x || left >= camera.x + camera.width || right === left) return false;
    if (bottom <= camera.y || top >= camera.y + camera.height || bottom === top) return false;

    this.#onScreen.setTo(left, top, right - left, bottom - top);
    this.setPosition((left - shiftX) / zoomX, (top - shiftY) / zoomY);
    this.setDisplaySize((right - left) / zoomX, (bottom - top) / zoomY);
    return super.willRender(camera);
  }

  /** Phaser's own would undo the rounding: with `roundPixels` it floors positions and adds half a pixel. */
  renderCanvas(
    { currentContext: screen }: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: this,
    camera: Camera,
  ): void {
    const { x, y, width, height } = this.#onScreen;
    screen.save();
    screen.resetTransform();
    screen.globalAlpha = this.alpha * camera.alpha;
    screen.globalCompositeOperation = 'source-over';
    screen.imageSmoothingEnabled = this.frame.source.scaleMode === Phaser.Textures.FilterMode.LINEAR;
    screen.drawImage(this.#canvas, x, y, width, height);
    screen.restore();
  }
}
