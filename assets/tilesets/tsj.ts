import { Picture } from '../draw/picture.ts';
import { propertyList, TILE, type Tile } from './tile.ts';

const HEADER = { type: 'tileset', version: '1.10', tiledversion: '1.10.2', margin: 0, spacing: 0 };
const BRUSH_COLOURS = ['#79a34a', '#b98548', '#33aab8', '#dd5c37', '#c987b4', '#f4d170', '#b0c0c9'];

/** A file's name inside the tilesets folder, and its content. */
export type TilesetFile = readonly [name: string, content: Picture | object];

/** A tileset of equal tiles on one image. */
export function sheetTileset(
  name: string,
  tiles: readonly Tile[],
  columns: number,
  brushes?: 'corner' | 'edge',
  extra: object = {},
): TilesetFile[] {
  const { width, height } = tiles[0]?.picture ?? { width: TILE, height: TILE };
  const rows = Math.ceil((Math.max(...tiles.map(({ id }) => id)) + 1) / columns);
  const sheet = new Picture(columns * width, rows * height);
  for (const { id, picture } of tiles)
    sheet.stamp(picture, (id % columns) * width, Math.floor(id / columns) * height);
  const json = {
    ...HEADER,
    name,
    image: `${name}.png`,
    imagewidth: sheet.width,
    imageheight: sheet.height,
    tilewidth: width,
    tileheight: height,
    columns,
    tilecount: rows * columns,
    ...extra,
    tiles: tiles
      .map(entry)
      .filter((each) => Object.values(each).filter((value) => value !== undefined).length > 1),
    wangsets: brushes && wangsets(tiles, brushes),
  };
  return [
    [`${name}.png`, sheet],
    [`${name}.tsj`, json],
  ];
}

/** A tileset with an image for each tile, so that every prop is only as large as it needs to be. */
export function collectionTileset(name: string, tiles: readonly Tile[]): TilesetFile[] {
  const image = ({ label }: Tile): string => `${name}/${label}.png`;
  const json = {
    ...HEADER,
    name,
    columns: 0,
    grid: { orientation: 'orthogonal', width: 1, height: 1 },
    tilewidth: Math.max(...tiles.map(({ picture }) => picture.width)),
    tileheight: Math.max(...tiles.map(({ picture }) => picture.height)),
    tilecount: tiles.length,
    tiles: tiles.map((tile) => ({
      ...entry(tile),
      image: image(tile),
      imagewidth: tile.picture.width,
      imageheight: tile.picture.height,
    })),
  };
  return [...tiles.map((tile): TilesetFile => [image(tile), tile.picture]), [`${name}.tsj`, json]];
}

function entry({ id, type, properties, probability, animation, shapes }: Tile): object {
  const objects = shapes?.map((shape, index) => ({
    id: index + 1,
    name: '',
    type: '',
    rotation: 0,
    visible: true,
    ...shape,
    properties: propertyList(shape.properties),
  }));
  const objectgroup = objects && {
    type: 'objectgroup',
    name: '',
    draworder: 'index',
    opacity: 1,
    visible: true,
    x: 0,
    y: 0,
    objects,
  };
  return { id, type, probability, properties: propertyList(properties), animation, objectgroup };
}

function wangsets(tiles: readonly Tile[], type: 'corner' | 'edge'): object[] {
  const names = new Set(tiles.flatMap(({ brush }) => (brush ? [brush.name] : [])));
  return [...names].map((name, index) => {
    const own = tiles.filter(({ brush }) => brush?.name === name);
    const tile = own.find(({ brush }) => brush?.mask === (type === 'corner' ? 15 : 10))?.id ?? -1;
    // Tiled lists eight places clockwise from north: edges are the even ones and corners the odd.
    const wangid = (mask = 0): number[] =>
      [0, 1, 2, 3].flatMap((bit) => (type === 'corner' ? [0, (mask >> bit) & 1] : [(mask >> bit) & 1, 0]));
    return {
      name,
      type,
      tile,
      colors: [{ name, color: BRUSH_COLOURS[index % BRUSH_COLOURS.length], probability: 1, tile }],
      wangtiles: own.map(({ id, brush }) => ({ tileid: id, wangid: wangid(brush?.mask) })),
    };
  });
}
