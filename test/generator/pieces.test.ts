import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { openPieces } from '../../src/generator/pieces/library.ts';
import { mirroredPiece } from '../../src/generator/pieces/mirror.ts';
import { loadMap } from '../../src/level/load-map.ts';

const FOLDER = 'maps/pieces';
const PATHS = readdirSync(FOLDER, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
const TABLES = readFileSync(`${FOLDER}/jobs.yaml`, 'utf8');

/** The game's pieces, with `village/` holding only `piece`. */
function libraryWith(piece, tables = TABLES) {
  const own = { [`${FOLDER}/village/mine.tmj`]: JSON.stringify(piece), [`${FOLDER}/jobs.yaml`]: tables };
  const read = async (path) => (path in own ? Buffer.from(own[path]) : DISK.read(path));
  return openPieces({ read }, FOLDER, [
    ...PATHS.filter((path) => !path.startsWith('village/')),
    'village/mine.tmj',
  ]);
}

async function levelWith(piece, { seed = 1, tables } = {}) {
  const library = await libraryWith(piece, tables);
  const { path, files } = await generateJob(
    library,
    drawJob(library.tables, seed, { setting: 'village', goal: 'reach' }),
  );
  return (await loadMap(path, files)).level;
}

const AREA = { id: 1, type: 'Objective', name: 'the dovecote', x: 32, y: 32, width: 128, height: 128 };
const property = (name, value) => ({ properties: [{ name, type: 'string', value }] });
const block = (name, more) => ({ id: 2, name, type: 'Cover', x: 200, y: 40, width: 20, height: 20, ...more });

function pieceOf(objects, more = {}) {
  const layers = [{ type: 'objectgroup', name: 'Things', objects }];
  return { type: 'map', width: 8, height: 8, tilewidth: 32, tileheight: 32, layers, ...more };
}

test('a map saved in the folder is a piece, with its shapes, templates and tiles however they are numbered', async () => {
  const { tiles } = JSON.parse(readFileSync('maps/tilesets/props.tsj', 'utf8'));
  const gid = 7 + tiles.find(({ image }) => image === 'props/throne.png').id;
  const objects = [
    AREA,
    block('perch', property('material', 'metal')),
    { id: 3, gid, x: 190, y: 180, width: 52, height: 74 },
    { id: 4, name: 'my well', template: '../../templates/props/well.tj', x: 20, y: 250 },
  ];
  const level = await levelWith(
    pieceOf(objects, { tilesets: [{ firstgid: 7, source: '../../tilesets/props.tsj' }] }),
  );
  expect(level.objectives[0].name).toBe('Reach the dovecote');
  expect(level.shapes.find(({ name }) => name === 'perch').material).toBe('metal');
  expect(level.shapes.map(({ name }) => name)).toEqual(expect.arrayContaining(['throne', 'my well']));
});

test('an object with a chance is there only sometimes', async () => {
  const blocks = Array.from({ length: 40 }, (_, n) =>
    block('maybe', { id: n + 2, ...property('chance', '50%') }),
  );
  const { shapes } = await levelWith(pieceOf([AREA, ...blocks, block('never', property('chance', '0%'))]));
  const count = (wanted) => shapes.filter(({ name }) => name === wanted).length;
  expect(Math.abs(count('maybe') - 20)).toBeLessThan(12);
  expect(count('never')).toBe(0);
});

test('a mirror keeps walls joined, and a second one puts everything back', async () => {
  const { palette, pieces } = await (await openPieces(DISK, FOLDER, PATHS)).setOf('ruins');
  const layout = ({ layers, corners, posts }) => ({
    corners,
    posts: posts.map(({ x }) => x.toFixed(6)),
    places: layers.map(({ objects }) => objects.map(({ x }) => x)),
  });
  for (const piece of pieces) {
    const mirrored = mirroredPiece(palette, piece);
    expect(layout(mirroredPiece(palette, mirrored))).toEqual(layout(piece));
    const walls = mirrored.layers
      .flatMap(({ cells }) => cells)
      .filter(({ gid }) => palette.brushTiles.has(gid));
    const arms = (bit, step) =>
      walls.filter(({ gid }) => palette.brushTiles.get(gid).mask & bit).map(({ x, y }) => `${x + step},${y}`);
    expect(arms(2, 1).sort(), piece.path).toEqual(arms(8, 0).sort());
  }
});

test('a setting needs no tilesets, terrains or layout, and then has a road from side to side', async () => {
  const tables = TABLES.replace(/ +layout: { roads: crossroads.*\n/, '');
  expect(tables).not.toBe(TABLES);
  const { bounds, units } = await levelWith(pieceOf([AREA]), { tables });
  expect(Math.min(units[0].at.x, bounds.right - units[0].at.x)).toBeLessThan(5);
});

const embedded = { tilesets: [{ firstgid: 1, name: 'own' }] };
test.each([
  ['at most 20 × 15', pieceOf([AREA], { width: 21 })],
  ['32 × 32 pixels', pieceOf([AREA], { tilewidth: 16 })],
  ['not infinite', pieceOf([AREA], { infinite: true })],
  ['not a Tiled map', { type: 'tileset' }],
  ['an embedded tileset', pieceOf([AREA, { id: 2, gid: 1 }], embedded)],
  ['3 m or more', pieceOf([{ ...AREA, width: 40 }])],
  ['name this Objective', pieceOf([{ ...AREA, name: ' ' }])],
  ['only one Objective', pieceOf([AREA, AREA])],
  ["beyond the piece's edge", pieceOf([AREA, { id: 2, type: 'Unit', point: true, x: -9, y: 9 }])],
  ['"chance" is "often"', pieceOf([AREA, block('', property('chance', 'often'))])],
  ['"height" is "tall"', pieceOf([AREA, block('', property('height', 'tall'))])],
  ['gone.tj is missing', pieceOf([AREA, { id: 2, template: 'gone.tj' }])],
])('a bad piece is named: %s', async (cause, piece) => {
  const { message } = await levelWith(piece).catch((thrown) => thrown);
  expect(message).toContain(cause);
  expect(message).toMatch(/^maps\/pieces\/village\/mine\.tmj/);
});

test.each([
  ['village: a setting needs a piece with an Objective', pieceOf([]), TABLES],
  ['walked into: maps/pieces/village/mine.tmj', pieceOf([AREA, { ...AREA, id: 2, type: 'Wall' }]), TABLES],
  [
    'no common piece "brige". Did you mean "bridge"?',
    pieceOf([AREA]),
    TABLES.replaceAll('[bridge]', '[brige]'),
  ],
  [
    'no terrain "stones". Did you mean "stone"?',
    pieceOf([AREA]),
    TABLES.replace('terrain: stone', 'terrain: stones'),
  ],
  [
    'no wall brush "hedges". Did you mean "hedge"?',
    pieceOf([AREA]),
    TABLES.replace('roads: crossroads', 'wall: { brush: hedges, round: map, gaps: 0% }'),
  ],
  [
    '"settings.village.layout.roads" is "maze"',
    pieceOf([AREA]),
    TABLES.replace('roads: crossroads', 'roads: maze'),
  ],
  ['"settings.pass.properties.wind.1" is "up"', pieceOf([AREA]), TABLES.replace('[0, 45,', '[0, up,')],
  [
    '"settings.pass.properties.environment',
    pieceOf([AREA]),
    TABLES.replace('environment: snow', 'environment: sleet'),
  ],
  ['"squads.lookout.kinds.0" is "gunman"', pieceOf([AREA]), TABLES.replace('[gunhand]', '[gunman]')],
  ['jobs.yaml, line 1: it is not valid YAML', pieceOf([AREA]), 'a: ['],
])('a bad setting is explained: %s', async (cause, piece, tables) => {
  await expect(levelWith(piece, { tables })).rejects.toThrow(cause);
});
