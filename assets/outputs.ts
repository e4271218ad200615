import { readFileSync, readdirSync } from 'node:fs';
import { isPackProse } from '../src/content/field-kinds.ts';
import { readYaml } from '../src/level/yaml/yaml-file.ts';
import { SIDES } from '../src/rules/state/names.ts';
import { FIGURE_NAMES } from './figures/names.ts';
import { atlas } from './draw/atlas.ts';
import { Picture } from './draw/picture.ts';
import { PARTICLES, effectFrames } from './effects/frames.ts';
import { CAST_NAMES } from './figures/cast/cast.ts';
import { ENDINGS } from './interface/endings/endings.ts';
import { figureFrames } from './figures/frames.ts';
import { FRAME } from './figures/poses.ts';
import { icons } from './interface/icons.ts';
import { appIcon, favicon, portrait } from './interface/portrait.ts';
import { recruitFaces } from './interface/recruit-faces.ts';
import { enlarged } from './draw/transform.ts';
import { title } from './interface/title.ts';
import { groundTiles, GROUND_COLUMNS } from './ground/tiles.ts';
import { allPropTiles } from './props/tiles.ts';
import { settingTilesets } from './settings/tilesets.ts';
import { collectionTileset, sheetTileset } from './tilesets/tsj.ts';
import { UNIT_COLUMNS, unitTiles } from './tilesets/units.ts';
import { WALL_COLUMNS, wallTiles } from './walls/tiles.ts';
import { train } from './train/train.ts';
import { weapons } from './effects/weapons.ts';

/** A path from the project's root, and the picture or JSON that belongs there. */
export type Output = readonly [path: string, content: Picture | object];

const ALL_FIGURES = [...FIGURE_NAMES, ...CAST_NAMES];

/** One sheet for each figure and side, all laid out alike. A single column of frames compresses best. */
function figures(): Output[] {
  const sheets = ALL_FIGURES.flatMap((kind) =>
    SIDES.map((side) => ({ name: `${kind}-${side}`, ...atlas(figureFrames(kind, side), FRAME) })),
  );
  return [
    ...sheets.map(({ name, picture }): Output => [`assets/sheets/figures/${name}.png`, picture]),
    ['assets/sheets/figures.json', sheets[0]!.json],
  ];
}

function effects(): Output[] {
  const { picture, json } = atlas(effectFrames(), 700);
  return [
    ['assets/sheets/effects.png', picture],
    ['assets/sheets/effects.json', json],
  ];
}

/** One column with no gaps, by figure and then by side. */
function portraits(): Picture {
  const faces = ALL_FIGURES.flatMap((kind) => SIDES.map((side) => portrait(kind, side)));
  const { width, height } = faces[0]!;
  return faces.reduce(
    (sheet, face, n) => sheet.stamp(face, 0, n * height),
    new Picture(width, faces.length * height),
  );
}

function tilesets(): Output[] {
  return [
    ...sheetTileset('ground', groundTiles(), GROUND_COLUMNS, 'corner'),
    ...sheetTileset('walls', wallTiles(), WALL_COLUMNS, 'edge'),
    ...sheetTileset('units', unitTiles(), UNIT_COLUMNS, undefined, { objectalignment: 'center' }),
    ...collectionTileset('props', allPropTiles()),
    ...settingTilesets(),
  ].map(([name, content]) => [`maps/tilesets/${name}`, content]);
}

/** The names that a record's `look` can choose from. */
function drawn(): object {
  return {
    figures: ALL_FIGURES,
    weapons: Object.keys(weapons()).filter((name) => !name.endsWith('-drawn')),
    icons: icons().map(([name]) => name),
    bits: Object.keys(PARTICLES),
    endings: Object.keys(ENDINGS),
  };
}

/** The game's own records, gathered from their YAML. */
function pack(): object {
  const folder = new URL('content/', import.meta.url);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort();
  const sections: Record<string, object> = {};
  for (const name of files) {
    const { data, errors } = readYaml(name, readFileSync(new URL(name, folder), 'utf8'), isPackProse);
    if (errors[0]) throw errors[0];
    for (const [section, records] of Object.entries<object>(data as Record<string, object>))
      sections[section] = { ...sections[section], ...records };
  }
  return sections;
}

/** Every file that `npm run art` writes. */
export function outputs(): Output[] {
  return [
    ...figures(),
    ...effects(),
    ...train(),
    ['assets/sheets/portraits.png', portraits()],
    ['assets/sheets/recruit-faces.png', recruitFaces()],
    ...icons().map(([name, picture]): Output => [`assets/sheets/icons/${name}.png`, picture]),
    ['assets/sheets/favicon.png', favicon()],
    ...[192, 512].map((size): Output => [`assets/sheets/app/icon-${size}.png`, appIcon(size)]),
    ['assets/sheets/app/preview.png', enlarged(title(), 3)],
    ['assets/sheets/title.png', title()],
    ...Object.entries(ENDINGS).map(([name, draw]): Output => [`assets/sheets/endings/${name}.png`, draw()]),
    ...tilesets(),
    ['assets/content/drawn.json', drawn()],
    ['assets/content/pack.json', pack()],
  ];
}
