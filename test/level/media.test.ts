// A designer's pictures, sheets and sounds, as they are read.
import { decode, encode } from 'fast-png';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { animationOfTag } from '../../src/level/media/animation-tags.ts';
import { framesOfTag } from '../../src/level/media/aseprite.ts';
import { readPng } from '../../src/level/media/png.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { frameOfSheet } from '../../src/view/sheet-frames.ts';
import { field, hero, load, Tale } from '../adventure/tale.ts';
import { millerFiles, painted, toneWav } from '../own-art.ts';

const kind = (look) => `kinds: { miller: { from: rifleman, look: { ${look} } } }`;
const withPack = (pack, files, properties) => ({
  'a.tmj': field([hero], { content: 'p.yaml', ...properties }),
  'p.yaml': pack,
  ...files,
});
const said = async (...given) => (await load(withPack(...given))).problems.map(({ message }) => message);
async function sheetOf(files) {
  const { first, problems } = await load(withPack(kind('sheet: miller.json'), files));
  expect(problems).toEqual([]);
  return { ...first.pack.media.sheets.get('miller.json'), content: first.level.content };
}

/** Each frame's drawn pixels, as measured from the feet. */
function pixelsFromFeet({ png, frames }) {
  const { width, data } = decode(png);
  return frames.map(({ box, feet }) =>
    Array.from({ length: box.w * box.h }, (_, n) => [n % box.w, Math.floor(n / box.w)])
      .filter(([x, y]) => data[4 * ((box.y + y) * width + box.x + x) + 3])
      .map(([x, y]) => [x - feet.x, y - feet.y]),
  );
}

test('a figure stands on its soles, and is the same in either form, trimmed or not', async () => {
  const plain = await sheetOf(millerFiles());
  expect(plain.frames[0]).toEqual({ box: { x: 0, y: 0, w: 48, h: 48 }, feet: { x: 24, y: 42 }, ms: 500 });
  expect(plain.animations).toEqual({
    'idle right': [0, 1],
    'walk right': [2, 3, 4, 5],
    'attack right': [6, 7, 8],
    'fall right': [9, 10],
  });
  expect(plain.content.kinds.miller.look.armed).toBe('never');
  const fromWindows = ({ meta }) => (meta.image = 'C:\\Users\\Bo\\miller.png');
  const sorted = (json) =>
    (json.frames = Object.fromEntries(Object.entries(json.frames).sort(([a], [b]) => a.localeCompare(b))));
  const talks = ({ meta }) => meta.frameTags.push({ name: 'talk', from: 0, to: 1 });
  const unnamed = ({ meta }) => delete meta.image;
  for (const options of [
    { form: 'array' },
    { trim: true },
    ...[fromWindows, unnamed, sorted, talks].map((edit) => ({ edit })),
  ]) {
    const files = millerFiles(options);
    const other = await sheetOf({
      ...files,
      'miller.json': `\ufeff${files['miller.json'].replaceAll('\n', '\r\n')}`,
    });
    expect(pixelsFromFeet(other)).toEqual(pixelsFromFeet(plain));
    expect([other.animations, other.content.images]).toEqual([plain.animations, plain.content.images]);
  }
});

test('tags are read as people name them, and in their directions', () => {
  const tags = ['WalkUp', 'run_left', 'Attack 2', 'HERO-IDLE-S', 'Death', 'jump'];
  expect(tags.map((tag) => animationOfTag(tag)?.name)).toEqual([
    'walk up',
    'walk left',
    'attack right',
    'idle down',
    'fall right',
    undefined,
  ]);
  expect(animationOfTag('walk').rank).toBeLessThan(animationOfTag('run').rank);
  const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
  expect(directions.map((direction) => framesOfTag({ from: 1, to: 4, direction }).join(''))).toEqual([
    '1234',
    '4321',
    '123432',
    '432123',
  ]);
});

test('frames keep their durations, a shot leaves halfway, and a body stays down', async () => {
  const sheet = await sheetOf(millerFiles());
  const frames = (motion, clocks, once) =>
    clocks.map((clock) => frameOfSheet(sheet, { motion, facing: { x: 1, y: 0 }, clock, once }).frame);
  expect(frames('walk', [0, 119, 120, 220, 340, 440])).toEqual([2, 2, 3, 4, 5, 2]);
  expect(frames('sneak', [0, 120])).toEqual([2, 3]);
  expect(frames('aim', [0, 250])).toEqual([6, 6]);
  expect(
    frames('attack', [0, 999, 1000, 1100, 1379], { start: -Infinity, release: 1000, end: 1380 }),
  ).toEqual([6, 6, 7, 8, 8]);
  expect(frames('fall', [0, 150, Infinity], { start: 0, end: 620 })).toEqual([9, 10, 10]);
  const shown = (animations, x, y) => {
    const both = { ...sheet, animations: { ...sheet.animations, ...animations } };
    const { frame, isMirrored } = frameOfSheet(both, { motion: 'walk', facing: { x, y }, clock: 0 });
    return [frame, isMirrored];
  };
  expect([shown({}, -1, 0), shown({ 'walk left': [8] }, -1, 0), shown({ 'walk up': [9] }, -0.1, -1)]).toEqual(
    [
      [2, true],
      [8, false],
      [9, false],
    ],
  );
});

