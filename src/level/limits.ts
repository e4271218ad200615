import type { Outline } from '../geometry/outline.ts';
import { MapError } from '../tiled/problems.ts';

export const MOST_UNITS = 2000;

/** A few painted bytes can ask for a million ellipses, so the corners of all outlines are limited too. */
export const MOST_CORNERS = 4_000_000;

/** Counts what a map asks for while it is read, to stop before memory runs out. */
export class SizeCheck {
  #units = 0;
  #corners = 0;

  addUnit(where: string): void {
    if (++this.#units <= MOST_UNITS) return;
    throw new MapError(where, `the map has more than the limit of ${MOST_UNITS.toLocaleString('en')} units.`);
  }

  addOutline(outline: Outline, where: string): void {
    this.#corners += outline.points.length;
    if (this.#corners <= MOST_CORNERS) return;
    throw new MapError(
      where,
      `the map's outlines have more than the limit of ${MOST_CORNERS.toLocaleString('en')} corners.`,
    );
  }
}
