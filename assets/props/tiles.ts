import { Model } from '../draw/model.ts';
import { STEEL } from '../draw/palette.ts';
import { render } from '../draw/render.ts';
import { TILE, type Tile } from '../tilesets/tile.ts';
import { debris } from './debris.ts';
import { FURNITURE } from './furniture.ts';
import { OUTDOORS } from './outdoors.ts';
import type { Prop, Props } from './prop.ts';
import { roofPieces } from './roofs.ts';
import { STORES } from './stores.ts';
import { CROWN, crowns, treeShade, TRUNKS } from './trees.ts';

/** The first id of each group. The gaps let a group grow without changing the ids that maps store. */
const FIRST = {
  stores: 0,
  furniture: 100,
  outdoors: 200,
  trunks: 300,
  crowns: 350,
  shade: 390,
  roofs: 400,
} as const;

/** A prop, and after it its debris if it can break. Its foot is centred on whole tiles at the lower left. */
function propTiles(label: string, prop: Prop, id: number): Tile[] {
  const model = new Model();
  prop.build(model);
  const [width, depth] = prop.foot;
  const halfSpan = (size: number): number => (Math.ceil(size / TILE) * TILE) / 2;
  const above = Math.ceil(model.extent.height - model.extent.north) + 8;
  const origin = [halfSpan(width), above] as const;
  const view = {
    width: origin[0] * 2 + Math.ceil(model.extent.height / 2),
    height: above + halfSpan(depth),
    origin,
  };
  const picture = render(model, view);
  prop.finish?.(picture, ...origin);

  const material = String(prop.properties?.material);
  const breaks = material === 'wood' || material === 'sandbag';
  const whole: Tile = {
    id,
    label,
    type: prop.type,
    properties: { ...prop.properties, ...(breaks && { broken: id + 1 }) },
    picture,
    anchor: origin,
    shapes: [
      { x: origin[0] - width / 2, y: origin[1] - depth / 2, width, height: depth, ellipse: prop.round },
    ],
  };
  if (!breaks) return [whole];
  const remains = debris(prop.remains ?? material, Math.max(width, 20), Math.max(depth, 16), id);
  return [whole, { id: id + 1, label: `${label}-debris`, picture: render(remains, view), anchor: origin }];
}

function group(props: Props, first: number): Tile[] {
  return Object.entries(props).flatMap(([label, prop], n) => propTiles(label, prop, first + n * 2));
}

export function allPropTiles(): Tile[] {
  return [
    ...group(STORES, FIRST.stores),
    ...group(FURNITURE, FIRST.furniture),
    ...group(OUTDOORS, FIRST.outdoors),
    ...group(TRUNKS, FIRST.trunks),
    ...Object.entries(crowns()).map(([label, picture], n): Tile => ({
      id: FIRST.crowns + n,
      label,
      type: 'Overhead',
      picture,
      anchor: CROWN.anchor,
    })),
    { id: FIRST.shade, label: 'tree-shade', picture: treeShade(), anchor: [40, 30] },
    ...roofPieces('roof', STEEL).map(([label, picture], n): Tile => ({
      id: FIRST.roofs + n,
      label,
      type: 'Overhead',
      picture,
    })),
  ];
}
