import type { Skin } from '../draw/model.ts';
import { cell } from '../draw/noise.ts';
import { type Ramp, STEEL } from '../draw/palette.ts';
import type { Xy } from '../draw/picture.ts';
import { IRON, plain } from '../draw/skins.ts';
import { type Car, HALF_LENGTH } from './car.ts';

export const BLACK = plain(STEEL, 0.2);
export const BRIGHT = plain(STEEL, 3.4);

export const COAL: Skin = (x, y, z) => {
  const { id, lit, edge } = cell(x, y - z / 2, 6.4, 5.33, 3, 160);
  return [STEEL, edge < 0.9 ? -2 : -0.9 + id * 0.7 + (lit > 0.35 ? 1.2 : 0)];
};

/** A spoked wheel on each side. */
export function wheels(car: Car, cx: number, [rx, rz]: Xy, spokes: Ramp): void {
  const out = (x: number, z: number): number => Math.hypot((x - cx) / rx, (z - rz) / rz);
  const skin: Skin = (x, _, z) => {
    const radius = out(x + 0.5, z + 0.5);
    if (radius > 0.8 || radius < 0.22) return [STEEL, 2.7];
    const angle = Math.atan2((z + 0.5 - rz) / rz, (x + 0.5 - cx) / rx);
    return Math.cos(angle * 8) > 0 ? [spokes, 1.8] : [STEEL, -1];
  };
  car.box([cx - rx, -34, 0], [rx * 2, 68, rz * 2], skin, (x, y, z) => Math.abs(y) > 30 && out(x, z) <= 1);
}

/** Two buffers and a coupling, out to the end of the footprint. */
export function buffers(car: Car, end: 1 | -1): void {
  const last = (length: number): Xy =>
    end > 0 ? [HALF_LENGTH - length, HALF_LENGTH] : [-HALF_LENGTH, length - HALF_LENGTH];
  for (const y of [-22, 22]) car.tube(last(8), [y, 12], [3, 2], IRON).tube(last(2), [y, 12], [6, 4], BRIGHT);
  car.slab(last(8), 2, [10, 12], IRON);
}
