import type { MusicPiece } from '../score.ts';

const CALL = {
  chords: 'dm|c|dm|am|bb|f|gm|a',
  tune: `D4:2 F4 A4:3 | G4:2 E4 C4:2 E4 | F4 G4 A4 D5:2 C5 | A4:5 . |
    Bb4:2 C5 D5:2 Bb4 | A4:2 G4 F4:2 A4 | G4:2 A4 Bb4:2 D4 | E4:5 .`,
};
const ANSWER = {
  chords: 'dm|c|dm|am|bb|gm|a|dm',
  tune: `D4:2 F4 A4:3 | G4:2 E4 C4:2 E4 | F4 G4 A4 D5:2 F5 | E5:5 . |
    F5:2 E5 D5:2 Bb4 | G4:2 Bb4 D5:2 G4 | A4:2 G4 E4:2 C#4 | D4:5 .`,
};
const BRIDGE = {
  chords: 'f|c|gm|dm|bb|f|gm|a',
  tune: `C5:3 F5:2 E5 | E5:2 D5 C5:2 G4 | Bb4:2 D5 G5:2 F5 | F5:2 E5 D5:3 |
    D5:2 C5 Bb4:2 D5 | C5:2 A4 F4:2 A4 | Bb4:2 A4 G4:2 Bb4 | A4:3 C#5:2 .`,
};

/** A ballad in D minor, in six-eight. */
export const TITLE_MUSIC: MusicPiece = {
  stepSeconds: 0.34,
  stepsInBar: 6,
  form: [CALL, ANSWER, BRIDGE, ANSWER],
  arrangements: [
    {
      lead: 'flute',
      parts: [
        ['lute', 3, '023432'],
        ['bass', 2, '0-----'],
      ],
    },
    {
      lead: 'flute',
      parts: [
        ['lute', 3, '023432'],
        ['bass', 2, '0--2--'],
        ['strings', 3, 'c-----'],
      ],
    },
    {
      lead: 'horn',
      parts: [
        ['lute', 3, '0c.2c.'],
        ['bass', 2, '0--2-1'],
        ['strings', 3, 'c-----'],
        ['drum', 0, '0....0'],
      ],
    },
    {
      lead: 'reed',
      parts: [
        ['lute', 3, '024532'],
        ['bass', 2, '0--2--'],
        ['strings', 4, '1-----'],
        ['drum', 0, '0.....'],
      ],
    },
    {
      lead: 'bell',
      parts: [
        ['lute', 3, '0.2.4.'],
        ['bass', 2, '0-----'],
      ],
    },
  ],
};
