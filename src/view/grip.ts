// Where a weapon sits in a figure's hands. Lengths are scene pixels from the feet, and angles radians clockwise from east.
import { type Point, clamp } from '../geometry/point.ts';
import type { Weapon } from '../content/schema/gear.ts';

/** The three ways that a figure is drawn. West is east mirrored. */
export type Way = 'e' | 's' | 'n';
export type Held = Weapon['look']['grip'];

export interface Grip extends Point {
  readonly angle: number;
  /** Below 1 for a weapon that points towards or away from us. */
  readonly length: number;
}

const CARRIED: Readonly<Record<Held, Record<Way, readonly [x: number, y: number, angle: number]>>> = {
  shoulder: { e: [3, -14, 0.3], s: [-2, -12, -0.4], n: [2, -14, -0.8] },
  hand: { e: [5, -13, 0.5], s: [-4, -12, 1.57], n: [7, -13, 1.1] },
  string: { e: [9, -14, 0.2], s: [9, -13, 0], n: [10, -14, 0] },
  swing: { e: [6, -14, -0.8], s: [-5, -13, -2.2], n: [6, -15, -1] },
  upright: { e: [8, -14, -1.4], s: [-7, -14, -1.57], n: [8, -14, -1.57] },
};
const SHOULDER: Readonly<Record<Way, Point>> = {
  e: { x: 2, y: -17 },
  s: { x: -2, y: -16 },
  n: { x: 5, y: -18 },
};
/** `reach` is from the shoulder to the hand. In metres: `kick` carries an attacker forward, and `barrel` is from their middle to the muzzle. */
export const GRIPS = {
  shoulder: { reach: 4, kick: -0.1, barrel: 0.62 },
  hand: { reach: 8, kick: -0.05, barrel: 0.52 },
  string: { reach: 10, kick: 0, barrel: 0.4 },
  swing: { reach: 4, kick: 0.35, barrel: 0.5 },
  upright: { reach: 6, kick: 0.08, barrel: 0.62 },
} as const;
/** A sword's angle before a blow, and how far past its mark the blow carries it. */
const DRAWN_BACK: Readonly<Record<Way, number>> = { e: -1.45, s: -0.7, n: -0.4 };
/** Metres below the line of fire at which a figure is drawn holding its weapon. */
export const WEAPON_DROP = 0.25;
const FOLLOW_THROUGH = 0.7;
const FORESHORTENED = 0.72;

export function wayOf(facing: Point): Way {
  return Math.abs(facing.x) >= 0.8 * Math.abs(facing.y) ? 'e' : facing.y > 0 ? 's' : 'n';
}

/** For a figure that is not mirrored. `ready` and `swung` run from 0 to 1: carried to levelled, drawn back to spent. */
export function gripOf(weapon: Held, facing: Point, ready: number, swung: number): Grip {
  const way = wayOf(facing);
  const [x, y, angle] = CARRIED[weapon][way];
  const used = levelled(weapon, way, way === 'e' ? { x: Math.abs(facing.x), y: facing.y } : facing, swung);
  const mix = (from: number, to: number): number => from + (to - from) * ready;
  return { x: mix(x, used.x), y: mix(y, used.y), angle: mix(angle, used.angle), length: mix(1, used.length) };
}

function levelled(weapon: Held, way: Way, facing: Point, swung: number): Grip {
  const angle = Math.atan2(facing.y, facing.x);
  const { x, y } = SHOULDER[way];
  const { reach } = GRIPS[weapon];
  const hand = { x: x + facing.x * reach, y: y + facing.y * reach * 0.4 };
  if (weapon === 'swing') {
    const [back, spent] = [DRAWN_BACK[way], angle + FOLLOW_THROUGH];
    return {
      x: hand.x + 4 * swung * facing.x,
      y: hand.y + 3,
      angle: back + (spent - back) * swung,
      length: 1,
    };
  }
  // A bow stays upright whichever way it shoots.
  if (weapon === 'string')
    return way === 'e'
      ? { x: x + reach, y: y + 3 * facing.y, angle: clamp(angle, -0.4, 0.4), length: 1 }
      : { x: 8, y: y + 2 * facing.y, angle: 0.45 * facing.y, length: FORESHORTENED };
  return { ...hand, angle, length: way === 's' ? FORESHORTENED : 1 };
}
