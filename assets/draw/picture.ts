import { CLEAR, type Colour } from './palette.ts';

export type Xy = readonly [x: number, y: number];

/** One colour, or a colour for each pixel. */
export type Paint = Colour | ((x: number, y: number) => Colour);

/** A bitmap with the few strokes that pixel art needs. Nothing is anti-aliased. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;

  constructor(width: number, height: number, paint?: Paint) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
    if (paint !== undefined) this.rect(0, 0, width, height, paint);
  }

  at(x: number, y: number): Colour {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return CLEAR;
    return this.pixels[Math.floor(y) * this.width + Math.floor(x)] ?? CLEAR;
  }

  isSolid(x: number, y: number): boolean {
    return this.at(x, y) % 256 === 255;
  }

  dot(left: number, top: number, paint: Paint): this {
    const [x, y] = [Math.floor(left), Math.floor(top)];
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return this;
    const colour = typeof paint === 'number' ? paint : paint(x, y);
    this.pixels[y * this.width + x] = over(colour, this.at(x, y));
    return this;
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.dot(left + x, top + y, paint);
    return this;
  }

  /** Joins the points with a square pen. */
  line(points: readonly Xy[], paint: Paint, pen = 1): this {
    points.forEach(([x1, y1], index) => {
      const [x0, y0] = points[index - 1] ?? [x1, y1];
      const steps = Math.max(1, Math.round(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))));
      for (let step = 0; step <= steps; step++) {
        const [x, y] = [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps];
        this.rect(Math.round(x - (pen - 1) / 2), Math.round(y - (pen - 1) / 2), pen, pen, paint);
      }
    });
    return this;
  }

  ellipse(cx: number, cy: number, rx: number, ry: number, paint: Paint): this {
    for (let y = Math.floor(cy - ry); y <= cy + ry; y++)
      for (let x = Math.floor(cx - rx); x <= cx + rx; x++)
        if (((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1) this.dot(x, y, paint);
    return this;
  }

  /** Takes the corners as x, y, x, y and so on. */
  polygon(corners: readonly number[], paint: Paint): this {
    for (let y = 0; y < this.height; y++) {
      const crossings: number[] = [];
      for (let i = 0; i < corners.length; i += 2) {
        const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = [0, 1, 2, 3].map((n) => corners[(i + n) % corners.length]);
        if (y0 < y + 0.5 !== y1 < y + 0.5) crossings.push(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      }
      const edges = crossings.toSorted((a, b) => a - b).map(Math.round);
      for (let i = 0; i < edges.length; i += 2)
        this.rect(edges[i] ?? 0, y, (edges[i + 1] ?? 0) - (edges[i] ?? 0), 1, paint);
    }
    return this;
  }

  stamp(other: Picture, left = 0, top = 0): this {
    const [x0, y0] = [Math.round(left), Math.round(top)];
    for (let y = 0; y < other.height; y++)
      for (let x = 0; x < other.width; x++) {
        const colour = other.pixels[y * other.width + x];
        if (colour) this.dot(x0 + x, y0 + y, colour);
      }
    return this;
  }
}

function over(top: Colour, under: Colour): Colour {
  const alpha = top % 256;
  if (alpha === 0) return under;
  if (alpha === 255 || under === CLEAR) return top;
  const rest = ((under % 256) * (255 - alpha)) / 255;
  const channel = (shift: number): number =>
    Math.round((((top >>> shift) & 255) * alpha + ((under >>> shift) & 255) * rest) / (alpha + rest));
  return ((channel(24) << 24) | (channel(16) << 16) | (channel(8) << 8) | Math.round(alpha + rest)) >>> 0;
}
