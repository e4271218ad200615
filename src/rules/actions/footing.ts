import type { Point } from '../../geometry/point.ts';
import { bodiesOverlap, type Ground } from '../../world/ground.ts';
import { shapesAt } from '../../world/nearby.ts';
import type { Shape } from '../../world/shape.ts';
import { changedWorld, isFree } from '../../world/world.ts';
import type { Stage } from '../state/stage.ts';
import { playingSideOf, unitsKnownTo, type State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** The ground as a unit's side knows it, so that a route never gives away someone hidden. */
export function groundFor(stage: Stage, state: State, walker: Unit): Ground {
  const others = unitsKnownTo(state, playingSideOf(walker)).filter(
    (unit) => unit.name !== walker.name && isUp(unit),
  );
  // While exploring, walkers may brush past each other.
  const bodies = others.map((unit) => unit.at).filter((at) => !bodiesOverlap(at, walker.at));
  return { world: stage.walkways(state), bodies };
}

export function unitAt(state: State, at: Point, except: string): Unit | undefined {
  return state.units.find((unit) => bodiesOverlap(unit.at, at) && unit.name !== except && isUp(unit));
}

/** Whether a shape would come to be where anyone stands or lies. */
export function wouldCrush(stage: Stage, state: State, shape: Shape): boolean {
  const after = changedWorld(stage.world(state), [shape], []);
  return state.units.some(({ at }) => shapesAt(after, at).includes(shape) && !isFree(after, at));
}
