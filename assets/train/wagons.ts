import type { Skin } from '../draw/model.ts';
import { hash, noise, wrap } from '../draw/noise.ts';
import { LINEN, type Ramp, STEEL, STONE, WOOD } from '../draw/palette.ts';
import { IRON, plain } from '../draw/skins.ts';
import type { Car } from './car.ts';
import { BLACK, BRIGHT, buffers, COAL, wheels } from './parts.ts';

function underframe(car: Car): void {
  car.slab([-62, 62], 27, [3, 12], plain(STEEL, -1)).slab([-73, 73], 35, [12, 15], BLACK);
  for (const x of [-46, 46]) wheels(car, x, [11, 7], STEEL);
  buffers(car, 1);
  buffers(car, -1);
}

/** Level boards, with an iron strap at each corner and at intervals between. */
function boards(ramp: Ramp, step: number): Skin {
  return (x, y, z, top) => {
    const [along, across] = [Math.abs(x + 0.5), Math.abs(y + 0.5)];
    const strap =
      along > 71
        ? across > 30 || Math.abs(across - 12) < 2
        : along > 68 || (across > 30 && Math.abs(along - 22) < 2);
    if (strap) return [STEEL, wrap(z, 4) === 1 ? 1.8 : 0.9];
    if (top) return [ramp, step];
    return [ramp, wrap(z, 5) === 0 ? step - 1 : step + (hash((x + y) / 9 + z, z / 5) > 0.88 ? -0.7 : 0)];
  };
}

/** A covered wagon with a sliding door. */
export function van(car: Car): void {
  const door: Skin = (x, _, z) => {
    const [along, up] = [Math.abs(x + 0.5), Math.abs(z - 26)];
    if (along > 17 || up > 8 || Math.abs(up - along / 2) < 1) return [WOOD, 3.2];
    return [WOOD, wrap(x, 4) === 0 ? 1 : 2];
  };
  const felt: Skin = (x, y) => {
    if (wrap(x + 13, 24) < 2) return [STONE, 0.2];
    return [STONE, 1.1 + (noise(x / 2 + 99, y + 99, 5) + hash(x, y) * 0.25 > 0.85 ? -0.8 : 0)];
  };
  underframe(car);
  car
    .slab([-72, 72], 34, [15, 38], boards(WOOD, 2))
    .tube([-72, 72], [0, 37], [34, 6], boards(WOOD, 2))
    .pair([-20, 20], [33, 35], [16, 37], door)
    .pair([14, 17], [34, 35], [24, 28], BRIGHT)
    .box([-73, -35, 38], [146, 70, 7], felt, (_, y, z) => Math.abs(z - 43.5 + (y / 35) ** 2 * 5) < 1.5);
  for (const x of [-48, 0, 48]) car.drum([x, 0, 44], 3, 2, BLACK).drum([x, 0, 46], 5, 1, IRON);
}

export function coal(car: Car): void {
  const heap = (x: number, y: number): number =>
    30 +
    11 * (1 - (y / 32) ** 2) * (1 - (x / 70) ** 6) +
    Math.cos(x / 7.5) * 1.5 +
    noise(x + 99, y + 99, 5) * 4;
  underframe(car);
  car
    .slab([-72, 72], 34, [15, 34], boards(LINEN, 1.3))
    .slab([-69, 69], 31, [28, 34])
    .box([-69, -31, 28], [138, 62, 19], COAL, (x, y, z) => z < heap(x, y));
}

/** Logs between stakes, chained down. */
export function timber(car: Car): void {
  const log = (cy: number, cz: number): void => {
    const [back, front] = [-71 + Math.floor(hash(cy, cz) * 6), 71 - Math.floor(hash(cz, cy) * 6)];
    const skin: Skin = (x, y, z) => {
      const radius = Math.hypot((y + 0.5 - cy) / 8.5, (z + 0.5 - cz) / 5.5);
      if ((x === back || x === front - 1) && radius < 0.82)
        return [WOOD, Math.abs(radius - 0.42) < 0.12 ? 3.4 : 4.6];
      if (Math.abs(Math.abs(x + 0.5) - 36) < 1) return [STEEL, wrap(y - z, 3) === 0 ? 1 : 2.8];
      // Each log darkens towards its edges, so that it stands apart from the next.
      const edge = ((y + 0.5 - cy) / 8.5) ** 2 * 2.6 + (z < cz - 2 ? 0.6 : 0);
      return [WOOD, 1.5 + hash(cy, cz, 2) * 0.6 + hash((x + hash(y) * 20) / 11, y, cz) * 0.7 - edge];
    };
    car.tube([back, front], [cy, cz], [8.5, 5.5], skin);
  };
  underframe(car);
  for (const y of [-24, -8, 8, 24]) for (const z of [20, 30]) log(y, z);
  for (const y of [-16, 0, 16]) log(y, 38);
  for (const x of [-60, -14, 10, 56]) car.pair([x, x + 4], [32, 35], [12, 39], IRON);
}
