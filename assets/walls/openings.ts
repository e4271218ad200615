import { Model, type Skin } from '../draw/model.ts';
import { hash, wrap } from '../draw/noise.ts';
import { STEEL, STONE, STRAW, WATER, WOOD } from '../draw/palette.ts';
import { FIELDSTONE, plain, planks } from '../draw/skins.ts';
import type { Meaning, Shape } from '../tilesets/tile.ts';
import { ARMS, CUT, EAST_WEST, NORTH_SOUTH, type Run } from './runs.ts';

export const OPENINGS = ['window', 'broken-window', 'unglazed', 'doorway', 'door', 'open-door'] as const;
export type Opening = (typeof OPENINGS)[number];

/** Half a window's width in pixels. */
const LIGHT = 12;
const SILL = 11;

const FRAME = plain(WOOD, 2);
const GLASS: Skin = (x, y, z, top) => [
  WATER,
  top ? (wrap(x + y, 7) < 2 ? 4 : 2.6) : wrap(x - z, 11) < 3 ? 5 : z > 19 ? 3 : 4,
];
const LEAF: Skin = (x, y, z, top) =>
  !top && (z === 5 || z === 18) ? [STEEL, 1] : planks(3.2, 5, false)(x, y, z, top);

export function openingModel(run: Run, opening: Opening, eastward: boolean): Model {
  const model = new Model();
  run.build(model, eastward ? EAST_WEST : NORTH_SOUTH, 0);
  /** A box given along the wall, across it and up. */
  const box = (
    along: number,
    across: number,
    z: number,
    length: number,
    width: number,
    height: number,
    skin?: Skin,
  ): void => {
    if (eastward) model.box([along, across, z], [length, width, height], skin);
    else model.box([across, along, z], [width, length, height], skin);
  };
  if (opening.includes('door')) {
    box(-16, -6, 0, 32, 12, CUT);
    if (eastward) for (const jamb of [-16, 14]) box(jamb, -3, 0, 2, 9, CUT + 1, FRAME);
    else {
      // The wall to the south hides most of the gap, so a pale sill is carried on up the end of the wall to the north.
      const sill: Skin = (x, y, z, top) => [
        STONE,
        (top ? 2.8 : 4) - (wrap(y - z, 11) === 3 || x === 13 ? 1 : 0),
      ];
      box(-16, -14, 0, 14, 28, 1, sill);
      box(-16, -14, 0, 1, 28, 14, sill);
      box(-16, -6, 14, 3, 12, CUT - 13, FRAME);
      box(13, -6, 0, 3, 12, CUT + 1, FRAME);
    }
    if (opening === 'door') {
      if (eastward) box(-14, -2, 0, 28, 4, CUT, LEAF);
      else
        box(-12, -4, 1, 24, 8, CUT - 2, (x, y, z, top) =>
          top ? [wrap(y, 16) === 8 ? STEEL : WOOD, wrap(y, 4) ? 3 : 1.6] : LEAF(x, y, z, top),
        );
      box(8, eastward ? -4 : -6, 11, 2, eastward ? 8 : 12, 2, plain(STRAW, 3));
    }
    if (opening === 'open-door') box(eastward ? -14 : -12, 0, 1, 3, 15, CUT - 1, LEAF);
    return model;
  }
  box(-LIGHT, -6, SILL, LIGHT * 2, 12, CUT);
  if (eastward) box(-LIGHT, -7, SILL - 1, LIGHT * 2, 14, 2, planks(2.2, 4));
  else box(-LIGHT, -8, SILL - 1, LIGHT * 2, 16, 2, plain(STONE, 3.2));
  for (const jamb of [-LIGHT - 2, LIGHT])
    box(jamb, eastward ? -2 : -7, SILL - 1, 2, eastward ? 8 : 14, CUT - SILL + 2, FRAME);
  if (opening === 'window') {
    box(-LIGHT, eastward ? 2 : -4, SILL + 1, LIGHT * 2, eastward ? 1 : 8, CUT - SILL + 1, GLASS);
    box(-1, eastward ? 2 : -4, SILL + 1, 2, eastward ? 1 : 8, CUT - SILL + 1, FRAME);
    if (eastward) box(-LIGHT, 1, CUT + 1, LIGHT * 2, 2, 1, FRAME);
  }
  if (opening === 'broken-window')
    for (let along = -LIGHT; along < LIGHT; along++)
      box(along, 1, SILL + 1, 1, 1, Math.max(0, Math.abs(along) - 8) * 2 + wrap(along * 2, 5) - 1, GLASS);
  return model;
}

/** Each part of an opening, with the heights that it spans. `next` is the id of the picture that it changes to. */
export function openingShapes(wall: string, opening: Opening, eastward: boolean, next: number): Shape[] {
  const part = (from: number, to: number, meaning: Meaning): Shape =>
    eastward
      ? { x: 16 + from, y: 43, width: to - from, height: 10, ...meaning }
      : { x: 11, y: 48 + from, width: 10, height: to - from, ...meaning };
  const solid = (name: string, elevation: number, height: number): Meaning => ({
    type: 'Wall',
    properties: { name, elevation, height },
  });
  if (opening.includes('door')) {
    const lintel = part(-16, 16, solid('lintel', 2.1, 0.9));
    const leaf = part(-16, 16, { type: 'Door', properties: { name: 'door', height: 2.1, opened: next } });
    return opening === 'door' ? [leaf, lintel] : [lintel];
  }
  const pane = { name: 'window', material: 'glass', elevation: 0.9, height: 1.1, broken: next };
  return [
    part(-16, -LIGHT, solid(wall, 0, 3)),
    part(LIGHT, 16, solid(wall, 0, 3)),
    part(-LIGHT, LIGHT, solid('window sill', 0, 0.9)),
    part(-LIGHT, LIGHT, solid('lintel', 2, 1)),
    ...(opening === 'window' ? [part(-LIGHT, LIGHT, { type: 'Cover', properties: pane })] : []),
  ];
}

/** A wall that comes in along one arm and crumbles away past the tile's centre. */
export function ruinModel(run: Run, arm: number, rubble: Skin = FIELDSTONE): Model {
  const [dx, dy] = ARMS[arm] ?? [0, 0];
  const model = new Model();
  run.build(model, dx ? EAST_WEST : NORTH_SOUTH, 1);
  model.box([-32, -32, 0], [64, 64, CUT + 3], undefined, (x, y, z) => {
    const toward = x * dx + y * dy;
    return toward < -5 || Math.floor(z / 5) * 5 > 12 + toward * 0.9 + hash(z / 5, arm) * 5;
  });
  for (const n of [0, 1, 2, 3]) {
    const [out, aside] = [-5 - hash(n, arm) * 6, n * 5 - 8];
    model.lump([dx * out + dy * aside, dy * out + dx * aside, 1], [3, 2.5, 2 + (n % 2)], rubble, 3);
  }
  return model;
}
