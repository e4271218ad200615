// A designer's files, drawn by code: a figure as Aseprite exports one, a title picture and a sound.
import { encode } from 'fast-png';

/** A picture of rectangles, each `[x, y, w, h, 0xRRGGBB]`. */
export function painted(width, height, rectangles) {
  const data = new Uint8Array(4 * width * height);
  for (const [x, y, w, h, colour] of rectangles)
    for (let n = 0; n < w * h; n++)
      data.set([colour >> 16, colour >> 8, colour, 255], 4 * ((y + Math.floor(n / w)) * width + x + (n % w)));
  return encode({ width, height, data });
}

export const APRON = 0xf2f0ff;
const [CANVAS, INK, SKIN, COAT, STEEL] = [48, 0x201828, 0xe8b088, 0x8848c8, 0x606878];

/** Its soles are on row 41, so the canvas has room below them. */
function miller({ bob = 0, stride = 0, gun = 0, flash = false, sunk = 0 }) {
  const top = 8 + bob + sunk;
  return [
    [19 - stride, 34, 4, 8, INK],
    [25 + stride, 34, 4, 8, INK],
    [17, top + 11, 14, 16 - sunk - bob, COAT],
    [23, top + 14, 8, 13 - sunk - bob, APRON],
    [20, top + 3, 10, 8, SKIN],
    [27, top + 6, 2, 2, INK],
    [17, top, 15, 3, APRON],
    gun ? [22 + gun, top + 14, 16, 3, STEEL] : [14, top + 4, 3, 20 - sunk, STEEL],
    ...(flash ? [[41, top + 12, 6, 7, 0xffd030]] : []),
  ];
}

/** Each tag's frames, with their milliseconds. */
const TAGS = {
  Idle: [
    [{}, 500],
    [{ bob: 1 }, 500],
  ],
  Walk: [
    [{ stride: 4 }, 120],
    [{ bob: 1 }, 100],
    [{ stride: -2 }, 120],
    [{ bob: 1, stride: 1 }, 100],
  ],
  Attack: [
    [{ gun: 2 }, 200],
    [{ gun: 3, flash: true }, 100],
    [{ gun: 1 }, 100],
  ],
  Death: [
    [{ sunk: 5 }, 150],
    [{ sunk: 12, stride: 5 }, 150],
  ],
};

function boundsOf(rectangles) {
  const [x, y] = [0, 1].map((n) => Math.min(...rectangles.map((one) => one[n])));
  const [right, bottom] = [0, 1].map((n) => Math.max(...rectangles.map((one) => one[n] + one[n + 2])));
  return { x, y, w: right - x, h: bottom - y };
}

/** `zoom` enlarges it, and `edit` changes its JSON. */
export function millerFiles({ form = 'hash', trim = false, zoom = 1, edit = () => {} } = {}) {
  const [frames, frameTags, rectangles, side] = [[], [], [], CANVAS * zoom];
  let width = 0;
  for (const [name, poses] of Object.entries(TAGS)) {
    frameTags.push({ name, from: frames.length, to: frames.length + poses.length - 1, direction: 'forward' });
    for (const [pose, duration] of poses) {
      const parts = miller(pose).map((part) => part.map((value, n) => (n < 4 ? value * zoom : value)));
      const kept = trim ? boundsOf(parts) : { x: 0, y: 0, w: side, h: side };
      rectangles.push(...parts.map(([x, y, ...rest]) => [width + x - kept.x, y - kept.y, ...rest]));
      frames.push({
        filename: `miller ${frames.length}.aseprite`,
        frame: { ...kept, x: width, y: 0 },
        rotated: false,
        trimmed: trim,
        spriteSourceSize: kept,
        sourceSize: { w: side, h: side },
        duration,
      });
      width += kept.w;
    }
  }
  const json = {
    frames:
      form === 'hash'
        ? Object.fromEntries(frames.map(({ filename, ...frame }) => [filename, frame]))
        : frames,
    meta: { image: 'miller.png', format: 'RGBA8888', size: { w: width, h: side }, scale: '1', frameTags },
  };
  edit(json);
  return { 'miller.json': JSON.stringify(json, null, 1), 'miller.png': painted(width, side, rectangles) };
}

/** A mill by a river, under a bright sky. */
export function titlePicture() {
  return painted(240, 135, [
    ...[0x78b8e8, 0x98cdf0, 0xc0e0f4, 0xf0ecd0].map((sky, n) => [0, 22 * n, 240, 22, sky]),
    [0, 88, 240, 47, 0x68a048],
    [0, 112, 240, 12, 0x4878c0],
    [104, 54, 56, 52, 0xe8d8b0],
    ...[0, 1, 2, 3, 4, 5].map((n) => [124 - 5 * n, 30 + 4 * n, 16 + 10 * n, 4, 0xa04838]),
    [114, 86, 12, 20, 0x604028],
    [138, 66, 12, 12, 0x304060],
    ...[0, 1, 2, 3, 4].map((n) => [160, 82 + 8 * n, 22, 4, 0x604028]),
    [169, 80, 4, 40, 0x402818],
  ]);
}

/** A tone, as a 16-bit WAV at half of full scale. */
export function toneWav(hertz, seconds) {
  const rate = 8000;
  const wav = Buffer.alloc(44 + 2 * Math.round(rate * seconds));
  wav.write('RIFF....WAVEfmt ....................data');
  for (const [at, value] of [
    [4, wav.length - 8],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, 2 * rate],
    [32, 0x100002],
    [40, wav.length - 44],
  ])
    wav.writeUInt32LE(value, at);
  for (let n = 0; 44 + 2 * n < wav.length; n++)
    wav.writeInt16LE(Math.round(16_384 * Math.sin((2 * Math.PI * hertz * n) / rate)), 44 + 2 * n);
  return wav;
}
