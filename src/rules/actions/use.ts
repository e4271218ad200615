// The one command for any ability.
import type { Ability } from '../../content/schema/abilities.ts';
import { type Point, atHeight, direction, distance } from '../../geometry/point.ts';
import { BURST_HEIGHT } from '../../shot/blast.ts';
import { stopsBlow } from '../../shot/melee.ts';
import { firstWall } from '../../shot/solid.ts';
import { fullCheck, sees } from '../../visibility/full-check.ts';
import { castRay } from '../../visibility/ray.ts';
import { canStand } from '../../world/ground.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';
import { changedWorld, isFree, isOnMap } from '../../world/world.ts';
import { abilitiesOf, isHostile, needsFight, payFor, whyUnusable } from './abilities.ts';
import { alertWhoNotices } from '../perception/alarm.ts';
import type { MapCommandOf, Refusal } from '../state/commands.ts';
import type { Change } from '../effects/change.ts';
import { forecast, runEffects, touchedBy } from '../effects/effects.ts';
import { isAffected, isPointed, scopeOf } from '../effects/scope.ts';
import { groundFor } from './footing.ts';
import { answerFromOverwatch } from './overwatch.ts';
import { lookAround, seesPoint } from '../perception/perception.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import { type Stage, coverShape } from '../state/stage.ts';
import {
  type PlayingSide,
  type State,
  fighters,
  opposing,
  playingSideOf,
  unitNamed,
} from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';
import { type LandingSpot, landingsOf, pickLanding } from '../effects/scatter.ts';
import { whyNoTakedown } from '../effects/takedown.ts';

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
  if (isPointed(ability)) return distance(from, at) > 0 ? undefined : { reason: 'no-target' };
  const isFar = distance(from, at) > ability.range;
  if (ability.touch)
    return isFar || fullCheck(world, from, at, stopsBlow).verdict === 'wall'
      ? { reason: 'too-far' }
      : undefined;
  // A spot can be thrown at through smoke.
  const isSeen = ability.aim === 'unit' ? sees(world, from, at) : castRay(world, from, at) !== 'stopped';
  if (!isSeen) return { reason: 'no-sight' };
  if (isFar) return { reason: 'out-of-range' };
  // A burst is lobbed over anything lower than the eye, but cannot come down inside a wall.
  const isInWall =
    (ability.radius > 0 || ability.scatter > 0) &&
    firstWall(world, atHeight(at, EYE_HEIGHT), atHeight(at, BURST_HEIGHT)) <= 1;
  return isInWall ? { reason: 'blocked' } : undefined;
}

/** Exactly what the command would do to those in `state`, whether or not it is in reach. */
export function changesFrom(stage: Stage, state: State, user: Unit, command: Use): Change[] {
  const ability = stage.content.abilities[command.ability]!;
  const aim = aimOf(state, user, ability, command);
  return aim ? forecast(scopeOf(stage, state, user, command.ability, aim), ability.effects) : [];
}

/** One way in which a use may turn out. */
export interface Result extends LandingSpot {
  readonly changes: readonly Change[];
}

/** Every way, with its chance. Only what scatters has more than one. */
export function resultsOf(stage: Stage, state: State, user: Unit, command: Use): Result[] {
  const ability = stage.content.abilities[command.ability]!;
  const aim = aimOf(state, user, ability, command);
  if (!aim) return [];
  return landingsOf(stage.world(state), ability, user.at, 'name' in aim ? aim.at : aim).map(
    ({ at, chance }) => ({
      at,
      chance,
      changes: changesFrom(stage, state, user, { ...command, at }),
    }),
  );
}

function whyNoRoom(
  stage: Stage,
  state: State,
  user: Unit,
  { effects }: Ability,
  change: Change,
): Refusal | undefined {
  const world = stage.world(state);
  if (change.type === 'move' && effects.some(({ type }) => type === 'move') && change.unit === user.name)
    return canStand({ ...groundFor(stage, state, user), world }, change.to)
      ? undefined
      : { reason: 'no-route' };
  if (change.type !== 'cover') return undefined;
  const after = changedWorld(world, [coverShape(stage.content, change.cover)], []);
  return state.units.some((unit) => isUp(unit) && !isFree(after, unit.at))
    ? { reason: 'occupied' }
    : undefined;
}

