// From a piece as it is written to its notes. Time is counted in steps, which are eighth notes.
import type { InstrumentName } from './instruments.ts';

/** Eight bars or so. */
interface Section {
  /** One for each bar, as in `dm|bb` for D minor and B flat. */
  readonly chords: string;
  /** Bars between `|`. `A4:3` lasts three steps, `A4` one, and `.` is a rest. */
  readonly tune: string;
}

/**
 * An accompaniment, with a sign for each step of a bar. 0, 1 and 2 are the chord's root, third and fifth, and 3 to 5
 * the same an octave up. `c` is the whole chord, `-` holds and `.` rests.
 */
type Accompaniment = readonly [instrument: InstrumentName, octave: number, pattern: string];

/** Without a `lead`, the tune is left out. */
interface Arrangement {
  readonly lead?: InstrumentName;
  readonly parts: readonly Accompaniment[];
}

/** `form` and `arrangements` go round together. Their lengths share no factor, so every pairing comes before any repeats. */
export interface MusicPiece {
  readonly stepSeconds: number;
  readonly stepsInBar: number;
  readonly form: readonly Section[];
  readonly arrangements: readonly Arrangement[];
}

export interface Note {
  readonly instrument: InstrumentName;
  /** As in MIDI: 69 is the A of 440 Hz. */
  readonly pitch: number;
  readonly step: number;
  readonly steps: number;
}

const SEMITONES = 'C.D.EF.G.A.B';
/** Roots from this one up are taken an octave lower, so that the bass stays near D. */
const HIGHEST_ROOT = SEMITONES.indexOf('A');

function semitoneOf(name: string): number {
  return SEMITONES.indexOf(name[0]!.toUpperCase()) + Number(name[1] === '#') - Number(name[1] === 'b');
}

export function tuneOf(tune: string, instrument: InstrumentName): Note[] {
  let step = 0;
  return tune.split(/[\s|]+/).flatMap((written): Note[] => {
    const [name = '.', length = '1'] = written.split(':');
    const note = { instrument, step, steps: Number(length) };
    step += note.steps;
    return name === '.' ? [] : [{ ...note, pitch: 12 * (Number(name.at(-1)) + 1) + semitoneOf(name) }];
  });
}

function barOf([instrument, octave, pattern]: Accompaniment, chord: string, start: number): Note[] {
  const semitone = semitoneOf(chord);
  const root = 12 * (octave + 1) + semitone - (semitone >= HIGHEST_ROOT ? 12 : 0);
  const triad = [root, root + (chord.endsWith('m') ? 3 : 4), root + 7];
  const tones = [...triad, ...triad.map((pitch) => pitch + 12)];
  return [...pattern.matchAll(/([0-5c])-*/g)].flatMap(({ 0: held, 1: sign, index }) =>
    (sign === 'c' ? triad : [tones[Number(sign)]!]).map((pitch) => ({
      instrument,
      pitch,
      step: start + index,
      steps: held.length,
    })),
  );
}

/** The piece's `count`th section as it is then arranged, with its notes in order. */
export function passageOf(
  { form, arrangements, stepsInBar }: MusicPiece,
  count: number,
): { notes: Note[]; steps: number } {
  const { chords, tune } = form[count % form.length]!;
  const { lead, parts } = arrangements[count % arrangements.length]!;
  const bars = chords.split('|');
  const backing = bars.flatMap((chord, bar) => parts.flatMap((part) => barOf(part, chord, bar * stepsInBar)));
  const notes = [...backing, ...(lead ? tuneOf(tune, lead) : [])].sort((a, b) => a.step - b.step);
  return { notes, steps: bars.length * stepsInBar };
}
