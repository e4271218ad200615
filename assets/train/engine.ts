import type { Skin } from '../draw/model.ts';
import { range, wrap } from '../draw/noise.ts';
import { LEAF, RUST, STEEL, STRAW } from '../draw/palette.ts';
import { IRON, plain } from '../draw/skins.ts';
import type { Car } from './car.ts';
import { BLACK, BRIGHT, buffers, COAL, wheels } from './parts.ts';

const GREEN = plain(LEAF, 1);
const BRASS = plain(STRAW, 2.2);
const RED = plain(RUST, 1.3);
const FIRELIGHT: Skin = (_x, _y, z) => [RUST, z < 36 ? 4 : 3];

/** Black plates, with a row of rivets along each seam. */
const PLATES: Skin = (x, y) => [
  STEEL,
  wrap(x, 14) === 4 && wrap(y, 4) === 0 ? 1.6 : wrap(x, 14) === 2 ? -1 : 0.2,
];

/** A tank engine with six driving wheels and a plough. */
export function engine(car: Car): void {
  runningGear(car);
  boiler(car);
  cab(car);
  // The plough's bars slope down to a point.
  const bars: Skin = (_, y) => (wrap(y + 1, 6) < 3 ? [STEEL, 2.2] : [STEEL, -2]);
  car.box([62, -34, 0], [18, 68, 14], bars, (x, y, z) => x + Math.abs(y) * 0.36 + z * 0.6 < 81);
  car.slab([60, 65], 35, [11, 19], RED);
}

function runningGear(car: Car): void {
  car.slab([-72, 62], 28, [3, 17], plain(STEEL, -1)).slab([-73, 62], 35, [17, 19], PLATES);
  for (const x of [-46, -15, 16]) wheels(car, x, [14, 9], RUST);
  car.pair([-50, 38], [33, 35], [6, 8], plain(STEEL, 4.2));
  for (const x of [-50, -19, 12]) car.pair([x - 2, x + 2], [33, 35], [5, 9], BRASS);
  for (const y of [-28, 28])
    car.tube([36, 58], [y, 9], [7, 7], BRASS).tube([38, 56], [y, 9], [7.4, 7.4], GREEN);
  car.slab([-74, -70], 35, [8, 18], RED);
  buffers(car, -1);
}

function boiler(car: Car): void {
  const banded: Skin = (x) => (wrap(x + 2, 18) < 2 ? [STRAW, 2] : [LEAF, 1.1]);
  const lined: Skin = (x, _, z, top) => {
    const inset = Math.min(x + 26, 19 - x, z - 19, 29 - z);
    return !top && inset === 2 ? [STRAW, 2] : [LEAF, top ? 0.2 : 1];
  };
  car
    .tube([-28, 38], [0, 29], [23, 13], banded)
    .tube([38, 59], [0, 29], [25, 14], PLATES)
    .tube([59, 60], [0, 29], [20, 11], BRASS)
    .tube([59, 62], [0, 29], [18, 9.5], plain(STEEL, 1))
    .tube([62, 63], [0, 29], [7, 5], BRASS)
    .tube([62, 64], [0, 29], [5, 3.5], plain(STRAW, 5))
    .pair([-26, 20], [23, 34], [19, 30], lined)
    .pair([-26, 38], [17, 18], [39, 40], BRIGHT)
    .drum([6, 0, 39], 9, 6, BRASS)
    .lump([6, 0, 45], [9, 9, 6], BRASS)
    .lump([25, 0, 41], [6, 6, 6], GREEN);
  for (const y of [-5, 5]) car.drum([-16, y, 40], 2.5, 9, BRASS);
  for (const y of [-29, 29]) car.drum([10, y, 30], 3.5, 2, IRON);
  for (const z of range(16))
    car.drum([48, 0, 41 + z], 7 + Math.max(0, z - 6) * 0.45, 1, z > 13 ? BRASS : BLACK);
  car.drum([48, 0, 50], 8.5, 7).drum([48, 0, 49], 8.5, 1, plain(STEEL, -3));
}

function cab(car: Car): void {
  car
    .slab([-72, -58], 32, [19, 33], GREEN)
    .lump([-64, 0, 33], [7, 29, 6], COAL, 3)
    .slab([-59, -26], 34, [19, 42], GREEN)
    .pair([-54, -31], [33, 34], [30, 41], BRASS)
    .pair([-53, -32], [33, 34], [31, 40], FIRELIGHT)
    .pair([-43, -41], [33, 34], [31, 40], BLACK)
    .pair([-49, -36], [33, 34], [22, 27], BRASS)
    .pair([-47, -38], [33, 34], [23, 26], RED);
  for (const x of [-59, -27])
    car.pair([x, x + 1], [19, 31], [34, 41], BRASS).pair([x, x + 1], [20, 30], [35, 40], FIRELIGHT);
  car
    .box([-60, -35, 42], [35, 70, 4], PLATES, (_, y, z) => z < 46.4 - (y / 35) ** 2 * 3.6)
    .slab([-49, -36], 8, [46, 48], IRON);
}
