// The one command for any ability.
import type { Ability } from '../../content/schema/abilities.ts';
import { type Point, direction, distance } from '../../geometry/point.ts';
import { BURST_HEIGHT } from '../../shot/blast.ts';
import { stopsBlow } from '../../shot/melee.ts';
import { firstWall } from '../../shot/solid.ts';
import { fullCheck } from '../../visibility/full-check.ts';
import { glance } from '../../visibility/glance.ts';
import { canStand } from '../../world/ground.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';
import { changedWorld, isFree, isOnMap } from '../../world/world.ts';
import { abilitiesOf, isHostile, needsFight, payFor, usesLeft } from './abilities.ts';
import { alertWhoNotices } from '../perception/alarm.ts';
import type { MapCommandOf, Refusal } from '../state/commands.ts';
import type { Change } from '../effects/change.ts';
import { forecast, runEffects, touchedBy } from '../effects/effects.ts';
import { isAffected, scopeOf } from '../effects/scope.ts';
import { groundFor } from './footing.ts';
import { answerFromOverwatch } from './overwatch.ts';
import { lookAround, seesPoint } from '../perception/perception.ts';
import type { Planned } from '../state/draft.ts';
import { type Stage, coverShape } from '../state/stage.ts';
import { type State, playingSideOf, unitNamed } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';

type Use = MapCommandOf<'use'>;

function aimOf(state: State, user: Unit, { aim }: Ability, { target, at }: Use): Unit | Point | undefined {
  if (aim === 'self') return user;
  return aim === 'unit' ? unitNamed(state, target ?? '') : at;
}

/** Why an ability cannot be used on a unit or a spot from where its user stands. */
export function whyOutOfReach(
  stage: Stage,
  state: State,
  from: Point,
  ability: Ability,
  at: Point,
): Refusal | undefined {
  const world = stage.world(state);
  if (ability.aim === 'self') return undefined;
  if (!isOnMap(world, at)) return { reason: 'no-sight' };
  if (ability.aim === 'cone') return distance(from, at) > 0 ? undefined : { reason: 'no-target' };
  const isFar = distance(from, at) > ability.range;
  if (ability.touch)
    return isFar || fullCheck(world, from, at, stopsBlow).verdict === 'wall'
      ? { reason: 'too-far' }
      : undefined;
  const isSeen =
    ability.aim === 'unit' ? fullCheck(world, from, at).verdict !== 'wall' : glance(world, from, at);
  if (!isSeen) return { reason: 'no-sight' };
  if (isFar) return { reason: 'out-of-range' };
  // A burst is lobbed over anything lower than the eye, but cannot come down inside a wall.
  const isInWall =
    ability.radius > 0 && firstWall(world, { ...at, z: EYE_HEIGHT }, { ...at, z: BURST_HEIGHT }) <= 1;
  return isInWall ? { reason: 'blocked' } : undefined;
}

/** Exactly what the command would do to those in `state`, whether or not it is in reach. */
export function changesFrom(stage: Stage, state: State, user: Unit, command: Use): Change[] {
  const ability = stage.content.abilities[command.ability]!;
  const aim = aimOf(state, user, ability, command);
  return aim ? forecast(scopeOf(stage, state, user, command.ability, aim), ability.effects) : [];
}

function whyNoRoom(stage: Stage, state: State, user: Unit, change: Change): Refusal | undefined {
  const world = stage.world(state);
  if (change.type === 'move' && change.unit === user.name)
    return canStand({ ...groundFor(stage, state, user), world }, change.to)
      ? undefined
      : { reason: 'no-route' };
  if (change.type !== 'cover') return undefined;
  const after = changedWorld(world, [coverShape(stage.content, change.cover)], []);
  return state.units.some((unit) => isUp(unit) && !isFree(after, unit.at))
    ? { reason: 'occupied' }
    : undefined;
}

export function whyUnaffordable(stage: Stage, state: State, user: Unit, name: string): Refusal | undefined {
  if (usesLeft(stage, state, user, name) > 0) return undefined;
  return { reason: user.charges < stage.content.abilities[name]!.charges ? 'no-charges' : 'no-ammo' };
}

/** Why using an ability on this unit would change nothing. */
function whyIdle(ability: Ability, user: Unit, target: Unit): Refusal {
  if (!isUp(target) || !isAffected(ability, user, target)) return { reason: 'no-target' };
  return { reason: ability.effects.some(({ type }) => type === 'heal') ? 'unhurt' : 'no-effect' };
}

export function planUse(stage: Stage, state: State, user: Unit, command: Use): Planned {
  const { ability: name } = command;
  if (!abilitiesOf(stage, state, user).includes(name)) return { reason: 'no-ability' };
  const ability = stage.content.abilities[name]!;
  if (needsFight(ability) && state.phase !== 'combat') return { reason: 'only-in-combat' };
  const unaffordable = whyUnaffordable(stage, state, user, name);
  if (unaffordable) return unaffordable;
  const aim = aimOf(state, user, ability, command);
  if (!aim) return { reason: 'no-target' };

  const changes = changesFrom(stage, state, user, command);
  const [at, target] = 'name' in aim ? [aim.at, aim] : [aim];
  if (target && ability.radius === 0 && changes.length === 0) return whyIdle(ability, user, target);
  const refusal =
    whyOutOfReach(stage, state, user.at, ability, at) ??
    changes.map((change) => whyNoRoom(stage, state, user, change)).find(Boolean);
  if (refusal) return refusal;

  const isAttack = isHostile(stage.content, ability);
  const moves = changes.some((change) => change.type === 'move' && change.unit === user.name);
  return {
    ap: ability.ap,
    victims: isAttack ? touchedBy(changes) : undefined,
    run: (draft) => {
      payFor(draft, user.name, ability);
      if (distance(user.at, at) > 0) draft.update(user.name, { facing: direction(user.at, at) });
      const flies = ability.look.flight !== 'none';
      draft.emit(
        { type: 'used', unit: user.name, ability: name, at, target: target?.name, flies },
        (side) => side === playingSideOf(user) || seesPoint(draft, side, at),
      );
      const truly = target ? draft.unit(target.name) : at;
      runEffects(draft, scopeOf(stage, draft.state, draft.unit(user.name), name, truly), ability.effects);
      if (moves && draft.state.phase === 'combat') alertWhoNotices(draft);
      lookAround(draft);
      if (isAttack || moves) answerFromOverwatch(draft, user.name);
    },
  };
}
