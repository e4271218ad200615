import type Phaser from 'phaser';
import { type Box, grown } from '../../geometry/box.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import type { Size, TiledObject } from '../../tiled/model.ts';
import { shiftedShape } from '../../world/shape.ts';
import { PIXELS } from '../scale.ts';
import { blockBox } from './block-strokes.ts';
import { Fades } from './fades.ts';
import { type Look, Looks } from './looks.ts';
import type { MapImages } from './map-images.ts';
import { hasArt, planeArt } from './plane-art.ts';
import { Plane } from './plane.ts';
import { type Resolution, resolutionFor } from './resolution.ts';
import { roofFinder } from './roofs.ts';
import { tileReach } from './tile-layer.ts';
import { TilePictures } from './tile-pictures.ts';

export { loadMapImages, type MapImages } from './map-images.ts';

const NO_SHIFT: Point = { x: 0, y: 0 };

/**
 * Draws a map as Tiled does. What is near the camera is painted onto canvases, which Phaser only has to
 * place: so both renderers show the same picture, and a frame costs the same on a map of any size.
 */
export class MapView {
  readonly #loaded: LoadedMap;
  readonly #looks: Looks;
  readonly #planes: readonly Plane[];
  readonly #fades = new Fades();
  /** Undefined when the map has no art whose pixels should be kept. */
  readonly #artSize: Size | undefined;
  #resolution: Resolution | undefined;
  #lastMs: number | undefined;

  /** With `surround`, the ground runs on beyond the map's edge, as it does not in Tiled. */
  constructor(scene: Phaser.Scene, loaded: LoadedMap, images: MapImages, { surround = true } = {}) {
    this.#loaded = loaded;
    this.#looks = new Looks(loaded.sources);
    for (const { shape, open } of loaded.level.doors) if (open) this.#looks.set(shape, 'open');
    const context = {
      loaded,
      looks: this.#looks,
      pictures: new TilePictures(images),
      roofAt: roofFinder(loaded),
    };
    this.#planes = planeArt(context, surround).map((art) => new Plane(scene, art));
    this.#artSize = hasArt(loaded) ? loaded.map.tileSize : undefined;
  }

  /** To be called every frame, after the camera has been moved. `inset` is what a second camera shows, in metres. */
  update(timeMs: number, camera: Phaser.Cameras.Scene2D.Camera, inset?: Box): void {
    const resolution = resolutionFor(camera.zoom, this.#artSize);
    const before = this.#resolution;
    if (resolution.x !== before?.x || resolution.y !== before.y || resolution.smooth !== before.smooth)
      this.destroy();
    this.#resolution = resolution;

    const views = [viewOf(camera), ...(inset ? [inset] : [])];
    for (const plane of this.#planes) plane.update(views, resolution, timeMs);
    this.#fades.update(
      this.#planes.flatMap(({ sheets }) => sheets),
      timeMs - (this.#lastMs ?? -Infinity),
    );
    this.#lastMs = timeMs;
  }

  /** Costs nothing when the shape already looks so. */
  setShapeLook(shapeId: number, look: Look): void {
    if (this.#looks.set(shapeId, look)) this.#repaintRound(shapeId);
  }

  /** Moves a cart to `by` metres from where the map has it. Costs nothing when it is there already. */
  shiftShape(shapeId: number, by: Point): void {
    const [{ shifts }, object] = [this.#looks, this.#loaded.sources[shapeId]!.object!];
    if (distance(shifts.get(object) ?? NO_SHIFT, by) === 0) return;
    this.#repaintRound(shapeId);
    shifts.set(object, by);
    this.#repaintRound(shapeId);
  }

  #repaintRound(shapeId: number): void {
    const { map, level, sources } = this.#loaded;
    const { object, hasArt: isTile } = sources[shapeId]!;
    const { width, height } = map.tileSize;
    const span = (Math.abs(object?.width ?? 0) + Math.abs(object?.height ?? 0)) / Math.min(width, height);
    const shape = shiftedShape(
      level.shapes[shapeId]!,
      (object && this.#looks.shifts.get(object)) ?? NO_SHIFT,
    );
    const area = grown(blockBox(shape), isTile ? span || tileReach(map) : 0);
    for (const plane of this.#planes) plane.repaint(area);
  }

  /** Hides the pictures of these objects, and shows all others. */
  hideObjects(objects: readonly TiledObject[]): void {
    const { hidden } = this.#looks;
    if (objects.length === hidden.size && objects.every((object) => hidden.has(object))) return;
    hidden.clear();
    for (const object of objects) hidden.add(object);
    for (const plane of this.#planes) plane.repaint(grown(this.#loaded.level.bounds, PIXELS));
  }

  /** The feet, in metres, of the units that are shown. Roofs and tall art fade rather than hide them. */
  fadeOver(feet: readonly Point[]): void {
    this.#fades.feet = feet;
  }

  destroy(): void {
    for (const plane of this.#planes) plane.clear();
  }
}

/** In metres. The camera's own `worldView` is a frame old during an update. */
function viewOf(camera: Phaser.Cameras.Scene2D.Camera): Box {
  const { width, height, originX, originY, zoomX, zoomY, useBounds } = camera;
  const left =
    (useBounds ? camera.clampX(camera.scrollX) : camera.scrollX) + width * originX * (1 - 1 / zoomX);
  const top =
    (useBounds ? camera.clampY(camera.scrollY) : camera.scrollY) + height * originY * (1 - 1 / zoomY);
  return {
    left: left / PIXELS,
    top: top / PIXELS,
    right: (left + width / zoomX) / PIXELS,
    bottom: (top + height / zoomY) / PIXELS,
  };
}
