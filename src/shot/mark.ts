import type { Point } from '../geometry/point.ts';
import { BODY_HEIGHT, BODY_WIDTH, lineHeight } from '../world/measures.ts';
import type { Person } from './person.ts';

export const PARTS = ['body', 'head', 'legs'] as const;
export type Part = (typeof PARTS)[number];

/** What is aimed at: an upright rectangle that faces the shooter. Heights are above the ground. */
export interface Mark {
  readonly at: Point;
  readonly width: number;
  readonly bottom: number;
  readonly top: number;
  readonly aimHeight: number;
  readonly part: Part;
  /** Missing when the mark is a spot on the ground. */
  readonly person?: Person;
}

export const HEAD_SIZE = 0.26;
const LEGS_WIDTH = 0.38;
const SPOT_SIZE = 0.4;

export function markOn(person: Person, part: Part = 'body'): Mark {
  const { at } = person;
  const top = BODY_HEIGHT[person.stance];
  if (part === 'head') {
    return {
      at,
      person,
      part,
      width: HEAD_SIZE,
      bottom: top - HEAD_SIZE,
      top,
      aimHeight: top - HEAD_SIZE / 2,
    };
  }
  if (part === 'legs')
    return { at, person, part, width: LEGS_WIDTH, bottom: 0, top: top / 2, aimHeight: top / 4 };
  return { at, person, part, width: BODY_WIDTH, bottom: 0, top, aimHeight: lineHeight(person.stance) };
}

/** A spot on the ground, or `aimHeight` above it. */
export function markAt(at: Point, aimHeight = SPOT_SIZE / 2): Mark {
  const half = SPOT_SIZE / 2;
  return { at, part: 'body', width: SPOT_SIZE, bottom: aimHeight - half, top: aimHeight + half, aimHeight };
}
