import type { MusicPiece } from '../score.ts';

const CALL = {
  chords: 'd|a|d|f#m|g|d|em|a',
  tune: `D4:2 F#4 A4:3 | A4:2 E4 C#4:2 E4 | F#4 G4 A4 D5:2 C#5 | A4:5 . |
    B4:2 C#5 D5:2 B4 | A4:2 G4 F#4:2 A4 | G4:2 A4 B4:2 G4 | E4:5 .`,
};
const ANSWER = {
  chords: 'd|a|bm|a|g|gm|a|d',
  tune: `D4:2 F#4 A4:3 | A4:2 E4 C#4:2 E4 | F#4 A4 B4 D5:2 F#5 | E5:5 . |
    G5:2 F#5 D5:2 B4 | G4:2 Bb4 D5:2 G4 | A4:2 G4 E4:2 C#4 | D4:5 .`,
};
const BRIDGE = {
  chords: 'bm|f#m|g|d|em|bm|g|a',
  tune: `D5:3 F#5:2 E5 | C#5:2 B4 A4:2 F#4 | B4:2 D5 G5:2 F#5 | F#5:2 E5 D5:3 |
    E5:2 D5 B4:2 G4 | F#4:2 B4 D5:2 C#5 | B4:2 A4 G4:2 B4 | A4:3 C#5:2 .`,
};

/** The title's ballad, slower and in D major. */
export const ENDING_MUSIC: MusicPiece = {
  stepSeconds: 0.42,
  stepsInBar: 6,
  form: [CALL, ANSWER, BRIDGE, ANSWER],
  arrangements: [
    {
      lead: 'bell',
      parts: [
        ['strings', 3, 'c-----'],
        ['bass', 2, '0-----'],
      ],
    },
    {
      lead: 'flute',
      parts: [
        ['lute', 3, '023432'],
        ['strings', 3, 'c-----'],
        ['bass', 2, '0--2--'],
      ],
    },
    {
      lead: 'horn',
      parts: [
        ['lute', 3, '024532'],
        ['strings', 3, 'c-----'],
        ['bass', 2, '0--2-1'],
      ],
    },
  ],
};
