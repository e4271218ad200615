// The icons of clauses, laid out as in ../icons.ts. Each group has a colour of its own.
import type { Legend } from '../../draw/grid.ts';
import {
  type Colour,
  LEAF,
  type Ramp,
  RUST,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  tone,
  VIOLET,
  WATER,
} from '../../draw/palette.ts';
import { AMBUSH } from './ambush.ts';
import { BALLISTICS } from './ballistics.ts';
import { BLADES } from './blades.ts';
import { FIRE } from './fire.ts';
import { LONG_SHOTS } from './long-shots.ts';
import { NERVE } from './nerve.ts';
import { SURE_THINGS } from './sure-things.ts';
import { UNDERWRITERS } from './underwriters.ts';
import { WITH_A_PRICE } from './with-a-price.ts';

/** `#` is the ramp's step `main`. `*` is lighter, and `+`, `-` and `=` each darker. Letters are those of grid.ts. */
function inks(ramp: Ramp, main = 4): Legend {
  const step = (by: number): Colour => tone(ramp, main + by);
  return { '*': step(1), '#': step(0), '+': step(-1), '-': step(-2), '=': step(-3) };
}

export const CLAUSE_ICONS = [
  [LONG_SHOTS, inks(STRAW)],
  [SURE_THINGS, inks(LEAF)],
  [BALLISTICS, inks(TEAL, 3)],
  [FIRE, inks(RUST)],
  [NERVE, inks(VIOLET)],
  [AMBUSH, inks(WATER)],
  [BLADES, inks(STEEL)],
  [WITH_A_PRICE, inks(RUST, 2)],
  [UNDERWRITERS, inks(STONE)],
] as const;
