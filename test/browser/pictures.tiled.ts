// Tiled's own picture of a map, made at test time with its command line tools.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import type { Point } from '../../src/geometry/point.ts';

interface ExportedLayer {
  offsetx?: number;
  offsety?: number;
  startx?: number;
  starty?: number;
  layers?: ExportedLayer[];
  objects?: { gid?: number }[];
}

export interface Reference {
  readonly picture: PNG;
  /** The camera that shows the same, pixel for pixel. */
  readonly centre: Point;
  readonly zoom: number;
}

export function rasterize(path: string): Reference {
  const folder = mkdtempSync(join(tmpdir(), 'long-odds-'));
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: folder };
  const [exported, png] = [join(folder, 'map.json'), join(folder, 'map.png')];
  try {
    // The rasterizer cannot read templates, and outlines every object that is not a tile.
    execFileSync(
      'tiled',
      ['--detach-templates', '--embed-tilesets', '--export-map', 'json', resolve(path), exported],
      { env, stdio: 'pipe' },
    );
    const map = JSON.parse(readFileSync(exported, 'utf8')) as ExportedLayer & {
      tilewidth: number;
      tileheight: number;
    };
    const layers = leavesOf(map, 0, 0);
    for (const { layer } of layers) layer.objects &&= layer.objects.filter(({ gid }) => gid);
    writeFileSync(exported, JSON.stringify(map));
    execFileSync('tmxrasterizer', ['--no-smoothing', exported, png], { env, stdio: 'pipe' });
    const picture = PNG.sync.read(readFileSync(png));

    // The picture starts at the first chunk, and is widened to hold every layer's offset.
    const chunked = layers.filter(({ layer }) => layer.startx !== undefined).map(({ layer }) => layer);
    const [column, row] = (['startx', 'starty'] as const).map((start) =>
      chunked.length > 0 ? Math.min(...chunked.map((layer) => layer[start]!)) : 0,
    );
    const left = Math.floor(Math.min(0, ...layers.map(({ x }) => x)));
    const top = Math.floor(Math.min(0, ...layers.map(({ y }) => y)));
    const centre = {
      x: column! + (left + picture.width / 2) / map.tilewidth,
      y: row! + (top + picture.height / 2) / map.tileheight,
    };
    return { picture, centre, zoom: map.tilewidth / 32 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function leavesOf(group: ExportedLayer, x: number, y: number): ({ layer: ExportedLayer } & Point)[] {
  return group.layers!.flatMap((layer) => {
    const at = { x: x + (layer.offsetx ?? 0), y: y + (layer.offsety ?? 0) };
    return layer.layers ? leavesOf(layer, at.x, at.y) : [{ layer, ...at }];
  });
}
