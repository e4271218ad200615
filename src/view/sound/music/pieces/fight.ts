import type { MusicPiece } from '../score.ts';

const CHARGE = {
  chords: 'dm|dm|bb|c|dm|f|gm|a',
  tune: `D4:3 F4:3 A4:2 | D5:3 C5 A4:4 | Bb4:3 A4 F4:2 D4:2 | E4:3 G4:3 C5:2 |
    D5:3 A4:3 F4:2 | A4:3 C5:3 F5:2 | D5:3 Bb4:3 G4:2 | A4:6 .:2`,
};
const STAND = {
  chords: 'gm|dm|bb|f|gm|dm|a|dm',
  tune: `G4 A4 Bb4:4 D5:2 | A4:6 F4:2 | F4 G4 Bb4:4 D5:2 | C5:6 A4:2 |
    Bb4 C5 D5:4 G5:2 | F5:3 E5 D5:4 | E5:3 C#5:3 A4:2 | D5:6 .:2`,
};
const FLANK = {
  chords: 'bb|c|am|dm|bb|c|a|a',
  tune: `F4:8 | G4:4 E4:2 G4:2 | A4:6 C5:2 | D5:4 A4:2 .:2 |
    D5:8 | E5:4 C5:2 G4:2 | A4:3 C#5:3 E5:2 | A4:4 .:4`,
};
const VOLLEY = {
  chords: 'dm|eb|dm|c|dm|eb|gm|a',
  tune: `A4 A4 . A4 F4 . D4:2 | G4 G4 . Bb4 G4:2 .:2 | A4 A4 . D5 A4 . F4:2 | G4:3 E4:3 .:2 |
    F4 F4 . A4 D5:2 .:2 | Eb5:3 Bb4:3 G4:2 | G4:2 Bb4:2 D5:2 Bb4:2 | A4:3 E4:3 .:2`,
};

/** A quick march in D minor, three and three and two. */
export const FIGHT_MUSIC: MusicPiece = {
  stepSeconds: 0.22,
  stepsInBar: 8,
  form: [CHARGE, STAND, VOLLEY, FLANK, STAND],
  arrangements: [
    {
      lead: 'horn',
      parts: [
        ['bass', 2, '0-.0-.2.'],
        ['lute', 3, 'c..c..c.'],
        ['drum', 0, '0..0..0.'],
        ['snare', 0, '....0...'],
      ],
    },
    {
      lead: 'reed',
      parts: [
        ['bass', 2, '0.0.2.3.'],
        ['lute', 3, '02302323'],
        ['drum', 0, '0...0...'],
        ['snare', 0, '..0...0.'],
      ],
    },
    {
      parts: [
        ['bass', 2, '0-.0-.21'],
        ['lute', 3, '32032042'],
        ['drum', 0, '0..0..0.'],
        ['tick', 0, '.00.00.0'],
      ],
    },
    {
      lead: 'flute',
      parts: [
        ['bass', 2, '0--2--3-'],
        ['strings', 3, 'c-------'],
        ['lute', 3, '02342320'],
        ['drum', 0, '0..0....'],
      ],
    },
    {
      lead: 'horn',
      parts: [
        ['bass', 2, '00.00.2.'],
        ['strings', 4, 'c-------'],
        ['drum', 0, '0..0..0.'],
        ['snare', 0, '..0..0.0'],
      ],
    },
    {
      parts: [
        ['bass', 2, '0-----2-'],
        ['strings', 3, 'c-------'],
        ['bell', 4, '0..2..1.'],
        ['drum', 0, '0.....0.'],
      ],
    },
    {
      lead: 'bell',
      parts: [
        ['bass', 2, '0-.0-.2.'],
        ['lute', 3, 'c..c..c.'],
        ['tick', 0, '0.0.0.00'],
      ],
    },
  ],
};