/** Why using an ability on this unit would change nothing. */
function whyIdle(ability: Ability, user: Unit, target: Unit): Refusal {
  if (!isUp(target) || !isAffected(ability, user, target)) return { reason: 'no-target' };
  if (ability.effects.some(({ type }) => type === 'takedown')) return whyNoTakedown(user, target)!;
  return { reason: ability.effects.some(({ type }) => type === 'heal') ? 'unhurt' : 'no-effect' };
}

/** The ability happens: it is seen to, and has its effects. */
function carryOut(draft: MapDraft, user: string, name: string, at: Point, target?: string): void {
  const { look, effects } = draft.stage.content.abilities[name]!;
  const own = playingSideOf(draft.unit(user));
  draft.emit(
    { type: 'used', unit: user, ability: name, at, target, flies: look.flight !== 'none' },
    (side) => side === own || seesPoint(draft, side, at),
  );
  const aim = target === undefined ? at : draft.unit(target);
  runEffects(draft, scopeOf(draft.stage, draft.state, draft.unit(user), name, aim), effects);
}

/** As a side's turn begins. */
export function releaseWindUps(draft: MapDraft, side: PlayingSide): void {
  for (const { name } of fighters(draft.state, side)) {
    const { windUp } = draft.unit(name);
    if (!windUp) continue;
    const isSelf = draft.stage.content.abilities[windUp.ability]!.aim === 'self';
    draft.update(name, { windUp: undefined });
    carryOut(draft, name, windUp.ability, windUp.at, isSelf ? name : undefined);
  }
  // The other side knows that the time has passed, even for someone whom it no longer sees.
  const [{ sightings }, other] = [draft.state, opposing(side)];
  const seen = sightings[other].map((one) =>
    one.unit.windUp ? { ...one, unit: { ...one.unit, windUp: undefined } } : one,
  );
  draft.set({ sightings: { ...sightings, [other]: seen } });
}

export function planUse(stage: Stage, state: State, user: Unit, command: Use): Planned {
  const { ability: name } = command;
  if (!abilitiesOf(stage, state, user).includes(name)) return { reason: 'no-ability' };
  const ability = stage.content.abilities[name]!;
  if (needsFight(ability) && state.phase !== 'combat') return { reason: 'only-in-combat' };
  const unusable = whyUnusable(stage, state, user, name);
  if (unusable) return unusable;
  const aim = aimOf(state, user, ability, command);
  if (!aim) return { reason: 'no-target' };

  const changes = changesFrom(stage, state, user, command);
  const [at, target] = 'name' in aim ? [aim.at, aim] : [aim];
  if (target && ability.radius === 0 && changes.length === 0) return whyIdle(ability, user, target);
  const refusal =
    whyOutOfReach(stage, state, user.at, ability, at) ??
    changes.map((change) => whyNoRoom(stage, state, user, ability, change)).find(Boolean);
  if (refusal) return refusal;

  const isAttack = isHostile(stage.content, ability);
  const moves = changes.some((change) => change.type === 'move' && change.unit === user.name);
  return {
    ap: ability.ap,
    victims: isAttack ? touchedBy(changes) : undefined,
    run: (draft) => {
      payFor(draft, user.name, name);
      if (distance(user.at, at) > 0) draft.update(user.name, { facing: direction(user.at, at) });
      if (ability.windUp) {
        draft.update(user.name, { windUp: { ability: name, at }, ap: 0, change: 0 });
        draft.emit({ type: 'wound-up', unit: user.name, ability: name });
      } else {
        const landings = landingsOf(draft.world, ability, user.at, at);
        const landing = landings.length > 1 ? pickLanding(landings, draft.roll()) : landings[0]!;
        carryOut(draft, user.name, name, landing.at, target?.name);
      }
      if (moves && draft.state.phase === 'combat') alertWhoNotices(draft);
      lookAround(draft);
      if (isAttack || moves) answerFromOverwatch(draft, user.name);
    },
  };
}
