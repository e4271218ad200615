// Every sound in the game. The signals are in D minor, so that they sit together when they overlap.
import type { Recipe, Strand } from './voice.ts';

const NOTE = {
  D2: 73.4,
  A2: 110,
  D3: 146.8,
  Eb3: 155.6,
  F3: 174.6,
  A3: 220,
  Bb3: 233.1,
  D4: 293.7,
  F4: 349.2,
  Fs4: 370,
  A4: 440,
  D5: 587.3,
  F5: 698.5,
  A5: 880,
} as const;

function strand(
  wave: Strand['wave'],
  hertz: Strand['hertz'],
  seconds: number,
  gain: number,
  after = 0,
  swell?: number,
): Strand {
  return { wave, hertz, seconds, gain, after, swell };
}

/** Struck metal or glass, whose overtones are not in tune. */
function ring(hertz: number, seconds: number, gain: number, after = 0): Recipe {
  return [1, 1.47, 2.09, 2.76].map((times, n) =>
    strand('sine', [hertz * times], seconds / (1 + n / 2), gain / (1 + n), after),
  );
}

function knock(hertz: number, gain: number, after = 0): Recipe {
  return [
    strand('triangle', [hertz, hertz * 0.6], 0.12, gain, after),
    strand('rustle', [hertz * 4], 0.07, gain * 2, after),
  ];
}

function latch(hertz: number, gain: number, after = 0): Recipe {
  return [
    strand('rustle', [hertz], 0.05, gain * 2, after),
    strand('triangle', [hertz / 2], 0.05, gain / 2, after),
  ];
}

function horn(hertz: number, seconds: number, gain: number, after = 0): Recipe {
  return [1, 1.004].map((detune) => ({
    ...strand('sawtooth', [hertz * detune], seconds, gain / 2, after, 0.04),
    muffle: hertz * 4,
  }));
}

function chime(notes: readonly number[], apart: number, seconds: number, gain: number): Recipe {
  return notes.map((hertz, n) => strand('triangle', [hertz], seconds, gain, n * apart, 0.008));
}

function drum(gain: number, after = 0): Recipe {
  return [strand('sine', [130, 55], 0.45, gain, after), strand('rumble', [900, 200], 0.2, gain, after)];
}

/** A voice: a buzz at its pitch, and breath around the two pitches that make its vowel. */
function call(hertz: Strand['hertz'], seconds: number, gain: number, after = 0): Recipe {
  return [
    { ...strand('sawtooth', hertz, seconds, gain, after, 0.05), muffle: 1400 },
    strand('rustle', [750], seconds, gain, after, 0.04),
    strand('rustle', [1200], seconds * 0.7, gain / 2, after, 0.04),
  ];
}

/** A steam whistle: three pipes that rise to their pitch, and their breath. */
function steamWhistle(seconds: number, gain: number, after = 0): Recipe {
  const pipes = [NOTE.D5, NOTE.F5, NOTE.A5].map((hertz) =>
    strand('triangle', [hertz * 0.97, hertz], seconds, gain, after, 0.06),
  );
  return [...pipes, strand('rustle', [2400], seconds, gain, after, 0.04)].map((part) => ({
    ...part,
    hold: 0.45 * seconds,
  }));
}

