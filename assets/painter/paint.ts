import { FIGURE_NAMES } from '../figures/names.ts';
import { propertyList, TILE } from '../tilesets/tile.ts';
import { type Catalogue, FIRST_GIDS } from './catalogue.ts';
import type { Placement, Plan } from './plan.ts';
import { tileLayers } from './tile-layers.ts';

/** Turns a plan into a Tiled map. `tilesets` is the path from the map's folder to the tilesets'. */
export function paint(plan: Plan, tiles: Catalogue, tilesets: string): object {
  const { width, height } = plan;
  const groups = {
    Shade: [] as object[],
    Props: [] as object[],
    Units: [] as object[],
    Crowns: [] as object[],
  };
  let nextId = 1;
  const common = ({ name = '', ...rest }: Placement['properties']): object => ({
    id: nextId++,
    name: String(name),
    type: '',
    rotation: 0,
    visible: true,
    properties: propertyList(rest),
  });
  const prop = ({ label, x, y, properties }: Placement): object => {
    const { id, picture, anchor = [TILE / 2, TILE / 2] } = tiles.pick(label, x, y);
    const [left, bottom] = [
      Math.round(x * TILE) - anchor[0],
      Math.round(y * TILE) - anchor[1] + picture.height,
    ];
    return {
      ...common(properties),
      gid: id,
      x: left,
      y: bottom,
      width: picture.width,
      height: picture.height,
    };
  };

  for (const placement of plan.objects) {
    const { label, x, y, properties } = placement;
    if (FIGURE_NAMES.some((kind) => kind === label)) {
      const unit = {
        type: 'Unit',
        point: true,
        x: Math.round(x * TILE),
        y: Math.round(y * TILE),
        width: 0,
        height: 0,
      };
      groups.Units.push({ ...common({ kind: label, ...properties }), ...unit });
    } else if (tiles.has(`${label}-crown`)) {
      groups.Shade.push(prop({ label: 'tree-shade', x, y, properties: {} }));
      groups.Props.push(prop({ ...placement, label: `${label}-trunk` }));
      groups.Crowns.push(prop({ label: `${label}-crown`, x, y, properties: {} }));
    } else groups[tiles.pick(label, x, y).type === 'Overhead' ? 'Crowns' : 'Props'].push(prop(placement));
  }

  const flat = tileLayers(plan, tiles).map((layer) => ({ type: 'tilelayer', width, height, ...layer }));
  const placed = Object.entries(groups).map(([name, objects]) => ({
    type: 'objectgroup',
    name,
    draworder: 'topdown',
    objects,
  }));
  // Shade goes under the walls, with the rest of what lies flat.
  const order = ['Shade', 'Walls', 'Props', 'Units', 'Crowns'];
  const layers = [...flat, ...placed].toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return {
    type: 'map',
    version: '1.10',
    tiledversion: '1.10.2',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: layers.length + 1,
    nextobjectid: nextId,
    tilesets: Object.entries(FIRST_GIDS).map(([name, firstgid]) => ({
      firstgid,
      source: `${tilesets}/${name}.tsj`,
    })),
    layers: layers.map((layer, n) => ({ id: n + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
  };
}
