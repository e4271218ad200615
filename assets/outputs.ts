import { readFileSync, readdirSync } from 'node:fs';
import { parse } from 'yaml';
import { SIDES } from '../src/rules/state/names.ts';
import { FIGURE_NAMES } from './figures/names.ts';
import { atlas, type Frames } from './draw/atlas.ts';
import type { Picture } from './draw/picture.ts';
import { PARTICLES, effectFrames } from './effects/frames.ts';
import { figureFrames } from './figures/frames.ts';
import { icons } from './interface/icons.ts';
import { favicon, portrait } from './interface/portrait.ts';
import { title } from './interface/title.ts';
import { groundTiles, GROUND_COLUMNS } from './ground/tiles.ts';
import { allPropTiles } from './props/tiles.ts';
import { collectionTileset, sheetTileset } from './tilesets/tsj.ts';
import { UNIT_COLUMNS, unitTiles } from './tilesets/units.ts';
import { WALL_COLUMNS, wallTiles } from './walls/tiles.ts';
import { weapons } from './effects/weapons.ts';

/** A path from the project's root, and the picture or JSON that belongs there. */
export type Output = readonly [path: string, content: Picture | object];

function sheet(name: string, frames: Frames, width: number): Output[] {
  const { picture, json } = atlas(frames, `${name}.png`, width);
  return [
    [`assets/sheets/${name}.png`, picture],
    [`assets/sheets/${name}.json`, json],
  ];
}

function tilesets(): Output[] {
  return [
    ...sheetTileset('ground', groundTiles(), GROUND_COLUMNS, 'corner'),
    ...sheetTileset('walls', wallTiles(), WALL_COLUMNS, 'edge'),
    ...sheetTileset('units', unitTiles(), UNIT_COLUMNS, undefined, { objectalignment: 'center' }),
    ...collectionTileset('props', allPropTiles()),
  ].map(([name, content]) => [`maps/tilesets/${name}`, content]);
}

/** The names that a record's `look` can choose from. */
function drawn(): object {
  return {
    figures: FIGURE_NAMES,
    weapons: Object.keys(weapons()).filter((name) => !name.endsWith('-drawn')),
    icons: icons().map(([name]) => name),
    bits: Object.keys(PARTICLES),
  };
}

/** The game's own records, gathered from their YAML. */
function pack(): object {
  const folder = new URL('content/', import.meta.url);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort();
  return Object.fromEntries(
    files.flatMap((name) => Object.entries(parse(readFileSync(new URL(name, folder), 'utf8')) as object)),
  );
}

/** Every file that `npm run art` writes. */
export function outputs(): Output[] {
  return [
    // Wide enough to stay under 4096 pixels high, which is all that some graphics cards take.
    ...sheet('figures', figureFrames(), 2400),
    ...sheet('effects', effectFrames(), 700),
    ...FIGURE_NAMES.flatMap((kind) =>
      SIDES.map((side): Output => [`assets/sheets/portraits/${kind}-${side}.png`, portrait(kind, side)]),
    ),
    ...icons().map(([name, picture]): Output => [`assets/sheets/icons/${name}.png`, picture]),
    ['assets/sheets/favicon.png', favicon()],
    ['assets/sheets/title.png', title()],
    ...tilesets(),
    ['assets/content/drawn.json', drawn()],
    ['assets/content/pack.json', pack()],
  ];
}
