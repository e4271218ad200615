import { expect, test } from 'vitest';
import { MUSIC } from '../../src/view/sound/music/pieces.ts';
import { passageOf, tuneOf } from '../../src/view/sound/music/score.ts';

test('a tune is read as it is written', () => {
  const notes = tuneOf('A4:2 . | Bb4 C#5:3', 'flute').map(({ pitch, step, steps }) => [pitch, step, steps]);
  expect(notes).toEqual([
    [69, 0, 2],
    [70, 3, 1],
    [73, 4, 3],
  ]);
});

test.each(Object.entries(MUSIC))(
  '%s has whole bars, and goes round no sooner than in three minutes',
  (_, piece) => {
    const { form, arrangements, stepsInBar, stepSeconds } = piece;
    for (const { chords, tune } of form) {
      const lengths = tune.split('|').map((bar) => tuneOf(`${bar.trim()} A4`, 'flute').at(-1).step);
      expect(lengths).toEqual(chords.split('|').map(() => stepsInBar));
    }
    for (const [, , pattern] of arrangements.flatMap(({ parts }) => parts))
      expect(pattern).toHaveLength(stepsInBar);

    const passages = Array.from({ length: 2 * form.length * arrangements.length }, (__, n) =>
      passageOf(piece, n),
    );
    const written = passages.map((passage) => JSON.stringify(passage));
    const period = written.findIndex(
      (__, shift) => shift > 0 && written.slice(shift).every((one, n) => one === written[n]),
    );
    expect(period * passages[0].steps * stepSeconds).toBeGreaterThan(180);
    expect(
      passages.flatMap(({ notes }) => notes).filter(({ pitch }) => !(pitch >= 0 && pitch <= 84)),
    ).toEqual([]);
  },
);
