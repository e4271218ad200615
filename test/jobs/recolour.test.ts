import { expect, test } from 'vitest';
import { RUST, SKIN, STRAW, TEAL, WOOD } from '../../assets/draw/palette.ts';
import ramps from '../../assets/jobs/colours.json' with { type: 'json' };
import { recolour } from '../../src/display/recolour.ts';

const written = (ramp) => ramp.map((colour) => (colour >>> 8).toString(16).padStart(6, '0')).join(' ');

test("the ramps that are swapped are the art's own", () => {
  expect([ramps.skin.from, ramps.hair.from, ramps.coat.from]).toEqual(
    [[SKIN], [WOOD, STRAW], [TEAL]].map((part) => part.map(written)),
  );
});

test('a pixel takes the same step of the chosen ramp, and other colours stay', () => {
  const view = new DataView(new ArrayBuffer(12));
  [TEAL[2], SKIN[4], RUST[2]].forEach((colour, n) => view.setUint32(4 * n, colour));
  recolour(new Uint8ClampedArray(view.buffer), { skin: 2, hair: 0, coat: 3 });
  expect(written([0, 4, 8].map((at) => view.getUint32(at)))).toBe(
    [ramps.coat.to[3].split(' ')[2], ramps.skin.to[2].split(' ')[4], written([RUST[2]])].join(' '),
  );
});
