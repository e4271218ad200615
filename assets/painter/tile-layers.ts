import { hash, noise, range } from '../draw/noise.ts';
import { CORNERS } from '../ground/shore.ts';
import { ARMS, EAST_WEST } from '../walls/runs.ts';
import type { Catalogue } from './catalogue.ts';
import type { Plan } from './plan.ts';

/** Layers from the bottom up, each with its brush and the letters that it lies under. */
const TERRAINS = [
  ['Lush grass', 'lush grass', ',~'],
  ['Dry grass', 'dry grass', "'"],
  ['Dirt', 'dirt', 'drsb'],
  ['Road', 'road', 'r'],
  ['Field', 'field', 'f'],
  ['Stone', 'stone', 'sS'],
  ['Boards', 'boards', 'b'],
  ['Water', 'water', '~'],
] as const;

const RUNS: Readonly<Record<string, string>> = {
  '#': 'stone wall',
  T: 'timber wall',
  '=': 'low wall',
  h: 'hedge',
  f: 'fence',
  s: 'sandbags',
  p: 'barricade',
  i: 'bars',
  K: 'keep wall',
};
const OPENINGS: Readonly<Record<string, string>> = {
  w: 'window',
  u: 'unglazed',
  o: 'doorway',
  D: 'door',
  x: 'ruin',
};
const DECALS: Readonly<Record<string, string>> = {
  '*': 'daisies',
  y: 'poppies',
  v: 'heather',
  t: 'tufts',
  F: 'ferns',
  o: 'pebbles',
  s: 'straw',
  l: 'leaves',
  k: 'cracks',
  b: 'bones',
  L: 'lilies',
  r: 'reeds',
  c: 'cabbages',
  e: 'seedlings',
  p: 'pumpkins',
  '-': 'ruts',
  u: 'puddle',
  P: 'paving',
};

/** Blocks of these letters become one picture, with its last column and row. */
const SPANS: Readonly<Record<string, readonly [label: string, column: number, row: number]>> = {
  '=': ['bridge-ew', 2, 1],
  H: ['bridge-ns', 1, 2],
  R: ['red-rug', 1, 1],
  V: ['violet-rug', 1, 1],
};

/** Each layer's name and its global ids, row by row. Empty layers are left out. */
export function tileLayers(plan: Plan, tiles: Catalogue): { name: string; data: number[] }[] {
  const layer = (name: string, gid: (x: number, y: number) => number): { name: string; data: number[] } => ({
    name,
    data: range(plan.width * plan.height).map((n) => gid(n % plan.width, Math.floor(n / plan.width))),
  });
  return [
    layer('Grass', (x, y) => tiles.pick('grass', x, y).id),
    ...TERRAINS.map(([name, brush, letters]) =>
      layer(name, (x, y) => {
        const mask = CORNERS.reduce(
          (sum, [i, j], bit) => sum + (letters.includes(corner(plan, x + i, y + j)) ? 1 << bit : 0),
          0,
        );
        return mask && tiles.pick(brush, x, y, mask).id;
      }),
    ),
    layer('Decals', (x, y) => decal(plan, tiles, x, y)),
    layer('Walls', (x, y) => wall(plan, tiles, x, y)),
  ].filter(({ data }) => data.some(Boolean));
}

/** Plain grass drifts between lush and dry by itself. */
function corner({ ground }: Plan, x: number, y: number): string {
  const letter = ground[y]?.[x] ?? '.';
  if (letter !== '.' && !TERRAINS.some(([, , letters]) => letters.includes(letter)))
    throw unknown('ground', letter, x, y);
  const drift = noise(x, y, 3.3, 11);
  return letter !== '.' ? letter : drift < 0.34 ? ',' : drift > 0.68 ? "'" : '.';
}

function decal(plan: Plan, tiles: Catalogue, x: number, y: number): number {
  const letter = plan.decals[y]?.[x] ?? '.';
  const row = plan.walls[y] ?? '';
  if (/[oD]/.test(row[x] ?? ''))
    return tiles.pick(/[#TK]/.test(`${row[x - 1]}${row[x + 1]}`) ? 'doorstep-ew' : 'doorstep-ns').id;
  const span = SPANS[letter];
  if (span) {
    const part = (dx: number, dy: number, last: number): number =>
      plan.decals[y - dy]?.[x - dx] !== letter ? 0 : plan.decals[y + dy]?.[x + dx] === letter ? 1 : last;
    return tiles.pick(`${span[0]}:${part(1, 0, span[1])},${part(0, 1, span[2])}`).id;
  }
  if (letter !== '.' && !DECALS[letter]) throw unknown('decals', letter, x, y);
  const all = (letters: string): boolean =>
    CORNERS.every(([i, j]) => letters.includes(corner(plan, x + i, y + j)));
  const wild = all(".,'")
    ? ['tufts', 'tufts', 'tufts', 'daisies']
    : all('dr')
      ? ['pebbles', 'cracks']
      : all(".,'d")
        ? ['tufts', 'tufts', 'tufts', 'tufts', 'tufts', 'pebbles']
        : [];
  const label = DECALS[letter] ?? wild[Math.floor(hash(x, y, 5) * 18)];
  return label ? tiles.pick(label, x, y).id : 0;
}

function wall({ walls }: Plan, tiles: Catalogue, x: number, y: number): number {
  const letter = walls[y]?.[x] ?? '.';
  if (letter === '.') return 0;
  const around = ARMS.map(([dx, dy]) => walls[y + dy]?.[x + dx] ?? '.');
  const opening = OPENINGS[letter];
  // An opening is made of the wall beside it.
  const own = opening ? around.find((other) => '#TK'.includes(other)) : letter;
  const run = RUNS[own ?? ''];
  if (opening && !run) throw new Error(`The ${opening} at ${x}, ${y} has no stone or timber wall beside it.`);
  if (!run) throw unknown('walls', letter, x, y);
  const joins = (other: string): boolean =>
    other === own || (other in OPENINGS && '#TK'.includes(own ?? '.'));
  const mask = around.reduce((sum, other, bit) => sum + (joins(other) ? 1 << bit : 0), 0);
  if (!opening) return tiles.pick(run, x, y, mask).id;
  const direction = (mask & EAST_WEST) === EAST_WEST ? 'ew' : 'ns';
  return tiles.pick(`${run}:${opening}:${opening === 'ruin' ? mask : direction}`, x, y).id;
}

function unknown(section: string, letter: string, x: number, y: number): Error {
  return new Error(`[${section}] has the unknown letter "${letter}" at ${x}, ${y}.`);
}
