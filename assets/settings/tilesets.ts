// The tilesets that only one setting uses. Each setting has a folder, which the site serves as one archive.
import { range } from '../draw/noise.ts';
import { CINDER, EARTH, HEATH, LINEN, MOSS, SNOW, SPOIL, STEEL, STONE, STUBBLE } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import type { Terrain } from '../ground/terrains.ts';
import { GROUND_COLUMNS, maskAt, slices } from '../ground/tiles.ts';
import { pictureTiles, propGroup } from '../props/tiles.ts';
import { CROWN } from '../props/trees.ts';
import { TILE, type Tile } from '../tilesets/tile.ts';
import { collectionTileset, sheetTileset, type TilesetFile } from '../tilesets/tsj.ts';
import { bedrockTop, cliff, cliffShape, cragTop } from './cliffs.ts';
import { iceTiles } from './ice.ts';
import { MINE_PROPS } from './mine.ts';
import { PASS_PROPS, snowyPineCrown, snowyRoof } from './pass.ts';
import { RAILWAY_PROPS } from './railway.ts';
import { flecked, mownLawn, soil, stony, wheat } from './soils.ts';
import { track } from './tracks.ts';

const TILES_PER_TERRAIN = 48;
/** The first id of each group of props, with room for the one before it to grow. */
const FIRST = { props: 0, ice: 100, crowns: 150, roofs: 200 } as const;

interface SettingArt {
  /** Lowest first. Maps store ids, so a new one goes last. */
  readonly terrains: Readonly<Record<string, Terrain>>;
  /** The terrain that is a Wall. */
  readonly rock?: string;
  /** Tiles across its track, and pixels between the rails. */
  readonly rails?: readonly [tiles: number, gauge: number];
  readonly props?: () => Tile[];
}

const SETTING_ART: Readonly<Record<string, SettingArt>> = {
  farmland: { terrains: { stubble: soil(flecked(STUBBLE, 2, 16, 1, 2)), wheat: soil(wheat, 2, 3) } },
  forest: { terrains: { moss: soil(flecked(MOSS, 2, 14, 3)) } },
  ruins: {
    terrains: { moor: soil(flecked(HEATH, 4, 12, 1, 2)), heather: soil(flecked(HEATH, 2, 30, 2, 2), 7, 12) },
  },
  manor: { terrains: { lawn: soil(mownLawn), gravel: soil(flecked(LINEN, 3, 14, 1), 1, 2) } },
  mine: {
    terrains: {
      bedrock: soil((seed) => new Picture(TILE, TILE, (x, y) => bedrockTop(x, y, seed))),
      'mine floor': soil(flecked(SPOIL, 3, 10, 3)),
      spoil: soil(stony(SPOIL, 2)),
      dust: soil(flecked(SPOIL, 4, 7, 4), 6, 10),
      rock: cliff(STONE, STONE[2], bedrockTop),
    },
    rock: 'rock',
    rails: [1, 18],
    props: () => propGroup(MINE_PROPS, FIRST.props),
  },
  railway: {
    terrains: {
      cinders: soil(flecked(CINDER, 3, 16, 2)),
      soot: soil(flecked(CINDER, 2, 12, 2), 7, 12),
      clay: soil(flecked([CINDER[2], EARTH[1], SPOIL[1], SPOIL[2], SPOIL[3], SPOIL[4]], 3, 8, 3), 6, 10),
      ballast: soil(stony(STONE, 3), 3, 8),
    },
    rails: [2, 42],
    props: () => propGroup(RAILWAY_PROPS, FIRST.props),
  },
  pass: {
    terrains: {
      snow: soil(flecked(SNOW, 4, 2, 6)),
      'old snow': soil(flecked(SNOW, 3, 3, 7), 7, 4),
      'trodden snow': soil(flecked(SNOW, 2, 9, 3), 5, 8),
      crag: cliff(STEEL, SNOW[5], cragTop),
    },
    rock: 'crag',
    props: () => [
      ...propGroup(PASS_PROPS, FIRST.props),
      ...iceTiles(FIRST.ice),
      {
        id: FIRST.crowns,
        label: 'snowy-pine-crown',
        type: 'Overhead',
        picture: snowyPineCrown(),
        anchor: CROWN.anchor,
      },
      ...pictureTiles(snowyRoof(), FIRST.roofs, 'Overhead'),
    ],
  },
};

/** Rails come first, in two rows, so that a terrain can be added. */
function settingGround({ terrains, rock, rails }: SettingArt): Tile[] {
  const first = rails ? 2 * GROUND_COLUMNS : 0;
  return [
    ...(rails
      ? [...slices('track-ew', track(true, ...rails), 0), ...slices('track-ns', track(false, ...rails), 2)]
      : []),
    ...Object.entries(terrains).flatMap(([name, draw], terrain) =>
      range(TILES_PER_TERRAIN).map((n): Tile => {
        const mask = maskAt(n);
        return {
          id: first + terrain * TILES_PER_TERRAIN + n,
          label: name,
          brush: { name, mask },
          picture: draw(mask, n),
          ...(name === rock && { type: 'Wall', properties: { name }, shapes: [cliffShape(mask)] }),
        };
      }),
    ),
  ].toSorted((a, b) => a.id - b.id);
}

export function settingTilesets(): TilesetFile[] {
  return Object.entries(SETTING_ART).flatMap(([name, art]) =>
    [
      ...sheetTileset(`${name}-ground`, settingGround(art), GROUND_COLUMNS, 'corner'),
      ...(art.props ? collectionTileset(`${name}-props`, art.props()) : []),
    ].map(([file, content]): TilesetFile => [`${name}/${file}`, content]),
  );
}
