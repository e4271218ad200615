import { mapOutline, type Outline } from '../geometry/outline.ts';
import { moved, type Point } from '../geometry/point.ts';
import { BODY_HEIGHT, EYE_HEIGHT } from './measures.ts';

/** What a shape does to a shot that meets it. */
export interface Resistance {
  /** The share of its outline that is really there, 0 to 1: below 1 it is porous. */
  readonly cover: number;
  /** Points of damage that it absorbs; Infinity stops everything. */
  readonly soak: number;
  /** The chance, 0 to 1, that it turns a shot away. */
  readonly deflection: number;
  /** It breaks at the first blow. */
  readonly brittle?: boolean;
  /** It hides nobody from a guard. */
  readonly transparent?: boolean;
}

/** Something that stands on the map. Lengths are metres. */
export interface Shape extends Resistance {
  /** Unique in its world. A level's shapes are numbered from 0 in order. */
  readonly id: number;
  /** A wall stops walking, sight and shots; cover stops walking and hinders shots; a blocker stops walking. */
  readonly kind: 'wall' | 'cover' | 'blocker';
  /** What players and `long-odds odds` call it. Never empty. */
  readonly name: string;
  readonly outline: Outline;
  /** The height of its underside. */
  readonly elevation: number;
  /** From its underside to its top. */
  readonly height: number;
  readonly material?: string;
  /** For a cart: the ability whose effects fall on whoever it hits. */
  readonly rolls?: string;
  /** For a blocker that is not there until it breaks: the damage that takes, and the ability for whoever is on it. */
  readonly ice?: { readonly strength: number; readonly ability: string };
}

export const SOLID: Resistance = { cover: 1, soak: Infinity, deflection: 0 };

/** Shapes are this much thicker than drawn, so that a crack of under 0.1 mm between two is sealed. */
export const SEAL = 0.00006;

export function shiftedShape(shape: Shape, by: Point): Shape {
  return { ...shape, outline: mapOutline(shape.outline, (point) => moved(point, by, 1)) };
}

export function spansHeight(shape: Shape, z: number): boolean {
  return z >= shape.elevation - SEAL && z <= shape.elevation + shape.height + SEAL;
}

export function stopsSight(shape: Shape): boolean {
  return shape.kind === 'wall' && spansHeight(shape, EYE_HEIGHT);
}

/** People walk under anything that clears their head. */
export function stopsWalking(shape: Shape): boolean {
  return shape.kind === 'blocker' || shape.elevation < BODY_HEIGHT.standing;
}
