// Draws in metres on a Phaser Graphics. Widths and sizes are scene pixels.
import type Phaser from 'phaser';
import type { Outline } from '../geometry/outline.ts';
import { type Point, between, distance } from '../geometry/point.ts';
import { COLOUR } from './colours.ts';
import { PIXELS, onScreen } from './scale.ts';

/** On the ground, unless it has a height. */
export type Place = Point & { readonly z?: number };

export interface Ink {
  readonly colour: number;
  readonly alpha?: number;
  readonly width?: number;
  /** With a dark edge, to be seen on any ground. */
  readonly edged?: boolean;
  readonly dashed?: boolean;
}

/** Flattens the rings round feet. */
export const SQUASH = 0.62;
const DASH = 4;

export class Pen {
  readonly graphics: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene, depth: number) {
    this.graphics = scene.add.graphics().setDepth(depth);
  }

  clear(): this {
    this.graphics.clear();
    return this;
  }

  /** Separate lines in one stroke. */
  lines(lines: readonly (readonly Place[])[], ink: Ink): void {
    const drawn = lines.map((line) => line.map(onScreen));
    this.stroke(ink.dashed ? drawn.flatMap(dashes) : drawn, ink);
  }

  line(places: readonly Place[], ink: Ink): void {
    this.lines([places], ink);
  }

  outline({ points, closed }: Outline, ink: Ink, z = 0): void {
    this.line(
      (closed ? [...points, points[0]!] : points).map((point) => ({ ...point, z })),
      ink,
    );
  }

  /** `squash` flattens it, as for a ring round someone's feet. */
  ring(centre: Place, metres: number, ink: Ink, squash = 1): void {
    this.line(ringOf(centre, metres, squash), ink);
  }

  disc(centre: Place, metres: number, colour: number, alpha: number, squash = 1): void {
    this.fill(ringOf(centre, metres, squash), colour, alpha);
  }

  cross(centre: Place, size: number, ink: Ink): void {
    const { x, y } = onScreen(centre);
    this.stroke(
      [1, -1].map((side) => [
        { x: x - size, y: y - side * size },
        { x: x + size, y: y + side * size },
      ]),
      ink,
    );
  }

  fill(places: readonly Place[], colour: number, alpha: number): void {
    this.graphics.fillStyle(colour, alpha).beginPath();
    this.trace(places.map(onScreen));
    this.graphics.closePath().fillPath();
  }

  square(left: number, top: number, width: number, height: number, colour: number, alpha: number): void {
    this.graphics
      .fillStyle(colour, alpha)
      .fillRect(left * PIXELS, top * PIXELS, width * PIXELS, height * PIXELS);
  }

  destroy(): void {
    this.graphics.destroy();
  }

  private trace(points: readonly Point[]): void {
    points.forEach(({ x, y }, n) => (n === 0 ? this.graphics.moveTo(x, y) : this.graphics.lineTo(x, y)));
  }

  private stroke(lines: readonly (readonly Point[])[], { colour, alpha = 1, width = 1, edged }: Ink): void {
    if (edged) this.stroke(lines, { colour: COLOUR.ink, alpha: alpha * 0.55, width: width + 1.4 });
    this.graphics.lineStyle(width, colour, alpha).beginPath();
    for (const line of lines) this.trace(line);
    this.graphics.strokePath();
  }
}

function ringOf(centre: Place, metres: number, squash: number): Place[] {
  const sides = metres > 1 ? 48 : 20;
  return Array.from({ length: sides + 1 }, (_, n) => ({
    ...centre,
    x: centre.x + metres * Math.cos((2 * Math.PI * n) / sides),
    y: centre.y + metres * squash * Math.sin((2 * Math.PI * n) / sides),
  }));
}

/** Dashes run on round corners, so that a curve of short pieces is dashed too. */
function dashes(line: readonly Point[]): Point[][] {
  const drawn: Point[][] = [];
  let start = 0;
  line.slice(1).forEach((to, n) => {
    const [from, length] = [line[n]!, distance(line[n]!, to)];
    for (let dash = -(start % (2 * DASH)); dash < length; dash += 2 * DASH) {
      const [first, last] = [Math.max(0, dash), Math.min(length, dash + DASH)];
      if (first < last) drawn.push([between(from, to, first / length), between(from, to, last / length)]);
    }
    start += length;
  });
  return drawn;
}
