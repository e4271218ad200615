// Whom an ability reaches.
import { traitsOf, type EffectOf } from '../../content/effect-traits.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import type { Effect } from '../../content/schema/effects.ts';
import { squareAt } from '../../geometry/box.ts';
import { spansIn } from '../../geometry/crossing.ts';
import { heading } from '../../geometry/exact.ts';
import { nearestOn } from '../../geometry/outline.ts';
import { between, direction, distance, moved, type Point } from '../../geometry/point.ts';
import { isReached } from '../../shot/blast.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';
import { shapesIn } from '../../world/nearby.ts';
import type { Shape } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { opposing, playingSideOf, unitNamed, type State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** Where effects fall, and on whom, as things stood before the first of them. */
export interface Scope {
  /** The name of the ability, status or zone. */
  readonly source: string;
  /** Missing for a status, a zone, or what goes off by itself. */
  readonly user?: Unit;
  readonly at: Point;
  /** Where it comes from, if not from the middle of its burst or from its user. */
  readonly from?: Point;
  /** It was rolled for, and hit nobody. */
  readonly hasMissed?: boolean;
  /** 0 unless it bursts. */
  readonly radius: number;
  /** The fallen are among them. */
  readonly units: readonly Unit[];
  /** For an area: whether it reaches something that is `size` metres in radius. */
  readonly reaches?: (at: Point, size?: number) => boolean;
}

/** Carries out one type of effect. */
export type EffectRun<Type extends Effect['type']> = (
  draft: MapDraft,
  scope: Scope,
  effect: EffectOf<Type>,
) => void;

export function isAffected({ affects }: Ability, user: Unit, other: Unit): boolean {
  if (affects === 'all') return true;
  return affects === 'friends'
    ? other.side === user.side
    : other.side !== user.side && other.side !== 'neutral';
}

/** Metres across a line. */
export const LINE_WIDTH = 1;

/** Whether it reaches out from its user, the way that they point it. */
export function isPointed({ aim, on }: Ability): boolean {
  return (aim === 'cone' || aim === 'line') && !on;
}

/** Whether something `size` metres in radius, at `there`, lies in a cone or a line. */
function liesAlong({ aim, angle, range }: Ability, from: Point, at: Point, there: Point, size = 0): boolean {
  const [way, metres, towards] = [direction(from, at), distance(from, there), direction(from, there)];
  const [ahead, aside] = [
    way.x * towards.x + way.y * towards.y,
    Math.abs(way.x * towards.y - way.y * towards.x),
  ];
  if (metres > range + size) return false;
  if (aim === 'line') return ahead > 0 && aside * metres <= LINE_WIDTH / 2 + size;
  return ahead >= heading(angle / 2).x || (ahead > 0 && aside * metres < size);
}

export function scopeOf(
  stage: Stage,
  state: State,
  user: Unit | undefined,
  source: string,
  aim: Unit | Point,
): Scope {
  const ability = stage.content.abilities[source]!;
  const at = 'name' in aim ? aim.at : aim;
  const from = isPointed(ability) ? user!.at : undefined;
  const radius = from ? 0 : ability.radius;
  const reaches = (thing: Pick<Unit, 'at' | 'stance'>, size?: number): boolean =>
    from
      ? liesAlong(ability, from, at, thing.at, size) && isReached(stage.world(state), from, thing, EYE_HEIGHT)
      : radius > 0 && distance(at, thing.at) <= radius && isReached(stage.world(state), at, thing);
  const isArea = from !== undefined || radius > 0;
  const inArea = (unit: Unit): boolean => !(from && unit.name === user!.name) && reaches(unit);
  const reached = isArea ? state.units.filter(inArea) : 'name' in aim ? [aim] : [];
  return {
    source,
    user,
    at,
    radius,
    units: user ? reached.filter((unit) => isAffected(ability, user, unit)) : reached,
    reaches: isArea ? (place, size) => reaches({ at: place, stance: 'standing' }, size) : undefined,
  };
}

/** Where harm and pushes come from. Missing for a status or a zone. */
export function comesFrom({ from, radius, at, user }: Scope): Point | undefined {
  return from ?? (radius > 0 ? at : user?.at);
}

/** The user's nearest opponent to the aim, of those whom the ability did not reach and no wall hides. */
function nearestTo(stage: Stage, state: State, { source, user, at, units }: Scope): Unit | undefined {
  const { range } = stage.content.abilities[source]!;
  return state.units
    .filter(
      (unit) => unit.side === opposing(playingSideOf(user!)) && isUp(unit) && distance(unit.at, at) <= range,
    )
    .filter(({ name }) => !units.some((reached) => reached.name === name))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))
    .find((unit) => isReached(stage.world(state), at, unit, EYE_HEIGHT));
}

/** Where one effect falls, by its `to`. Undefined when that is nowhere. */
export function scopeFor(stage: Stage, state: State, scope: Scope, effect: Effect): Scope | undefined {
  const { source, user, at, hasMissed } = scope;
  const { to = 'aim' } = effect;
  // An effect that needs an aim is the user's own doing already.
  if (to === 'aim' || !user || traitsOf(effect).aim) return scope;
  const unit = hasMissed
    ? undefined
    : to === 'user'
      ? unitNamed(state, user.name)
      : nearestTo(stage, state, scope);
  return unit && { source, user, at: unit.at, from: at, radius: 0, units: [unit] };
}

/** The cover that a cone or a line goes through. */
export function coverAlong(stage: Stage, world: World, { source, user, at, reaches }: Scope): Shape[] {
  const ability = stage.content.abilities[source]!;
  const [from, { range }] = [user!.at, ability];
  const end = moved(from, direction(from, at), range);
  // The points of an outline that may be in it: the nearest to its user, to its middle line, and the corners.
  const pointsOf = ({ outline }: Shape): Point[] => [
    nearestOn(outline, from),
    ...spansIn(outline, from, end, 0).map(([start]) => between(from, end, start)),
    ...outline.points,
  ];
  return [...shapesIn(world, squareAt(from, range))]
    .filter((shape) => shape.kind === 'cover' && pointsOf(shape).some((point) => reaches!(point)))
    .sort((a, b) => a.id - b.id);
}
