import type { MusicPiece } from '../score.ts';

const ROAD = {
  chords: 'dm|g|dm|c|f|g|am|dm',
  tune: `A4:3 G4 F4 E4 | D4:2 G4:2 B4:2 | A4:4 F4 G4 | E4:4 .:2 |
    F4:2 A4:2 C5:2 | D5:3 C5 B4 G4 | A4:2 E4:2 G4:2 | D4:4 .:2`,
};
const FIELD = {
  chords: 'f|c|dm|am|f|c|g|am',
  tune: `.:2 A4 C5 F5:2 | E5:3 D5 C5:2 | D5:2 A4:2 F4 G4 | A4:4 .:2 |
    .:2 F4 A4 C5:2 | G4:3 F4 E4:2 | D4:2 G4 A4 B4:2 | A4:4 .:2`,
};
const RIVER = {
  chords: 'bb|f|gm|dm|bb|c|dm|dm',
  tune: `D5:4 C5 Bb4 | A4:4 .:2 | Bb4:3 A4 G4:2 | F4:2 A4:2 .:2 |
    F4:2 Bb4:2 D5:2 | E5:3 D5 C5 E5 | D5:6 | .:6`,
};
const HILL = {
  chords: 'am|dm|g|c|f|dm|em|am',
  tune: `E4:2 A4:3 B4 | A4:2 F4:2 D4:2 | G4:2 B4:3 C5 | G4:2 E4:2 .:2 |
    A4:2 C5:3 D5 | F5:2 E5:2 D5:2 | B4:3 A4 G4:2 | A4:4 .:2`,
};

/** A slow walk in D Dorian. The tune often drops out, so that it does not wear. */
export const EXPLORING_MUSIC: MusicPiece = {
  stepSeconds: 0.42,
  stepsInBar: 6,
  form: [ROAD, FIELD, ROAD, RIVER, HILL],
  arrangements: [
    {
      lead: 'flute',
      parts: [
        ['lute', 3, '0.2.4.'],
        ['bass', 2, '0-----'],
      ],
    },
    {
      lead: 'bell',
      parts: [
        ['lute', 3, '023.2.'],
        ['bass', 2, '0---2-'],
      ],
    },
    {
      parts: [
        ['lute', 3, '0.24.3'],
        ['strings', 3, 'c-----'],
      ],
    },
    {
      lead: 'reed',
      parts: [
        ['lute', 3, '0.c.c.'],
        ['bass', 2, '0-----'],
      ],
    },
    {
      lead: 'lute',
      parts: [
        ['strings', 3, 'c-----'],
        ['bass', 2, '0-----'],
      ],
    },
    {
      parts: [
        ['bell', 4, '2.....'],
        ['lute', 3, '0..2..'],
      ],
    },
    {
      lead: 'flute',
      parts: [
        ['lute', 3, '023432'],
        ['bass', 2, '0---2-'],
        ['strings', 4, '1-----'],
      ],
    },
  ],
};
