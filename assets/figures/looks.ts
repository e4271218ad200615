import type { Side } from '../../src/rules/state/names.ts';
import type { Legend } from '../draw/grid.ts';
import {
  type Colour,
  LINEN,
  type Ramp,
  RUST,
  SKIN,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  tone,
  WOOD,
} from '../draw/palette.ts';
import type { FigureName } from './names.ts';

export type Person = Exclude<FigureName, 'beast'>;

export const SIDE_RAMPS: Readonly<Record<Side, Ramp>> = { party: TEAL, enemy: RUST, neutral: LINEN };

type Pair = readonly [dark: Colour, light: Colour];

interface Look {
  /** The darkest of three steps on the skin ramp. */
  readonly skin: number;
  readonly hair: Pair;
  /** The letters of the sleeve's dark and light. */
  readonly sleeve: string;
  readonly trousers: Pair;
}

const SLATE: Pair = [STEEL[1], STEEL[2]];
const HIDE: Pair = [WOOD[1], WOOD[2]];
const CANVAS: Pair = [LINEN[1], LINEN[2]];

export const LOOKS: Readonly<Record<Person, Look>> = {
  rifleman: { skin: 2, hair: [RUST[1], WOOD[3]], sleeve: 'AC', trousers: CANVAS },
  archer: { skin: 3, hair: [STRAW[2], STRAW[4]], sleeve: 'uw', trousers: SLATE },
  blade: { skin: 2, hair: [WOOD[1], WOOD[3]], sleeve: 'PG', trousers: SLATE },
  wizard: { skin: 1, hair: [STONE[4], LINEN[5]], sleeve: 'AC', trousers: SLATE },
  gunhand: { skin: 2, hair: [WOOD[0], WOOD[1]], sleeve: 'AC', trousers: SLATE },
  rusher: { skin: 2, hair: [WOOD[0], WOOD[1]], sleeve: 'tS', trousers: [STONE[0], STONE[1]] },
  marksman: { skin: 2, hair: [STONE[1], STONE[3]], sleeve: 'pg', trousers: CANVAS },
  caster: { skin: 2, hair: [STONE[0], STONE[1]], sleeve: 'AC', trousers: SLATE },
  villager: { skin: 2, hair: [WOOD[1], WOOD[2]], sleeve: 'uw', trousers: HIDE },
};

/** The letters that change with the side. Neutrals go a step darker, so that they never outshine a fighter. */
export function sideLegend(side: Side): Legend {
  const step = (n: number): Colour => tone(SIDE_RAMPS[side], side === 'neutral' ? n - 1 : n);
  return { A: step(1), B: step(2), C: step(3), D: step(4), e: side === 'party' ? TEAL[4] : RUST[4] };
}

export function legendOf(kind: Person, side: Side): Legend {
  const { skin, hair } = LOOKS[kind];
  const [t, s, S] = [tone(SKIN, skin), tone(SKIN, skin + 1), tone(SKIN, skin + 2)];
  return { ...sideLegend(side), t, s, S, h: hair[0], i: hair[1] };
}
