import type { Recipe } from '../voice.ts';

/** The sound of one note, which is written to last `seconds`. */
type Instrument = (hertz: number, seconds: number) => Recipe;

export const INSTRUMENTS = {
  flute: (hertz, seconds) => [
    { wave: 'sine', hertz: [hertz], seconds: seconds + 0.35, swell: 0.05, hold: 0.7 * seconds, gain: 0.075 },
    {
      wave: 'triangle',
      hertz: [hertz * 1.003],
      seconds: seconds + 0.3,
      swell: 0.08,
      hold: 0.5 * seconds,
      gain: 0.03,
    },
  ],
  reed: (hertz, seconds) => [
    {
      wave: 'square',
      hertz: [hertz],
      muffle: 2.6 * hertz,
      seconds: seconds + 0.25,
      swell: 0.04,
      hold: 0.7 * seconds,
      gain: 0.05,
    },
  ],
  horn: (hertz, seconds) => [
    {
      wave: 'sawtooth',
      hertz: [hertz],
      muffle: 3 * hertz,
      seconds: seconds + 0.25,
      swell: 0.04,
      hold: 0.7 * seconds,
      gain: 0.085,
    },
  ],
  bell: (hertz, seconds) => [
    { wave: 'sine', hertz: [hertz], seconds: seconds + 1.8, gain: 0.13 },
    { wave: 'sine', hertz: [4 * hertz], seconds: 0.5, gain: 0.018 },
  ],
  lute: (hertz, seconds) => [
    { wave: 'triangle', hertz: [hertz], seconds: seconds + 1, gain: 0.07 },
    { wave: 'sawtooth', hertz: [hertz], muffle: 1800, seconds: 0.3, gain: 0.022 },
  ],
  strings: (hertz, seconds) => [
    {
      wave: 'sawtooth',
      hertz: [hertz],
      muffle: 750,
      seconds: 1.7 * seconds,
      swell: 0.35 * seconds,
      hold: 0.55 * seconds,
      gain: 0.02,
    },
  ],
  // Its overtones carry it on a phone's speaker.
  bass: (hertz, seconds) => [
    {
      wave: 'sawtooth',
      hertz: [hertz],
      muffle: 380,
      seconds: seconds + 0.4,
      swell: 0.012,
      hold: 0.3 * seconds,
      gain: 0.085,
    },
  ],
  drum: () => [{ wave: 'sine', hertz: [120, 48], seconds: 0.35, gain: 0.17 }],
  snare: () => [{ wave: 'rustle', hertz: [2200, 1400], seconds: 0.16, gain: 0.1 }],
  tick: () => [{ wave: 'rustle', hertz: [4200], seconds: 0.05, gain: 0.05 }],
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
