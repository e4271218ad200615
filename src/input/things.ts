// The things that are worth a shot, which the pointer picks as it does people.
import { burstAbilityOf } from '../content/content.ts';
import type { Session } from '../game/session.ts';
import { squareAt } from '../geometry/box.ts';
import { centreOf, nearestOn } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { workableLamps } from '../rules/perception/light.ts';
import { shapesIn } from '../world/nearby.ts';
import type { Pickable } from './capsule.ts';

export interface Shootable extends Pickable {
  readonly type: 'keg' | 'lamp';
}

/** Metres from the pointer within which they are looked for. */
const NEAR = 2.5;

/** Those near a place, on ground that has been seen. A keg is any cover that goes off. */
export function thingsNear({ stage, shown, explored }: Session, point: Point, radius: number): Shootable[] {
  const kegs = [...shapesIn(stage.world(shown), squareAt(point, NEAR))]
    .filter(({ material }) => burstAbilityOf(stage.content, material) !== undefined)
    .map(({ id, outline }): Shootable => ({
      type: 'keg',
      name: `keg ${id}`,
      at: nearestOn(outline, centreOf(outline)),
      stance: 'crouched',
      radius,
    }));
  const lamps = workableLamps(stage, shown)
    .filter(({ id, at }) => !shown.unlit.includes(id) && distance(at, point) <= NEAR)
    .map(({ id, at }): Shootable => ({ type: 'lamp', name: `lamp ${id}`, at, stance: 'standing', radius }));
  return [...kegs, ...lamps].filter(({ at }) => explored.has(at.x, at.y));
}
