// Which unit the pointer means. Each has an invisible capsule, much larger than its sprite.
import { type Point, distanceToSegment } from '../geometry/point.ts';
import { BODY_HEIGHT, type Stance } from '../world/measures.ts';
import { raised } from './tilt.ts';

/** Metres round the line from a unit's feet to its head. A friend's is smaller, as one often walks up to them. */
export const CAPSULE = { target: 1, friend: 0.4 } as const;
/**
 * Against flicker: the picked unit's capsule is `widens` times wider, and another must be `margin` metres
 * nearer to win.
 */
const HOLD = { widens: 1.25, margin: 0.25 } as const;
const SPRITE_HALF_WIDTH = 0.25;
const SPRITE_MARGIN = 0.08;

export interface Pickable {
  readonly name: string;
  readonly at: Point;
  readonly stance: Stance;
  readonly radius: number;
}

function offAxis(pointer: Point, { at, stance }: Pickable): number {
  return distanceToSegment(pointer, at, raised(at, BODY_HEIGHT[stance]));
}

export function onSprite({ x, y }: Point, { at, stance }: Pickable): boolean {
  const top = raised(at, BODY_HEIGHT[stance]).y;
  return Math.abs(x - at.x) <= SPRITE_HALF_WIDTH && y >= top - SPRITE_MARGIN && y <= at.y + SPRITE_MARGIN;
}

/** Of sprites that overlap, the one drawn in front: the farthest down the map. */
export function pickSprite(pointer: Point, units: readonly Pickable[]): string | undefined {
  return units.filter((unit) => onSprite(pointer, unit)).sort((a, b) => b.at.y - a.at.y)[0]?.name;
}

/** A sprite directly under the pointer wins, then the nearest capsule. `held` stays until another is clearly better. */
export function pickUnit(pointer: Point, units: readonly Pickable[], held?: string): string | undefined {
  const direct = pickSprite(pointer, units);
  if (direct !== undefined) return direct;
  const score = (unit: Pickable): number => offAxis(pointer, unit) - (unit.name === held ? HOLD.margin : 0);
  return units
    .filter((unit) => offAxis(pointer, unit) <= unit.radius * (unit.name === held ? HOLD.widens : 1))
    .sort((a, b) => score(a) - score(b))[0]?.name;
}
