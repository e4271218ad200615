import type { Point } from '../../geometry/point.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import type { SceneryRole } from '../../level/scenery.ts';
import { withoutFlags } from '../../tiled/gid.ts';
import type { Layer, TiledMap } from '../../tiled/model.ts';
import { DEPTH } from '../scale.ts';
import { css } from './canvas.ts';
import { groundPainter, PLAIN_GROUND } from './ground.ts';
import { imageLayerPainter } from './image-layer.ts';
import { objectLayerPainter } from './object-layer.ts';
import { plainPainters } from './plain-shapes.ts';
import type { PlaneArt } from './plane.ts';
import type { Slide } from './sheet-image.ts';
import type { Painter } from './stroke.ts';
import { surroundPainter } from './surround.ts';
import { tileLayerPainter, tileReach } from './tile-layer.ts';
import type { PaintContext } from './tile-stroke.ts';

/** Sorts a map's visible layers into planes: a new one begins wherever the parallax changes. */
export function planeArt(context: PaintContext, surround: boolean): PlaneArt[] {
  const { map, level } = context.loaded;
  // A few walls, props or figures placed on nothing do not make a painted map.
  const flat = map.layers.filter((_, index) => shows(context.loaded, index, isFlat));
  const painted = flat.length > 0;
  const plain = plainPainters(context, painted);
  const reach = tileReach(map);

  const base: PlaneArt = { painters: [], depth: DEPTH.ground };
  const hasGround = flat.some(({ kind }) => kind !== 'objects');
  if (map.background)
    base.painters.push(groundPainter(level.bounds, css(map.background), !painted && map.background[3] > 0));
  else if (!hasGround) base.painters.push(groundPainter(level.bounds, PLAIN_GROUND, true));

  const ground = [...base.painters];
  const planes = [base];
  let parallax: Point = { x: 1, y: 1 };
  let anyStanding = false;
  for (const [index, layer] of map.layers.entries()) {
    if (!layer.visible) continue;
    if (layer.parallax.x !== parallax.x || layer.parallax.y !== parallax.y) {
      parallax = layer.parallax;
      const slide = slideOf(map, parallax);
      // A sliding layer above the walls is foreground, such as clouds, and so is above the figures too.
      const depth = (slide && anyStanding ? DEPTH.overhead + 1 : DEPTH.ground) + planes.length;
      planes.push({ painters: [], depth, slide });
    }
    const painter = painterOf(context, layer, index, reach);
    planes.at(-1)!.painters.push(painter);
    if (planes.length === 1 && layer.kind !== 'objects') ground.push(painter);
    if (layer.kind === 'objects') planes.at(-1)!.painters.push(plain.surfaces(index));
    anyStanding ||= shows(context.loaded, index, isRaised);
  }
  planes.findLast(({ slide }) => !slide)!.painters.push(plain.blocks);
  if (surround) base.painters.unshift(surroundPainter(level.bounds, ground));
  return planes;
}

function painterOf(context: PaintContext, layer: Layer, index: number, reach: number): Painter {
  if (layer.kind === 'tiles') return tileLayerPainter(context, layer, index, reach);
  return layer.kind === 'objects' ? objectLayerPainter(context, layer) : imageLayerPainter(context, layer);
}

/** A layer is in its own place while the camera is centred on the map's parallax origin. */
function slideOf({ parallaxOrigin, tileSize }: TiledMap, factor: Point): Slide | undefined {
  if (factor.x === 1 && factor.y === 1) return undefined;
  return (centre) => ({
    x: (centre.x - parallaxOrigin.x / tileSize.width) * (1 - factor.x),
    y: (centre.y - parallaxOrigin.y / tileSize.height) * (1 - factor.y),
  });
}

/** Whether a layer shows any picture whose role, or lack of one, passes `counts`. */
function shows({ map, scenery }: LoadedMap, index: number, counts: (role?: SceneryRole) => boolean): boolean {
  const layer = map.layers[index]!;
  if (!layer.visible) return false;
  if (layer.kind === 'image') return layer.image !== undefined && counts();
  if (layer.kind === 'objects') {
    return layer.objects.some((object) => object.form.kind === 'tile' && counts(scenery.objects.get(object)));
  }
  const roles = scenery.tiles.get(index);
  return layer.chunks.some(({ gids }) => gids.some((gid) => withoutFlags(gid) && counts(roles?.get(gid))));
}

const isFlat = (role?: SceneryRole): boolean => role === undefined || role.kind === 'flat';
const isDrawn = (role?: SceneryRole): boolean => role?.kind !== 'unit';
const isRaised = (role?: SceneryRole): boolean => !isFlat(role) && isDrawn(role);

export function hasArt(loaded: LoadedMap): boolean {
  return loaded.map.layers.some((_, index) => shows(loaded, index, isDrawn));
}
