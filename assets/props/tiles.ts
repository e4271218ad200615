import { Model } from '../draw/model.ts';
import { range } from '../draw/noise.ts';
import { RUST, STEEL, STRAW, VIOLET, WOOD } from '../draw/palette.ts';
import { Picture, type Xy } from '../draw/picture.ts';
import { render } from '../draw/render.ts';
import { type Shape, TILE, type Tile } from '../tilesets/tile.ts';
import { CAMP } from './camp.ts';
import { carpetPieces } from './carpets.ts';
import { debris } from './debris.ts';
import { FLAME_FRAMES } from './flame.ts';
import { FURNITURE } from './furniture.ts';
import { GATES } from './gates.ts';
import { KEEP } from './keep.ts';
import { MANOR } from './manor.ts';
import { OUTDOORS } from './outdoors.ts';
import type { Prop, Props } from './prop.ts';
import { roofPieces } from './roofs.ts';
import { STORES } from './stores.ts';
import { CROWN, crowns, treeShade, TRUNKS } from './trees.ts';
import { VILLAGE } from './village.ts';

/** The first id of each group. The gaps let a group grow without changing the ids that maps store. */
const FIRST = {
  stores: 0,
  furniture: 100,
  outdoors: 200,
  trunks: 300,
  crowns: 350,
  shade: 390,
  roofs: 400,
  carpets: 500,
  village: 600,
  manor: 700,
  camp: 800,
  keep: 900,
  gates: 1000,
  frames: 2000,
} as const;

const FRAME_MS = 140;

/** A prop, and after it its debris or its open or unlit picture. Its foot is centred on whole tiles at the lower left. */
function propTiles(label: string, prop: Prop, id: number): Tile[] {
  const opens = prop.type === 'Door' || prop.type === 'Container';
  const models = (opens ? [false, true] : [false]).map((open) => {
    const model = new Model();
    prop.build(model, open);
    return model;
  });
  const most = (measure: (extent: Model['extent']) => number): number =>
    Math.ceil(Math.max(...models.map(({ extent }) => measure(extent))));
  const [width, depth] = prop.foot;
  const halfSpan = (size: number): number => (Math.ceil(Math.max(size, prop.spill ?? 0) / TILE) * TILE) / 2;
  const above = most(({ height, north }) => height - north) + 8;
  const origin = [halfSpan(width), above] as const;
  const view = {
    width: origin[0] * 2 + most(({ height }) => height / 2),
    height: above + halfSpan(depth),
    origin,
  };
  const [still, opened] = models.map((model) => render(model, view));
  const [picture, ...flames] = range(prop.burn ? FLAME_FRAMES : 1).map((frame) => {
    const copy = new Picture(view.width, view.height).stamp(still!);
    prop.burn?.(copy, ...origin, frame);
    return copy;
  });
  const frames = flames.map((each, n): Tile => ({
    id: FIRST.frames + id * 2 + n,
    label: `${label}-frame-${n + 2}`,
    picture: each,
    anchor: origin,
  }));

  const material = String(prop.properties?.material);
  const breaks = prop.type === 'Cover' && ['wood', 'sandbag', 'hay', 'powder', 'pit prop'].includes(material);
  const whole: Tile = {
    id,
    label,
    type: prop.type,
    properties: { ...prop.properties, ...(breaks && { broken: id + 1 }), ...(opens && { opened: id + 1 }) },
    picture: picture!,
    anchor: origin,
    animation: prop.burn && [{ id }, ...frames].map((frame) => ({ tileid: frame.id, duration: FRAME_MS })),
    shapes: [
      { x: origin[0] - width / 2, y: origin[1] - depth / 2, width, height: depth, ellipse: prop.round },
      ...lightOf(prop, origin, id + 1),
      ...(prop.alarm
        ? [{ type: 'Alarm', point: true, x: origin[0], y: origin[1], width: 0, height: 0 } as const]
        : []),
    ],
  };
  const after = (name: string, next: Picture): Tile => ({
    id: id + 1,
    label: `${label}-${name}`,
    picture: next,
    anchor: origin,
  });
  if (opened) return [whole, after('open', opened)];
  if (prop.light) return [whole, after('out', withoutGlow(still!)), ...frames];
  if (!breaks) return [whole, ...frames];
  const remains = debris(
    prop.remains ?? material,
    prop.spill ?? Math.max(width, 20),
    prop.spill ?? Math.max(depth, 16),
    id,
  );
  return [whole, after('debris', render(remains, view)), ...frames];
}

/** A lamp's bright panes go dark. */
function withoutGlow(still: Picture): Picture {
  return new Picture(still.width, still.height, (x, y) =>
    STRAW.indexOf(still.at(x, y)) >= 3 ? STEEL[2] : still.at(x, y),
  );
}

function lightOf({ light }: Prop, [x, y]: Xy, out: number): Shape[] {
  if (!light) return [];
  const { radius, colour, south = 0 } = light;
  return [
    {
      type: 'Light',
      point: true,
      x,
      y: y + south,
      width: 0,
      height: 0,
      properties: { radius, colour, flicker: true, out },
    },
  ];
}

export function propGroup(props: Props, first: number): Tile[] {
  return Object.entries(props).flatMap(([label, prop], n) => propTiles(label, prop, first + n * 2));
}

export function pictureTiles(
  list: [label: string, picture: Picture][],
  first: number,
  type?: 'Overhead',
): Tile[] {
  return list.map(([label, picture], n) => ({ id: first + n, label, type, picture }));
}

export function allPropTiles(): Tile[] {
  return [
    ...propGroup(STORES, FIRST.stores),
    ...propGroup(FURNITURE, FIRST.furniture),
    ...propGroup(OUTDOORS, FIRST.outdoors),
    ...propGroup(TRUNKS, FIRST.trunks),
    ...Object.entries(crowns()).map(([label, picture], n): Tile => ({
      id: FIRST.crowns + n,
      label,
      type: 'Overhead',
      picture,
      anchor: CROWN.anchor,
    })),
    { id: FIRST.shade, label: 'tree-shade', picture: treeShade(), anchor: [40, 30] as const },
    ...pictureTiles(
      [...roofPieces('roof', STEEL), ...roofPieces('thatch', STRAW, true), ...roofPieces('shingles', WOOD)],
      FIRST.roofs,
      'Overhead',
    ),
    ...pictureTiles(
      [...carpetPieces('red-carpet', RUST), ...carpetPieces('violet-carpet', VIOLET)],
      FIRST.carpets,
    ),
    ...propGroup(VILLAGE, FIRST.village),
    ...propGroup(MANOR, FIRST.manor),
    ...propGroup(CAMP, FIRST.camp),
    ...propGroup(KEEP, FIRST.keep),
    ...propGroup(GATES, FIRST.gates),
  ].toSorted((a, b) => a.id - b.id);
}
