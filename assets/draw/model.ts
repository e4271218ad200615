import type { Ramp } from './palette.ts';

/** Pixels east, south and up. A metre is 32 along the ground and 16 up. */
export type Xyz = readonly [x: number, y: number, z: number];

/** What a surface looks like before lighting: a ramp and a step on it. `top` is false on upright faces. */
export type Skin = (x: number, y: number, z: number, top: boolean) => readonly [Ramp, number];

/** How far a model may reach from its origin. */
const REACH = 64;
export const CEILING = 64;

/**
 * A thing built of one-pixel cubes around the middle of its foot.
 * Building props this way gives them all one tilt, one light and a foot that matches their outline.
 */
export class Model {
  private readonly cubes = new Uint8Array(4 * REACH * REACH * CEILING);
  private readonly skins: (Skin | undefined)[] = [undefined];
  readonly extent = { west: 0, east: 0, north: 0, south: 0, height: 0 };

  at(x: number, y: number, z: number): Skin | undefined {
    if (z < 0 || z >= CEILING || x < -REACH || x >= REACH || y < -REACH || y >= REACH) return undefined;
    return this.skins[this.cubes[indexOf(x, y, z)] ?? 0];
  }

  /** Fills the cubes of a box whose centres are `inside`. With no skin, it carves them away. */
  box(from: Xyz, size: Xyz, skin?: Skin, inside?: (x: number, y: number, z: number) => boolean): this {
    if (!this.skins.includes(skin)) this.skins.push(skin);
    const [number, extent] = [this.skins.indexOf(skin), this.extent];
    for (let z = Math.max(0, Math.floor(from[2])); z < from[2] + size[2]; z++)
      for (let y = Math.floor(from[1]); y < from[1] + size[1]; y++)
        for (let x = Math.floor(from[0]); x < from[0] + size[0]; x++)
          if (!inside || inside(x + 0.5, y + 0.5, z + 0.5)) this.cubes[indexOf(x, y, z)] = number;
    extent.west = Math.min(extent.west, Math.floor(from[0]));
    extent.east = Math.max(extent.east, from[0] + size[0]);
    extent.north = Math.min(extent.north, Math.floor(from[1]));
    extent.south = Math.max(extent.south, from[1] + size[1]);
    extent.height = Math.max(extent.height, from[2] + size[2]);
    return this;
  }

  /** An upright cylinder on the centre of its base. */
  drum([cx, cy, base]: Xyz, radius: number, height: number, skin?: Skin): this {
    const size: Xyz = [radius * 2, radius * 2, height];
    return this.box(
      [cx - radius, cy - radius, base],
      size,
      skin,
      (x, y) => (x - cx) ** 2 + (y - cy) ** 2 <= radius ** 2,
    );
  }

  /** An ellipsoid. A `squareness` above 2 pads it out towards its box, like a sack. */
  lump([cx, cy, cz]: Xyz, [rx, ry, rz]: Xyz, skin?: Skin, squareness = 2): this {
    const part = (offset: number, radius: number): number => Math.abs(offset / radius) ** squareness;
    return this.box(
      [cx - rx, cy - ry, cz - rz],
      [rx * 2, ry * 2, rz * 2],
      skin,
      (x, y, z) => part(x - cx, rx) + part(y - cy, ry) + part(z - cz, rz) <= 1,
    );
  }

  /** A square beam between two points. */
  beam(from: Xyz, to: Xyz, thickness: number, skin: Skin): this {
    const steps = Math.ceil(Math.max(...from.map((start, axis) => Math.abs((to[axis] ?? 0) - start)), 1));
    for (let step = 0; step <= steps; step++) {
      const along = (axis: 0 | 1 | 2): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps - thickness / 2);
      this.box([along(0), along(1), along(2)], [thickness, thickness, thickness], skin);
    }
    return this;
  }
}

function indexOf(x: number, y: number, z: number): number {
  return (z * 2 * REACH + y + REACH) * 2 * REACH + x + REACH;
}
