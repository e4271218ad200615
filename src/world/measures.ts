// The measures that maps rely on, in metres. One tile is one metre.

export type Stance = 'standing' | 'crouched';

/** A body is a square of this side, aligned to the axes. */
export const BODY_WIDTH = 0.45;
export const BODY_HEIGHT: Readonly<Record<Stance, number>> = { standing: 1.8, crouched: 1.1 };

/** The height of the eye, the muzzle and the aim point. */
export function lineHeight(stance: Stance): number {
  return BODY_HEIGHT[stance] * 0.75;
}

export const EYE_HEIGHT = lineHeight('standing');
export const LEAN = 0.2;
export const CELLS_PER_METRE = 4;
export const CELL = 1 / CELLS_PER_METRE;

/** A navigation block is the true outline grown by this much in x and y. */
export const BLOCK_MARGIN = 0.35;
