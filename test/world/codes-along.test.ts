import { expect, test } from 'vitest';
import { bresenham } from '../../src/geometry/bresenham.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { codesAlong } from '../../src/world/codes-along.ts';
import { buildWorld, cellCentre, cellIndex, chunkIndex } from '../../src/world/world.ts';

test('a ray meets the cells of Bresenham’s line in order, across chunks and in every direction', () => {
  const empty = buildWorld({ left: -3, top: 2, right: 22, bottom: 27 }, []);
  const world = { ...empty, chunks: empty.chunks.map((chunk) => chunk.slice()) };
  const numberOf = (x, y) => 1 + 100 * y + x;
  for (let y = 0; y < 100; y++)
    for (let x = 0; x < 100; x++) world.chunks[chunkIndex(world, x, y)][cellIndex(x, y)] = numberOf(x, y);

  const random = rollsFrom(1);
  for (let line = 0; line < 3000; line++) {
    // Every other line is short and lies about a chunk's corner, which gives ties, diagonals and single cells.
    const [x0, y0, x1, y1] = [0, 0, 0, 0].map(() =>
      Math.floor(line % 2 ? random() * 100 : 29 + random() * 6),
    );
    const [expected, met] = [[], []];
    bresenham(x0, y0, x1, y1, (x, y) => !expected.push(numberOf(x, y)));
    codesAlong(world, cellCentre(world, x0, y0), cellCentre(world, x1, y1), ~0, (code) => !met.push(code));
    expect(met.join()).toBe(expected.join());
  }
});
