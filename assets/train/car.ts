import { CEILING, Model, type Skin, type Xyz } from '../draw/model.ts';
import type { Xy } from '../draw/picture.ts';

/** Half the footprint in pixels: 5 m with the buffers, by 2.2 m. */
export const HALF_LENGTH = 80;
const HALF_WIDTH = 35;

export type Heading = 'e' | 'w' | 'n' | 's';

/** From a cube's place on the ground to its place in the car. */
const TURNS: Readonly<Record<Heading, (x: number, y: number) => Xy>> = {
  e: (x, y) => [x, y],
  w: (x, y) => [-1 - x, y],
  s: (x, y) => [y, x],
  n: (x, y) => [-1 - y, x],
};

/** A model longer than any prop. It is built pointing east, and rendered on its heading. */
export class Car extends Model {
  private readonly body = new Uint16Array(4 * HALF_LENGTH * HALF_WIDTH * CEILING);
  private readonly turnedSkins: (Skin | undefined)[] = [undefined];
  private readonly turn: (x: number, y: number) => Xy;

  constructor(heading: Heading) {
    super();
    this.turn = TURNS[heading];
    const [east, south] = 'ew'.includes(heading) ? [HALF_LENGTH, HALF_WIDTH] : [HALF_WIDTH, HALF_LENGTH];
    Object.assign(this.extent, { west: -east, east, north: -south, south });
  }

  override at(x: number, y: number, z: number): Skin | undefined {
    const place = this.turn(x, y);
    const index = indexOf(place[0], place[1], z);
    return index < 0 ? undefined : this.turnedSkins[this.body[index]!];
  }

  override box(
    from: Xyz,
    size: Xyz,
    skin?: Skin,
    inside?: (x: number, y: number, z: number) => boolean,
  ): this {
    const number = skin ? this.turnedSkins.push((x, y, z, top) => skin(...this.turn(x, y), z, top)) - 1 : 0;
    for (let z = Math.floor(from[2]); z < from[2] + size[2]; z++)
      for (let y = Math.floor(from[1]); y < from[1] + size[1]; y++)
        for (let x = Math.floor(from[0]); x < from[0] + size[0]; x++) {
          const index = indexOf(x, y, z);
          if (index >= 0 && (!inside || inside(x + 0.5, y + 0.5, z + 0.5))) this.body[index] = number;
        }
    this.extent.height = Math.max(this.extent.height, from[2] + size[2]);
    return this;
  }

  /** A box as wide on one side of the car as on the other. */
  slab([back, front]: Xy, half: number, [base, top]: Xy, skin?: Skin): this {
    return this.box([back, -half, base], [front - back, half * 2, top - base], skin);
  }

  /** A box on each side of the car. */
  pair([back, front]: Xy, [inner, outer]: Xy, [base, top]: Xy, skin: Skin): this {
    const size: Xyz = [front - back, outer * 2, top - base];
    return this.box([back, -outer, base], size, skin, (_, y) => Math.abs(y) > inner);
  }

  /** A cylinder that lies along the car. */
  tube([back, front]: Xy, [cy, cz]: Xy, [ry, rz]: Xy, skin: Skin): this {
    const inside = (_: number, y: number, z: number): boolean =>
      Math.hypot((y - cy) / ry, (z - cz) / rz) <= 1;
    return this.box([back, cy - ry, cz - rz], [front - back, ry * 2, rz * 2], skin, inside);
  }
}

/** Negative outside the car. */
function indexOf(x: number, y: number, z: number): number {
  if (z < 0 || z >= CEILING || x < -HALF_LENGTH || x >= HALF_LENGTH || y < -HALF_WIDTH || y >= HALF_WIDTH)
    return -1;
  return (z * 2 * HALF_WIDTH + y + HALF_WIDTH) * 2 * HALF_LENGTH + x + HALF_LENGTH;
}
