// The one place where a body moves: whether it walks, is pushed or dragged, leaps, changes places or steps aside.
import { distance, type Point } from '../../geometry/point.ts';
import { canStand, canWalk, type Ground } from '../../world/ground.ts';
import { BODY_WIDTH, CELL } from '../../world/measures.ts';
import { shapesAlong } from '../../world/nearby.ts';
import { placesIn, reachFrom } from '../../world/reach.ts';
import { regionAt } from '../../world/regions.ts';
import { SEAL, stopsWalking, type Shape } from '../../world/shape.ts';
import { nearestSpot } from '../../world/spots.ts';
import { isFree, type World } from '../../world/world.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, type State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** A `step` is along the ground, a `leap` clears what is low, and a `swap` needs no room on the way. */
export type Movement = 'step' | 'leap' | 'swap';

/** Metres: the top of the highest thing that a leap clears. */
const LEAP_HEIGHT = 1.2;
/** Metres. No block is thinner, so a step that is no longer may graze a corner, but cannot cross anything. */
const GRAZE = 2 * CELL;
/** Metres on foot within which someone who must step aside looks for room. */
const ASIDE = 4;
/** Metres. */
const PRINTS_APART = 1;

function isTooHigh(shape: Shape): boolean {
  return (
    shape.kind !== 'blocker' && stopsWalking(shape) && shape.elevation + shape.height > LEAP_HEIGHT + SEAL
  );
}

export function isConnected(stage: Stage, state: State, from: Point, to: Point): boolean {
  const ways = stage.lastingWays(state);
  return regionAt(ways, from) === regionAt(ways, to);
}

/** Why a body cannot get from one place to another. A swap needs a way between them on foot, or it could strand someone. */
export function whyNoMove(
  stage: Stage,
  state: State,
  from: Point,
  to: Point,
  movement: Movement,
): Refusal | undefined {
  const world = stage.world(state);
  if (!isFree(world, to)) return { reason: 'no-route' };
  if (distance(from, to) <= GRAZE || canWalk({ world, bodies: [] }, from, to)) return undefined;
  switch (movement) {
    case 'step':
      return { reason: 'no-route' };
    case 'leap':
      return [...shapesAlong(world, from, to)].some(isTooHigh) ? { reason: 'no-room' } : undefined;
    case 'swap':
      return isConnected(stage, state, from, to) ? undefined : { reason: 'no-way-back' };
  }
}

/** The caller has seen that it fits. `changes` are made to the unit as it moves. */
export function putBody(draft: MapDraft, name: string, to: Point, changes?: Partial<Unit>): void {
  const [{ at: from, tracks }, most] = [draft.unit(name), draft.stage.environment?.tracks];
  draft.traces.push({ type: 'stride', unit: name, from, to });
  const leavesPrint = most && (tracks.length === 0 || distance(tracks.at(-1)!, from) >= PRINTS_APART);
  draft.update(name, { at: to, tracks: leavesPrint ? [...tracks, from].slice(-most) : tracks, ...changes });
}

/** False, and nothing happens, if the body does not fit. */
export function moveBody(
  draft: MapDraft,
  name: string,
  to: Point,
  movement: Movement = 'step',
  changes?: Partial<Unit>,
): boolean {
  const [{ stage, state }, { at, leaptFrom }] = [draft, draft.unit(name)];
  if (whyNoMove(stage, state, at, to, movement)) return false;
  if (movement === 'leap' && !isConnected(stage, state, at, to))
    draft.update(name, { leaptFrom: leaptFrom ?? at });
  putBody(draft, name, to, changes);
  return true;
}

/** As a fight ends: a member who has leapt to where the others cannot follow finds a way back to them. */
export function rejoin(draft: MapDraft, name: string): void {
  const { at, leaptFrom, side } = draft.unit(name);
  if (!leaptFrom) return;
  draft.update(name, { leaptFrom: undefined });
  const isThere = (place: Point): boolean => isConnected(draft.stage, draft.state, leaptFrom, place);
  if (side !== 'party' || isThere(at) || !fighters(draft.state, side).some((other) => isThere(other.at)))
    return;
  putBody(draft, name, leaptFrom);
  stepClear(draft, name);
  draft.emit({ type: 'displaced', unit: name });
}

/** The nearest free spot on this side of every wall. From inside a wall, any side will do. */
function roomBeside(ways: World, ground: Ground, at: Point): Point | undefined {
  const open = { world: ways, bodies: [] };
  const nearest = nearestSpot(ground, at);
  if (!nearest || !isFree(ways, at) || canWalk(open, at, nearest)) return nearest;
  const [onFoot] = placesIn(reachFrom(open, at, ASIDE))
    .filter((place) => canStand(ground, place.at))
    .sort((a, b) => a.metres - b.metres);
  return onFoot?.at ?? nearest;
}

/**
 * Moves a unit aside if something has come to be where it is, keeping to its side of all that is in `ways`. The fallen
 * make way for things, but not for people.
 */
export function stepClear(draft: MapDraft, name: string, ways?: World): void {
  const unit = draft.unit(name);
  const among = (units: readonly Unit[]): Ground => ({
    world: draft.world,
    bodies: units
      .filter((other) => isUp(unit) && isUp(other) && !other.walk && other.name !== name)
      .map(({ at }) => at),
  });
  if (canStand(among(draft.near(unit.at, BODY_WIDTH)), unit.at)) return;
  const spot = roomBeside(ways ?? draft.stage.lastingWays(draft.state), among(draft.state.units), unit.at);
  if (spot) putBody(draft, name, spot);
}

/** Walkers brush past each other, so whoever stops may have to step aside. */
export function stopWalking(draft: MapDraft, name: string): void {
  if (!draft.unit(name).walk) return;
  draft.update(name, { walk: undefined });
  stepClear(draft, name);
}

/** Moves bodies out of what has just been raised or shut. Refusing the command instead would reveal someone hidden. */
export function shoveClear(draft: MapDraft): void {
  for (const { name, at } of draft.state.units) if (!isFree(draft.world, at)) stepClear(draft, name);
}
