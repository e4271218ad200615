import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'oxfmt';
import { Catalogue } from './catalogue.ts';
import { paint } from './paint.ts';
import { readPlan } from './plan.ts';

const TILESETS = fileURLToPath(new URL('../../maps/tilesets', import.meta.url));

try {
  const [planFile, mapFile, flag] = process.argv.slice(2);
  if (!planFile || !mapFile) throw new Error('Usage: tsx assets/painter/draft.ts PLAN MAP.tmj [--force]');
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
