import type { MusicPiece } from '../score.ts';

const CREEP = {
  chords: 'dm|dm|eb|dm|dm|dm|cm|dm',
  tune: `.:4 A4:2 Bb4 A4 | .:8 | .:2 G4:2 Bb4:3 G4 | A4:4 .:4 |
    .:4 D5:2 Eb5 D5 | .:6 A4:2 | C5:3 G4 Eb4:4 | D4:4 .:4`,
};
const LISTEN = {
  chords: 'gm|gm|dm|dm|eb|eb|a|a',
  tune: `D5:3 . Bb4 . G4 . | .:6 A4 Bb4 | A4:3 . F4 . D4 . | .:8 |
    Eb5:3 . Bb4 . G4 . | .:6 G4 Bb4 | A4:4 C#5:2 E5:2 | .:8`,
};
const CLOSER = {
  chords: 'dm|bbm|dm|bbm|gm|eb|cm|a',
  tune: `F4:6 .:2 | F4:4 Db4:2 .:2 | A4:6 .:2 | Bb4:4 F4:2 .:2 |
    G4:2 .:2 Bb4:2 .:2 | G4:2 .:2 Eb5:2 .:2 | Eb5:2 D5:2 C5:4 | C#5:4 .:4`,
};

/** A pulse and a few wary notes, leaning on the E flat of the alarm. */
export const TENSION_MUSIC: MusicPiece = {
  stepSeconds: 0.3,
  stepsInBar: 8,
  form: [CREEP, LISTEN, CREEP, CLOSER],
  arrangements: [
    {
      lead: 'bell',
      parts: [
        ['bass', 2, '0..0....'],
        ['strings', 3, 'c-------'],
        ['tick', 0, '..0...0.'],
      ],
    },
    {
      lead: 'reed',
      parts: [
        ['bass', 2, '0.0.0.0.'],
        ['drum', 0, '00......'],
        ['strings', 3, '2-------'],
      ],
    },
    {
      parts: [
        ['bass', 2, '0..0..2.'],
        ['lute', 3, '..3.2..1'],
        ['tick', 0, '0.0.0.0.'],
      ],
    },
    {
      lead: 'lute',
      parts: [
        ['bass', 2, '0-------'],
        ['strings', 3, 'c-------'],
        ['drum', 0, '00......'],
      ],
    },
    {
      lead: 'flute',
      parts: [
        ['bass', 2, '0..0....'],
        ['lute', 3, '0.0.0.01'],
        ['tick', 0, '....0...'],
      ],
    },
  ],
};
