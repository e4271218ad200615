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

/** `aim` is the unit or the spot that was picked, or whoever a passive ability's attack hit. */
export function scopeOf(stage: Stage, state: State, user: Unit, source: string, aim: Unit | Point): Scope {
  const ability = stage.content.abilities[source]!;
  const at = 'name' in aim ? aim.at : aim;
  const isCone = ability.aim === 'cone' && !ability.on;
  const radius = isCone ? 0 : ability.radius;
  const within = (from: Point, metres: number, z?: number): Unit[] =>
    state.units.filter(
      (unit) => distance(from, unit.at) <= metres && isReached(stage.world(state), from, unit, z),
    );
  const isInCone = ({ name, at: there }: Unit): boolean => {
    const [way, towards] = [direction(user.at, at), direction(user.at, there)];
    return name !== user.name && way.x * towards.x + way.y * towards.y >= heading(ability.angle / 2).x;
  };
  const reached = isCone
    ? within(user.at, ability.range, EYE_HEIGHT).filter(isInCone)
    : radius > 0
      ? within(at, radius)
      : 'name' in aim
        ? [aim]
        : [];
  return {
    stage,
    state,
    source,
    user,
    at,
    radius,
    units: reached.filter((unit) => isAffected(ability, user, unit)),
  };
}
