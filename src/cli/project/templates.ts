// Object templates. Tiles are found by name, so the tilesets can grow.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BASE_CONTENT } from '../../content/base.ts';

const PROPS = [
  'crate',
  'crate-stack',
  'barrel',
  'powder-keg',
  'sacks',
  'hay-bale',
  'cart',
  'table',
  'well',
  'boulder',
  'bush',
  'oak-trunk',
  'oak-crown',
  'pine-trunk',
  'pine-crown',
  'loot-chest',
  'campfire',
  'lamp-post',
  'alarm-bell',
];

/** Props from the tilesets of settings: each template's name, the setting and the picture. */
const SETTING_PROPS = [
  ['pit-prop', 'mine', 'pit-prop'],
  ['mine-cart-ew', 'mine', 'mine-cart-ew'],
  ['mine-cart-ns', 'mine', 'mine-cart-ns'],
  ['ice', 'pass', 'tarn'],
] as const;

/** In pixels, 32 to a metre. */
const PLACES = {
  wall: { type: 'Wall', width: 128, height: 10 },
  door: { type: 'Door', width: 32, height: 10 },
  start: { type: 'Start', point: true },
  exit: { type: 'Exit', width: 64, height: 64 },
  trigger: { type: 'Trigger', width: 64, height: 64 },
  objective: { type: 'Objective', width: 128, height: 128 },
  'train-line': { type: 'Train', width: 640, height: 77 },
  light: { type: 'Light', point: true },
};

interface SavedTile {
  readonly id: number;
  readonly image?: string;
  readonly imagewidth?: number;
  readonly imageheight?: number;
  readonly properties?: readonly { readonly name: string; readonly value: unknown }[];
}

interface SavedTileset {
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly tiles: readonly SavedTile[];
}

function template(object: object, tileset?: string): object {
  return {
    type: 'template',
    ...(tileset && { tileset: { firstgid: 1, source: `../../tilesets/${tileset}` } }),
    object: { name: '', type: '', rotation: 0, visible: true, width: 0, height: 0, ...object },
  };
}

function tileTemplates(folder: string, file: string): (isWanted: (tile: SavedTile) => boolean) => object {
  const { tiles, tilewidth, tileheight } = JSON.parse(
    readFileSync(join(folder, file), 'utf8'),
  ) as SavedTileset;
  return (isWanted) => {
    const { id, imagewidth: width = tilewidth, imageheight: height = tileheight } = tiles.find(isWanted)!;
    return template({ gid: id + 1, width, height }, file);
  };
}

/** By path in the project. `tilesets` is the folder that holds ours. */
export function templateFiles(tilesets: string): (readonly [string, object])[] {
  const [unit, prop] = [tileTemplates(tilesets, 'units.tsj'), tileTemplates(tilesets, 'props.tsj')];
  const has = ({ properties = [] }: SavedTile, wanted: string): boolean =>
    properties.some(({ value }) => value === wanted);
  const named = [
    ...Object.entries(BASE_CONTENT.kinds).map(
      ([kind, { side }]) => [`${side}/${kind}`, unit((tile) => has(tile, side) && has(tile, kind))] as const,
    ),
    ...PROPS.map((name) => [`props/${name}`, prop(({ image }) => image === `props/${name}.png`)] as const),
    ...SETTING_PROPS.map(([name, setting, picture]) => {
      const own = tileTemplates(tilesets, `${setting}/${setting}-props.tsj`);
      return [`props/${name}`, own(({ image }) => image === `${setting}-props/${picture}.png`)] as const;
    }),
    ...Object.entries(PLACES).map(([name, object]) => [`places/${name}`, template(object)] as const),
  ];
  return named.map(([name, body]) => [`templates/${name}.tj`, body]);
}
