import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'oxfmt';
import { Catalogue } from './catalogue.ts';
import { paint } from './paint.ts';
import { readPlan } from './plan.ts';

const TILESETS = fileURLToPath(new URL('../../maps/tilesets', import.meta.url));
const USAGE = `Usage: tsx assets/painter/draft.ts PLAN MAP.tmj [--force]

A plan is text:

  [ground]
  .........
  .........
  ..bbb..~~
  ..bbb..~~
  ...dd....
  rrrrrrrrr
  [walls]
  ........
  .#w##...
  .#..#...
  .##o#...
  [objects]
  barrel 5.2 3.4
  oak 6.5 1
  archer 1 4.5 name=Tam side=party skill=65

[ground]   A letter for each corner of the grid, so one row and one column more than the map has. A dot is grass.
           , lush grass   ' dry grass   d dirt   r road   f field   s stone on dirt   S stone on grass
           b boards   ~ water
[walls]    A letter for each tile.
           # stone   T timber   K a keep's stone   = low wall   h hedge   f fence   s sandbags   p planks   i bars
           In #, T or K:   w window   u unglazed   o doorway   D door   x ruined end
[decals]   * daisies   y poppies   v heather   t tufts   F ferns   o pebbles   s straw   l leaves   k cracks
           b bones   L lilies   r reeds   c cabbages   e seedlings   p pumpkins   - ruts   u puddle   P paving
           Two tiles wide:   = and H bridges running east and south   R and V rugs
[objects]  A line each: a label, x and y in metres, and any property=value without spaces. A label is a kind of
           unit, a tree (oak, ash, birch, pine) or a file's name in maps/tilesets/props/.`;

try {
  const [planFile, mapFile, flag] = process.argv.slice(2);
  if (!planFile || !mapFile) throw new Error(USAGE);
  // A drafted map goes on to be edited in Tiled, and a second draft would lose that work.
  if (existsSync(mapFile) && flag !== '--force')
    throw new Error(`${mapFile} exists. Add --force to replace it.`);
  const plan = readPlan(readFileSync(planFile, 'utf8'));
  const map = paint(plan, new Catalogue(), relative(dirname(mapFile), TILESETS).replaceAll('\\', '/') || '.');
  writeFileSync(mapFile, (await format('map.json', JSON.stringify(map), { printWidth: 160 })).code);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