export const RECIPES = {
  crack: [
    strand('hiss', [1800], 0.07, 0.3),
    strand('rumble', [4200, 260], 0.5, 0.6),
    strand('sine', [150, 42], 0.3, 0.45),
    strand('rumble', [700, 160], 1.1, 0.4, 0.09, 0.05),
  ],
  pop: [
    strand('hiss', [2600], 0.05, 0.25),
    strand('rumble', [5200, 600], 0.26, 0.45),
    strand('sine', [240, 75], 0.16, 0.35),
    strand('rumble', [1000, 300], 0.55, 0.18, 0.06, 0.03),
  ],
  twang: [
    strand('triangle', [210, 150], 0.3, 0.24),
    strand('rustle', [900], 0.04, 0.5),
    strand('rustle', [3400, 1300], 0.36, 0.28, 0.02, 0.05),
  ],
  zap: [
    strand('triangle', [1500, 260], 0.45, 0.24),
    strand('sine', [1530, 280], 0.45, 0.16, 0.03),
    strand('rustle', [4200, 900], 0.45, 0.25, 0, 0.04),
  ],
  swish: [strand('rustle', [600, 3600], 0.26, 0.7, 0, 0.08), ...ring(2300, 0.25, 0.03, 0.07)],
  bite: [
    { ...strand('sawtooth', [170, 85], 0.3, 0.3, 0, 0.04), muffle: 900 },
    strand('rustle', [700, 350], 0.3, 0.5, 0, 0.04),
    ...latch(1700, 0.2, 0.13),
  ],
  cast: [
    strand('triangle', [180, 720], 0.5, 0.18, 0, 0.2),
    strand('rustle', [400, 2600], 0.5, 0.35, 0, 0.25),
  ],
  boom: [
    strand('rumble', [2600, 70], 1.5, 0.75),
    strand('sine', [105, 28], 0.9, 0.5),
    strand('rustle', [2200, 700], 0.8, 0.14, 0.12, 0.08),
  ],
  chime: [
    ...chime([NOTE.D4, NOTE.A4, NOTE.D5, NOTE.A5], 0.05, 0.9, 0.11),
    strand('rustle', [1500, 6000], 0.7, 0.12, 0, 0.2),
  ],
  heal: chime([NOTE.A4, NOTE.D5, NOTE.A5], 0.09, 0.55, 0.13),
  buckshot: [
    strand('hiss', [1200], 0.13, 0.22),
    strand('rumble', [3000, 180], 0.65, 0.6),
    strand('sine', [120, 36], 0.36, 0.42),
    ...[0.1, 0.14, 0.19].map((after) => strand('rustle', [3200, 1800], 0.05, 0.2, after)),
  ],
  click: [...latch(3200, 0.1), ...latch(2600, 0.1, 0.05), ...latch(1500, 0.22, 0.15)],
  fuse: [
    strand('hiss', [5000, 6500], 1.1, 0.12, 0, 0.15),
    ...[0, 0.11, 0.17, 0.31, 0.42, 0.48, 0.63].map((after) => strand('rustle', [3800], 0.04, 0.25, after)),
  ],
  whoosh: [
    strand('rumble', [250, 1500], 0.9, 0.8, 0, 0.16),
    strand('rustle', [500, 2200], 0.6, 0.3, 0, 0.12),
    ...[0.3, 0.43, 0.5, 0.66].map((after) => strand('rustle', [2800], 0.03, 0.18, after)),
  ],
  hiss: [...knock(340, 0.14), strand('hiss', [4200, 2200], 1.3, 0.16, 0.03, 0.12)],
  gust: [
    strand('rustle', [350, 1300], 0.7, 0.7, 0, 0.22),
    strand('rustle', [1500, 450], 0.8, 0.4, 0.2, 0.15),
  ],
  thud: [strand('sine', [115, 38], 0.32, 0.5), strand('rumble', [1100, 140], 0.26, 0.7), ...knock(150, 0.15)],
  snap: [strand('hiss', [2400], 0.04, 0.3), ...knock(520, 0.22), ...ring(980, 0.25, 0.1, 0.02)],
  shout: [
    ...call([170, 215], 0.25, 0.2),
    ...call([235, 190], 0.7, 0.22, 0.17),
    ...call([156, 128], 0.7, 0.12, 0.2),
  ],
  stamp: [...knock(150, 0.5), ...latch(2200, 0.12, 0.09)],
  till: [...latch(1800, 0.14), ...ring(NOTE.A5 * 2, 0.55, 0.13, 0.07)],
  dice: [0, 0.06, 0.15, 0.2, 0.3].flatMap((after, n) => knock(700 + 130 * (n % 3), 0.2 - 0.03 * n, after)),
  jackpot: [
    ...chime([NOTE.D5, NOTE.F5, NOTE.A5, NOTE.D5 * 2], 0.07, 0.5, 0.14),
    ...ring(NOTE.A5 * 2, 0.9, 0.1, 0.3),
  ],
  whistle: [
    strand('sine', [2600, 1100], 0.4, 0.12, 0, 0.05),
    strand('rustle', [3600, 1500], 0.3, 0.2, 0, 0.04),
  ],
  gavel: [...knock(260, 0.45), ...knock(240, 0.45, 0.17)],
  cry: [...call([380, 560], 0.25, 0.14), ...call([560, 270], 0.8, 0.16, 0.12)],
  train: [
    ...steamWhistle(0.75, 0.07),
    { ...strand('rumble', [700, 220], 1.5, 0.7, 0.05, 0.5), hold: 0.35 },
    { ...strand('rustle', [1900, 800], 1.2, 0.2, 0.25, 0.35), hold: 0.2 },
    ...[0.45, 0.54, 0.75, 0.84, 1.05, 1.14].flatMap((after, n) => knock(170 - 8 * n, 0.2 - 0.02 * n, after)),
  ],
  roll: [
    { ...strand('rumble', [420, 260], 0.75, 0.8, 0, 0.08), hold: 0.3 },
    strand('triangle', [1250, 1100], 0.5, 0.03, 0.1, 0.15),
    ...[0.04, 0.13, 0.36, 0.47].flatMap((after, n) => latch(900 - 60 * n, 0.2 - 0.03 * n, after)),
  ],
  splash: [
    ...[0, 0.06, 0.15].flatMap((after, n) => [
      strand('hiss', [2800], 0.04, 0.22, after),
      strand('sine', [1900 - 400 * n, 300], 0.14, 0.12, after),
    ]),
    strand('rumble', [1400, 200], 0.5, 0.6, 0.24, 0.03),
    strand('rustle', [1300, 3400], 0.8, 0.4, 0.26, 0.07),
    ...[0.55, 0.68, 0.77].map((after, n) => strand('sine', [380 + 130 * n, 1100], 0.08, 0.07, after)),
  ],
  rockfall: [
    { ...strand('rumble', [1100, 90], 1.5, 0.7, 0, 0.1), hold: 0.25 },
    strand('sine', [85, 32], 0.7, 0.35, 0.16),
    strand('hiss', [3200], 1.1, 0.04, 0.35, 0.2),
    ...[0, 0.16, 0.25, 0.41, 0.6, 0.86].flatMap((after, n) =>
      knock(130 + ((n * 110) % 270), 0.24 - 0.03 * n, after),
    ),
  ],

  wood: [...knock(260, 0.36), strand('rustle', [2600, 1500], 0.16, 0.2, 0.02)],
  stone: [
    strand('rustle', [3000, 1500], 0.1, 0.6),
    strand('sine', [420, 200], 0.06, 0.2),
    strand('hiss', [3500], 0.2, 0.05, 0.04),
  ],
  earth: [strand('rumble', [900, 200], 0.2, 0.9), strand('sine', [120, 60], 0.14, 0.25)],
  metal: [...ring(640, 0.6, 0.2), strand('hiss', [3000], 0.04, 0.2)],
  leaves: [0, 0.05, 0.12].map((after) => strand('rustle', [4200, 2600], 0.18, 0.22, after, 0.02)),
  cloth: [strand('rustle', [700, 1800], 0.2, 0.5, 0, 0.015), strand('rumble', [500], 0.1, 0.5)],
  glass: [
    strand('hiss', [4200], 0.25, 0.22),
    ...[0, 0.07, 0.16, 0.27].flatMap((after, n) =>
      ring(2500 + ((n * 730) % 1300), 0.3, 0.1 - n * 0.02, after),
    ),
  ],
  deflect: [
    ...ring(1500, 0.2, 0.14),
    strand('triangle', [3400, 900], 0.6, 0.16, 0.02, 0.02),
    strand('hiss', [3000], 0.04, 0.2),
  ],
  collapse: [0, 0.08, 0.19, 0.27].flatMap((after, n) =>
    knock(230 - ((n * 70) % 110), 0.32 - n * 0.06, after),
  ),
  hurt: [
    strand('sine', [170, 60], 0.18, 0.45),
    strand('rustle', [1100, 400], 0.13, 0.7),
    { ...strand('sawtooth', [190, 120], 0.24, 0.12, 0.04, 0.03), muffle: 800 },
  ],
  fall: [
    strand('rustle', [900, 400], 0.25, 0.25, 0, 0.1),
    strand('sine', [110, 45], 0.3, 0.4, 0.26),
    strand('rumble', [700, 150], 0.3, 0.7, 0.26),
    ...latch(2200, 0.06, 0.36),
  ],

  open: [...latch(1600, 0.16), { ...strand('sawtooth', [210, 330], 0.45, 0.08, 0.07, 0.15), muffle: 1500 }],
  shut: [...knock(130, 0.4), ...latch(1600, 0.14, 0.08)],
  reload: [
    ...latch(2000, 0.16),
    strand('rustle', [1500, 3000], 0.12, 0.12, 0.08, 0.06),
    ...latch(3000, 0.14, 0.2),
    ...latch(1400, 0.22, 0.3),
  ],
  ready: [...latch(2400, 0.12), ...latch(1700, 0.16, 0.09)],
  shift: [strand('rustle', [1400, 700], 0.18, 0.2, 0, 0.05)],
  step: [strand('rumble', [750, 250], 0.09, 0.3, 0, 0.006), strand('rustle', [2200], 0.06, 0.04, 0.01)],

  suspicious: [strand('triangle', [NOTE.A3, NOTE.F4], 0.4, 0.2, 0, 0.1)],
  alerted: chime([NOTE.A4, NOTE.F5], 0.06, 0.25, 0.18),
  alarm: [...drum(0.35), ...drum(0.35, 0.2), ...horn(NOTE.D3, 1.2, 0.2), ...horn(NOTE.Eb3, 1, 0.16, 0.2)],
  'alarm-bell': [0, 0.45, 0.9, 1.35].flatMap((after) => ring(NOTE.D5, 1.3, 0.2, after)),
  'party-turn': chime([NOTE.D4, NOTE.A4, NOTE.D5], 0.08, 0.6, 0.14),
  'enemy-turn': [...drum(0.26), ...horn(NOTE.A2, 0.8, 0.14), ...horn(NOTE.F3, 0.8, 0.1)],
  quiet: chime([NOTE.A4, NOTE.F4, NOTE.D4], 0.16, 0.9, 0.12),
  victory: [
    ...[NOTE.A3, NOTE.D4, NOTE.Fs4].flatMap((hertz, n) => horn(hertz, 0.5, 0.24, n * 0.17)),
    ...[NOTE.D3, NOTE.D4, NOTE.Fs4, NOTE.A4].flatMap((hertz) => horn(hertz, 2.4, 0.13, 0.55)),
    ...drum(0.25, 0.55),
  ],
  defeat: [
    ...[NOTE.D4, NOTE.Bb3, NOTE.A3].flatMap((hertz, n) => horn(hertz, 1, 0.2, n * 0.38)),
    ...[NOTE.D2, NOTE.D3, NOTE.F3].flatMap((hertz) => horn(hertz, 2.4, 0.16, 1.15)),
    ...drum(0.25, 1.15),
  ],
  button: [strand('triangle', [NOTE.A5, NOTE.D5], 0.06, 0.12), strand('rustle', [2600], 0.02, 0.1)],
  refusal: [0, 0.1].map((after): Strand => ({
    ...strand('square', [NOTE.Eb3 - after * 90], 0.14, 0.1, after, 0.006),
    muffle: 900,
  })),

  bird: [0, 0.13, 0.26, 0.5].map((after, n) =>
    strand('sine', n < 3 ? [2900, 3900] : [4100, 2700], 0.13, 0.05, after, 0.02),
  ),
  cricket: [0, 0.06, 0.12, 0.4, 0.46, 0.52].map((after) => strand('sine', [4300], 0.06, 0.035, after, 0.012)),
  owl: [0, 0.55, 0.8].map((after, n) => strand('sine', [400, 350], n === 1 ? 0.25 : 0.7, 0.06, after, 0.09)),
  smith: [0, 0.5, 1].flatMap((after) => ring(1150, 0.45, 0.022, after)),
  bell: ring(NOTE.D4, 3.5, 0.05),
  drip: [0, 0.22, 0.44].map((after, n) => strand('sine', [900, 2000], 0.08, 0.06 / (1 + 2 * n), after)),
  crow: [0, 0.38].map((after): Strand => ({
    ...strand('sawtooth', [620, 430], 0.34, 0.04, after, 0.06),
    muffle: 1800,
  })),
  timber: [0, 0.55].map((after, n): Strand => ({
    ...strand('sawtooth', n ? [74, 52] : [48, 80], 0.7, 0.05, after, 0.2),
    hold: 0.15,
    muffle: 900,
  })),
  pick: [0, 0.55, 1.1].flatMap((after) => [
    ...ring(1700, 0.16, 0.025, after),
    ...ring(1700, 0.2, 0.007, after + 0.19),
  ]),
  steam: [{ ...strand('hiss', [3400, 2300], 1.8, 0.03, 0, 0.12), hold: 0.5 }],
  buffers: [0, 0.24, 0.45, 0.63].flatMap((after, n) =>
    ring(330 + ((n * 47) % 80), 0.4, 0.04 - 0.008 * n, after),
  ),
  'far-whistle': [...steamWhistle(0.45, 0.012), ...steamWhistle(1.2, 0.012, 0.5)],
  raven: [0, 0.42, 0.84].map((after): Strand => ({
    ...strand('sawtooth', [310, 215], 0.3, 0.06, after, 0.04),
    muffle: 1200,
  })),
  ice: [
    { ...strand('triangle', [150, 68], 1.7, 0.06, 0, 0.5), hold: 0.4 },
    ...[0.3, 0.75].map((after) => strand('sine', [1500, 180], 0.4, 0.025, after)),
  ],
} as const satisfies Record<string, Recipe>;

export type SoundName = keyof typeof RECIPES;
