import type { Colour, Ramp } from '../../draw/palette.ts';
import type { Look } from '../looks.ts';

/** All that is drawn of one named person. The letters are those of heads.ts and clothes.ts. */
export interface CastMember extends Look {
  /** The colours 1 to 6. */
  readonly cloth: readonly Colour[];
  readonly torso: string;
  /** Facing south, east and north. */
  readonly head: string;
  /** The left half of the portrait, down to its last row. */
  readonly face: string;
  /** What is not symmetrical in the portrait: grids, each with its top left corner. */
  readonly details?: readonly (readonly [x: number, y: number, grid: string])[];
}

/** Three steps of a ramp, from dark to light. */
export function cloth(ramp: Ramp, darkest: number): Colour[] {
  return ramp.slice(darkest, darkest + 3);
}
