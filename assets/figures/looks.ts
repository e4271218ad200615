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
import { CAST, type CastName, isCastName } from './cast/cast.ts';
import type { FigureName } from './names.ts';

export type Person = Exclude<FigureName, 'beast'> | CastName;

export const SIDE_RAMPS: Readonly<Record<Side, Ramp>> = { party: TEAL, enemy: RUST, neutral: LINEN };

type Pair = readonly [dark: Colour, light: Colour];

/** In pixels more than the common figure has. */
export interface Build {
  readonly height?: number;
  /** On each side. */
  readonly shoulders?: number;
  /** How far each foot stands out to its side. */
  readonly stance?: number;
  /** The thickness of an arm or a leg. */
  readonly limbs?: number;
}

export interface Look {
  /** The darkest of three steps on the skin ramp. */
  readonly skin: number;
  readonly hair: Pair;
  /** The letters of the sleeve's dark and light. */
  readonly sleeve: string;
  readonly trousers: Pair;
  readonly build?: Build;
}

const SLATE: Pair = [STEEL[1], STEEL[2]];
const HIDE: Pair = [WOOD[1], WOOD[2]];
const CANVAS: Pair = [LINEN[1], LINEN[2]];

export const LOOKS: Readonly<Record<Person, Look>> = {
  ...CAST,
  rifleman: { skin: 2, hair: [RUST[1], WOOD[3]], sleeve: 'AC', trousers: CANVAS },
  archer: { skin: 3, hair: [STRAW[2], STRAW[4]], sleeve: 'uw', trousers: SLATE },
  blade: { skin: 2, hair: [WOOD[1], WOOD[3]], sleeve: 'PG', trousers: SLATE },
  wizard: { skin: 1, hair: [STONE[4], LINEN[5]], sleeve: 'AC', trousers: SLATE },
  gunhand: { skin: 2, hair: [WOOD[0], WOOD[1]], sleeve: 'AC', trousers: SLATE },
  rusher: {
    skin: 2,
    hair: [WOOD[0], WOOD[1]],
    sleeve: 'tS',
    trousers: [STONE[0], STONE[1]],
    build: { stance: 2 },
  },
  marksman: { skin: 2, hair: [STONE[1], STONE[3]], sleeve: 'pg', trousers: CANVAS },
  caster: { skin: 2, hair: [STONE[0], STONE[1]], sleeve: 'AC', trousers: SLATE },
  villager: { skin: 2, hair: [WOOD[1], WOOD[2]], sleeve: 'uw', trousers: HIDE },
  shieldman: { skin: 2, hair: [WOOD[0], WOOD[1]], sleeve: 'PG', trousers: SLATE },
  bomber: {
    skin: 2,
    hair: [WOOD[0], STONE[1]],
    sleeve: 'tS',
    trousers: SLATE,
    build: { height: -3, shoulders: 1, stance: 1 },
  },
  captain: { skin: 2, hair: [STONE[3], STONE[5]], sleeve: 'AC', trousers: [LINEN[3], LINEN[4]] },
  medic: { skin: 1, hair: [WOOD[0], WOOD[1]], sleeve: 'AC', trousers: SLATE },
  brute: {
    skin: 2,
    hair: [WOOD[0], WOOD[1]],
    sleeve: 'AB',
    trousers: SLATE,
    build: { height: 7, shoulders: 5, stance: 1, limbs: 2 },
  },
  firebrand: {
    skin: 2,
    hair: [WOOD[0], WOOD[1]],
    sleeve: 'lM',
    trousers: [STONE[0], STONE[1]],
    build: { height: -1 },
  },
  coachman: { skin: 2, hair: [STONE[2], STONE[4]], sleeve: 'pg', trousers: CANVAS, build: { height: 1 } },
  poacher: { skin: 2, hair: [RUST[1], WOOD[2]], sleeve: 'lM', trousers: HIDE, build: { height: -1 } },
  miner: {
    skin: 1,
    hair: [STONE[0], STONE[1]],
    sleeve: 'Ps',
    trousers: [STONE[0], STONE[1]],
    build: { height: -4, shoulders: 2, stance: 2 },
  },
  brakeman: { skin: 2, hair: [WOOD[0], WOOD[1]], sleeve: 'uw', trousers: SLATE, build: { height: 3 } },
  trapper: { skin: 2, hair: [STONE[1], STONE[3]], sleeve: 'AC', trousers: HIDE, build: { shoulders: 2 } },
};

/** The letters that change with the side. Neutrals go a step darker, so that they never outshine a fighter. */
export function sideLegend(side: Side): Legend {
  const step = (n: number): Colour => tone(SIDE_RAMPS[side], side === 'neutral' ? n - 1 : n);
  return { A: step(1), B: step(2), C: step(3), D: step(4), e: side === 'party' ? TEAL[4] : RUST[4] };
}

export function legendOf(kind: Person, side: Side): Legend {
  const { skin, hair } = LOOKS[kind];
  const [t, s, S] = [tone(SKIN, skin), tone(SKIN, skin + 1), tone(SKIN, skin + 2)];
  const cloth = Object.fromEntries(
    (isCastName(kind) ? CAST[kind].cloth : []).map((colour, n) => [n + 1, colour]),
  );
  return { ...sideLegend(side), ...cloth, t, s, S, h: hair[0], i: hair[1] };
}
