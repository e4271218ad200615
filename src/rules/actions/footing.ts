import type { Point } from '../../geometry/point.ts';
import { type Ground, bodiesOverlap, canStand } from '../../world/ground.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import { regionAt } from '../../world/regions.ts';
import { nearestSpot } from '../../world/spots.ts';
import { isFree } from '../../world/world.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { type State, playingSideOf, unitsKnownTo } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';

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

/** Moves a unit to the nearest free spot if something has come to be where it stands. */
export function stepClear(draft: MapDraft, name: string): void {
  const { at } = draft.unit(name);
  const among = (units: readonly Unit[]): Ground => ({
    world: draft.world,
    bodies: units.filter((unit) => !unit.walk && isUp(unit) && unit.name !== name).map((unit) => unit.at),
  });
  if (canStand(among(draft.near(at, BODY_WIDTH)), at)) return;
  const ground = among(draft.state.units);
  const spot = nearestSpot(ground, at, regionAt(draft.world, at)) ?? nearestSpot(ground, at);
  if (spot) draft.update(name, { at: spot });
}

/** Walkers brush past each other, so whoever stops may have to step aside. */
export function stopWalking(draft: MapDraft, name: string): void {
  if (!draft.unit(name).walk) return;
  draft.update(name, { walk: undefined });
  stepClear(draft, name);
}

/** Moves units out of newly raised cover or a shut door. Refusing the command instead would reveal someone hidden. */
export function shoveClear(draft: MapDraft): void {
  for (const unit of draft.state.units)
    if (isUp(unit) && !isFree(draft.world, unit.at)) stepClear(draft, unit.name);
}
