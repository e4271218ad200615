import type Phaser from 'phaser';
import { type Prop, propTransform, shapesOfProp } from '../../range/props.ts';
import { boxAround, cornersOf } from '../../geometry/box.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import type { TiledObject } from '../../tiled/model.ts';
import { transformed } from '../../tiled/placement.ts';
import { Looks } from '../map/looks.ts';
import { showBlock } from '../map/loose-blocks.ts';
import type { MapImages, MapView } from '../map/map-view.ts';
import { objectLayerPainter } from '../map/object-layer.ts';
import { resolutionFor } from '../map/resolution.ts';
import { TileSheet } from '../map/sheet.ts';
import { stacksOf } from '../map/stacks.ts';
import { TilePictures } from '../map/tile-pictures.ts';
import type { PaintContext } from '../map/tile-stroke.ts';
import { DEPTH, standingDepth } from '../scale.ts';

/** A moved picture is painted as for this zoom. */
const ZOOM = 2;
/** A moved tree's crown no longer fades over units, so it is always drawn at this opacity. */
const CROWN_OPACITY = 0.65;

/** Takes each obstacle that has changed out of the map's picture, and draws it where it now is. */
export class PropsView {
  private readonly scene: Phaser.Scene;
  private readonly map: MapView;
  private readonly context: PaintContext;
  private readonly own: ReadonlySet<Prop>;
  private readonly loose = new Map<Prop, readonly { destroy(): void }[]>();
  private shown: readonly Prop[];

  /** `own` are the props as the map has them. */
  constructor(scene: Phaser.Scene, map: MapView, loaded: LoadedMap, images: MapImages, own: readonly Prop[]) {
    this.scene = scene;
    this.map = map;
    const looks = new Looks(loaded.sources);
    this.context = { loaded, looks, pictures: new TilePictures(images), roofAt: () => undefined };
    this.own = new Set(own);
    this.shown = own;
  }

  update(props: readonly Prop[]): void {
    if (props === this.shown) return;
    this.shown = props;
    const present = new Set(props);
    for (const prop of this.loose.keys()) if (!present.has(prop)) this.drop(prop);
    for (const prop of props)
      if (!this.own.has(prop) && !this.loose.has(prop)) this.loose.set(prop, this.show(prop));

    for (const prop of this.own)
      for (const { id } of prop.shapes) this.map.setShapeLook(id, present.has(prop) ? 'whole' : 'gone');
    const away = [...this.own].filter((prop) => !present.has(prop) && prop.source!.hasArt);
    this.map.hideObjects(away.flatMap((prop) => this.picturesOf(prop)));
  }

  destroy(): void {
    for (const prop of this.loose.keys()) this.drop(prop);
  }

  /** Its own object, and the crown of a tree: whatever is overhead, wider, and centred on the same foot. */
  private picturesOf({ source }: Prop): TiledObject[] {
    const own = source?.object;
    if (!own) return [];
    const { scenery, map } = this.context.loaded;
    const isCrown = ({ x, y, width }: TiledObject): boolean =>
      y === own.y &&
      width > own.width &&
      Math.abs(x + width / 2 - own.x - own.width / 2) < map.tileSize.width / 2;
    const crowns = [...scenery.objects].filter(
      ([object, { kind }]) => kind === 'overhead' && isCrown(object),
    );
    return [own, ...crowns.map(([object]) => object)];
  }

  private drop(prop: Prop): void {
    for (const art of this.loose.get(prop)!) art.destroy();
    this.loose.delete(prop);
  }

  private show(prop: Prop): { destroy(): void }[] {
    const { source, retagged } = prop;
    const { map, level } = this.context.loaded;
    const layer = source && map.layers[source.layer];
    const shapes = shapesOfProp(prop);
    if (retagged || !source?.hasArt || !source.object || layer?.kind !== 'objects')
      return shapes.map((shape) => showBlock(this.scene, shape));

    const transform = propTransform(prop);
    const depth = standingDepth(Math.max(...shapes.map(({ outline }) => outline.box.bottom)));
    const strokes = objectLayerPainter(this.context, { ...layer, objects: this.picturesOf(prop) })(
      level.bounds,
    );
    return strokes.flatMap((stroke) => {
      const box = boxAround(cornersOf(stroke.box).map((corner) => transformed(transform, corner)));
      const paint: typeof stroke.paint = (brush, timeMs) => {
        brush.transform(...transform);
        stroke.paint(brush, timeMs);
      };
      const opacity = stroke.depth === DEPTH.overhead ? CROWN_OPACITY : stroke.opacity;
      return stacksOf([{ ...stroke, box, depth, opacity, paint }], box, DEPTH.ground).map(
        (stack) => new TileSheet(this.scene, stack, resolutionFor(ZOOM, map.tileSize), 0).image,
      );
    });
  }
}
