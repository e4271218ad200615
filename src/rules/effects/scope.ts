// Whom an ability reaches.
import type { Ability } from '../../content/schema/abilities.ts';
import { heading } from '../../geometry/exact.ts';
import { type Point, direction, distance } from '../../geometry/point.ts';
import { isReached } from '../../shot/blast.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import type { Scope } from './change.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';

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

/** `aim` is the unit or the spot that was picked, or whoever a passive ability's attack hit. */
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
  const inArea = state.units.filter((unit) => !(from && unit.name === user!.name) && reaches(unit));
  const reached = from || radius > 0 ? inArea : 'name' in aim ? [aim] : [];
  return {
    stage,
    state,
    source,
    user,
    at,
    radius,
    units: user ? reached.filter((unit) => isAffected(ability, user, unit)) : reached,
    zones: state.zones.filter((zone) =>
      reaches({ at: zone.at, stance: 'standing' }, stage.content.zones[zone.name]!.radius),
    ),
  };
}
