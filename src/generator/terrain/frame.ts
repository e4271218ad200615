// A map as the party sees it, so that one layout serves from any edge.
import { type Box, boxAround, cornersOf } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Size } from '../../tiled/model.ts';
import type { MAP_EDGES } from '../setting.ts';

/** In a frame, x is metres from the party's edge and y is metres across. */
export class PartyFrame {
  /** Whether the party goes north or south. */
  readonly isTall: boolean;
  readonly length: number;
  readonly breadth: number;
  readonly #isReversed: boolean;

  constructor(from: (typeof MAP_EDGES)[number], length: number, breadth: number) {
    this.isTall = from === 'north' || from === 'south';
    this.#isReversed = from === 'east' || from === 'south';
    [this.length, this.breadth] = [length, breadth];
  }

  /** From the map to the frame, or back. */
  turned({ width, height }: Size): Size {
    return this.isTall ? { width: height, height: width } : { width, height };
  }

  readonly onMap = ({ x, y }: Point): Point => {
    const along = this.#isReversed ? this.length - x : x;
    return this.isTall ? { x: y, y: along } : { x: along, y };
  };

  boxOnMap(box: Box): Box {
    return boxAround(cornersOf(box).map(this.onMap));
  }
}
