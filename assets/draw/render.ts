import type { Model, Skin, Xyz } from './model.ts';
import { CLEAR, INK, type Ramp, shade, tone } from './palette.ts';
import { Picture, type Xy } from './picture.ts';

/** How far a shadow falls east and south for each pixel of height. */
const CAST = { x: 0.45, y: 0.32 } as const;

interface Face {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly top: boolean;
  readonly skin: Skin;
}

export interface View {
  readonly width: number;
  readonly height: number;
  /** Where the model's origin lands in the picture. */
  readonly origin: Xy;
  /** Only these rows of ground are drawn; the rest of the model stands in for neighbouring tiles. */
  readonly rows?: readonly [north: number, south: number];
}

/** Draws a model with its light, outline and shadow. */
export function render(model: Model, view: View): Picture {
  const faceAt = visibleFaces(model, view);
  const north = view.rows?.[0] ?? -Infinity;
  const body = new Picture(view.width, view.height, (px, py) => {
    const face = faceAt(px, py);
    const around = [faceAt(px, py + 1), faceAt(px - 1, py), faceAt(px + 1, py), faceAt(px, py - 1)];
    if (!face) {
      const owner = around.find((other) => other && other.y >= north);
      return owner ? surface(owner)[0][0] : CLEAR;
    }
    if (face.y < north) return CLEAR;
    const [ramp, step] = surface(face);
    const behind = around.some((other) => other && other.y + other.z - face.y - face.z > 7);
    return tone(ramp, step + light(model, face) - (behind ? 1.4 : 0));
  });
  return shadowOf(model, view).stamp(body);
}

function surface({ x, y, z, top, skin }: Face): readonly [Ramp, number] {
  return skin(x, y, z, top);
}

function visibleFaces(
  model: Model,
  { width, origin, rows }: View,
): (x: number, y: number) => Face | undefined {
  const faces = new Map<number, Face>();
  const key = (px: number, py: number): number => py * (width + 256) + px;
  const { west, east, north, south, height } = model.extent;
  for (let y = north; y < Math.min(south, rows?.[1] ?? south); y++)
    for (let x = west; x < east; x++)
      for (let z = 0; z < height; z++) {
        const skin = model.at(x, y, z);
        if (!skin) continue;
        const [px, py] = [origin[0] + x, origin[1] + y - z];
        if (y + 1 === rows?.[1] || !model.at(x, y + 1, z))
          faces.set(key(px, py), { x, y, z, top: false, skin });
        if (!model.at(x, y, z + 1)) faces.set(key(px, py - 1), { x, y, z, top: true, skin });
      }
  return (px, py) => faces.get(key(px, py));
}

/** Steps up the ramp: tops and west sides are bright; east sides, feet and whatever lies in shadow are dark. */
function light(model: Model, { x, y, z, top }: Face): number {
  let [nx, ny, nz] = [0, top ? 0 : 6, top ? 6 : 0];
  for (let dz = -2; dz <= 2; dz++)
    for (let dy = -2; dy <= 2; dy++)
      for (let dx = -2; dx <= 2; dx++)
        if (model.at(x + dx, y + dy, Math.max(0, z + dz))) [nx, ny, nz] = [nx - dx, ny - dy, nz - dz];
  const facing = (nz * 1.15 - nx * 0.95) / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
  if (!top) return facing - (z < 1 ? 0.7 : 0);
  for (let up = 3; up < 22; up++)
    if (model.at(Math.round(x - up * CAST.x), Math.round(y - up * CAST.y), z + up)) return facing - 1;
  const brink = z > 2 && !model.at(x, y + 1, z) && !model.at(x, y + 1, z - 1) && model.at(x, y - 2, z);
  return facing + (brink ? 0.8 : 0);
}

function shadowOf(model: Model, { width, height, origin, rows }: View): Picture {
  const { west, east, north, south } = model.extent;
  const shell: Xyz[] = [];
  for (let z = 0; z < model.extent.height; z++)
    for (let y = north; y < south; y++)
      for (let x = west; x < east; x++)
        if (model.at(x, y, z) && !(model.at(x + 1, y + 1, z + 1) && model.at(x - 1, y - 1, z - 1)))
          shell.push([x, y, z]);
  // A prop's picture ends at its tile's south edge, so a tall one's shadow swings east rather than be cut off.
  const room = rows ? Infinity : height - origin[1] - 2;
  const southward = shell.reduce<number>(
    (most, [, y, z]) => Math.min(most, Math.max(0.1, (room - y) / (z + 1))),
    CAST.y,
  );
  const covered = new Picture(width + 2, height + 2);
  for (const [x, y, z] of shell)
    covered.dot(origin[0] + x + 1.5 + z * CAST.x, origin[1] + y + 1.5 + z * southward, INK);
  return new Picture(width, height, (x, y) => {
    if (rows && y < origin[1] + rows[0]) return CLEAR;
    let count = 0;
    for (let n = 0; n < 9; n++) if (covered.at(x + (n % 3), y + Math.floor(n / 3))) count++;
    return count > 5 ? shade(0.44) : count > 1 ? shade(0.22) : CLEAR;
  });
}