const { 'miller.png': PNG_FILE, 'miller.json': JSON_FILE } = millerFiles();
const edited = (edit) => millerFiles({ edit });
test.each([
  ['has the image miller.png, which is missing', { 'miller.png': undefined }],
  ['has the image miller.png, which is cut short or damaged', { 'miller.png': PNG_FILE.slice(0, -40) }],
  ['has the image miller.png, which is not a PNG', { 'miller.png': 'GIF89a' }],
  ['does not fit its image of 1056 × 96 pixels', { 'miller.png': millerFiles({ zoom: 2 })['miller.png'] }],
  ['has nothing drawn in frame 1', { 'miller.png': painted(528, 48, []) }],
  ['is not whole JSON', { 'miller.json': JSON_FILE.slice(0, 300) }],
  ['has no "frames" and "meta"', { 'miller.json': '[]' }],
  ['has none of the tags idle, walk', edited(({ meta }) => delete meta.frameTags)],
  [
    'has a tag "Wakl", which is no animation. Did you mean "walk"?',
    edited(({ meta }) => (meta.frameTags[1].name = 'Wakl')),
  ],
  ['has 11 frames, but its tag "Death" is of frames 10 to 12', edited(({ meta }) => meta.frameTags[3].to++)],
  ['would be drawn 4.3 m high, at 32 pixels to a metre. "scale: 0.26"', millerFiles({ zoom: 4 })],
])('a sheet that %s is a warning', async (cause, files) => {
  expect(await said(kind('sheet: miller.json'), { ...millerFiles(), ...files })).toEqual([
    expect.stringContaining(`p.yaml, line 1, kinds, "miller": the sheet miller.json ${cause}`),
  ]);
});

test('a picture is too large only where it is drawn on the map, and a damaged one is not used', async () => {
  const files = { 'big.png': painted(512, 256, [[0, 0, 512, 256, 0]]), 'cut.png': PNG_FILE.slice(0, 200) };
  expect(await said(kind('image: big.png'), files)).toEqual([expect.stringContaining('drawn 16 m wide')]);
  expect(await said('weapons: { bow: { look: { image: big.png } } }', files)).toHaveLength(1);
  for (const look of ['image: big.png, scale: 0.1', 'portrait: big.png'])
    expect(await said(kind(look), files)).toEqual([]);
  const { problems, scenario } = await load(withPack(kind('image: cut.png'), files, { picture: 'cut.png' }));
  expect(problems.map(({ message }) => /\w+ cut.png is cut short/.exec(message)[0])).toEqual([
    'image cut.png is cut short',
    'picture cut.png is cut short',
  ]);
  expect(scenario.content.images).toEqual({});
  expect(await said(kind('sheet: big.png'), files)).toEqual([
    expect.stringContaining('is not the .json file'),
  ]);
});

test('PNGs of each colour type give the pixels that another decoder does', () => {
  const samples = (channels, most) => Array.from({ length: 8 * channels }, (_, n) => (37 * n) % most);
  const pictures = [1, 2, 3, 4].flatMap((channels) => [
    { channels, data: Uint8Array.from(samples(channels, 256)) },
    { channels, depth: 16, data: Uint16Array.from(samples(channels, 256), (level) => 257 * level) },
  ]);
  const palette = [
    [0, 0, 0, 0],
    [9, 80, 200, 255],
  ];
  for (const picture of [
    ...pictures,
    { channels: 1, palette, data: Uint8Array.from(samples(1, 2)) },
    { channels: 1, depth: 1, data: Uint8Array.of(0xa5) },
  ]) {
    const bytes = encode({ width: 8, height: 1, ...picture });
    expect([...readPng(bytes).data]).toEqual([...PNG.sync.read(Buffer.from(bytes)).data]);
  }
});

test("records, maps and the story name a pack's sounds and music", async () => {
  const pack = `sounds: { Quack: q.wav }\nmusic: { reel: { file: q.wav, volume: 0.5 } }\nweapons: { bow: { sound: QUACK } }`;
  const files = {
    'q.wav': toneWav(600, 0.1),
    'a.ink': '=== go ===\n~ sound("quack")\n~ music("Reel")\n-> END',
  };
  const all = withPack(pack, files, { arrive: 'go', music: 'Reel' });
  const { problems, first } = await load(all);
  expect([problems, first.presentation.music, first.pack.media.music.get('reel').volume]).toEqual([
    [],
    'reel',
    0.5,
  ]);
  const { game } = await Tale.of(all);
  const loaded = await Tale.of(all, readSave(writeSave(game.save(1))));
  expect(loaded.adventure.talk.sayings).toEqual([
    { type: 'sound', name: 'quack' },
    { type: 'music', name: 'reel' },
  ]);

  expect(await said(pack.replace('QUACK', 'quak'), files)).toEqual([
    expect.stringContaining('Did you mean "quack"?'),
  ]);
  expect(await said(pack, files, { music: 'real' })).toEqual([
    expect.stringContaining('Did you mean "reel"?'),
  ]);
  expect(await said('sounds: { pop: a.wav }', {})).toEqual([expect.stringContaining('a.wav is missing')]);
  expect(await said('sounds: { pop: a.mid }', {})).toEqual([expect.stringContaining('must be a .wav, .mp3')]);
});
