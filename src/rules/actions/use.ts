// The one command for any ability.
import { isHostile, movesUser, needsFight } from '../../content/ability-traits.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import { atHeight, direction, distance, type Point } from '../../geometry/point.ts';
import { BURST_HEIGHT } from '../../shot/blast.ts';
import { stopsBlow } from '../../shot/melee.ts';
import { firstWall } from '../../shot/solid.ts';
import { fullCheck, sees } from '../../visibility/full-check.ts';
import { castRay } from '../../visibility/ray.ts';
import { EYE_HEIGHT } from '../../world/measures.ts';
import { isOnMap } from '../../world/world.ts';
import { rulesOf, runEffects } from '../effects/effects.ts';
import { landingsOf } from '../effects/scatter.ts';
import { isAffected, isPointed, scopeOf } from '../effects/scope.ts';
import { rollSpread } from '../effects/spread.ts';
import { runReactions } from '../passives/reactions.ts';
import { alertWhoNotices } from '../perception/alarm.ts';
import { lookAround, seesPoint } from '../perception/perception.ts';
import type { MapCommandOf, Refusal } from '../state/commands.ts';
import { MapDraft, type Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import {
  fighters,
  opposing,
  playingSideOf,
  unitNamed,
  type PlayingSide,
  type State,
} from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { abilitiesOf, payFor, whyUnusable } from './abilities.ts';
import { answerFromOverwatch } from './overwatch.ts';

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

/** Why an ability would do nothing to the one at whom it is aimed. It is tried, to see. */
function whyIdle(stage: Stage, state: State, user: Unit, name: string, target: Unit): Refusal | undefined {
  const [ability, trial] = [stage.content.abilities[name]!, new MapDraft(stage, state)];
  runEffects(trial, scopeOf(stage, state, user, name, target), ability.effects);
  if (trial.state !== state || trial.traces.length + trial.reactions.length > 0) return undefined;
  if (!isUp(target) || !isAffected(ability, user, target)) return { reason: 'no-target' };
  const reasons = ability.effects.map((effect) => rulesOf(effect).whyIdle?.(user, target));
  return reasons.find(Boolean) ?? { reason: 'no-effect' };
}

/** The ability happens: it is seen to, and has its effects. */
function carryOut(draft: MapDraft, user: string, name: string, at: Point, target?: string, aimed = at): void {
  const { look, effects } = draft.stage.content.abilities[name]!;
  const own = playingSideOf(draft.unit(user));
  draft.emit(
    {
      type: 'used',
      unit: user,
      ability: name,
      at,
      target,
      flies: look.flight !== 'none',
      ...(distance(at, aimed) > 0 && { wide: true }),
    },
    (side) => side === own || seesPoint(draft, side, at),
  );
  const aim = target === undefined ? at : draft.unit(target);
  runEffects(
    draft,
    rollSpread(draft, scopeOf(draft.stage, draft.state, draft.unit(user), name, aim)),
    effects,
  );
  runReactions(draft);
}

/** The ability lands, where it is aimed or where it scatters to. */
function release(draft: MapDraft, user: string, name: string, at: Point, target?: string): void {
  const landings = landingsOf(draft.world, draft.stage.content.abilities[name]!, draft.unit(user).at, at);
  carryOut(draft, user, name, (landings.length > 1 ? draft.pick(landings) : landings[0]!).at, target, at);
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

  const [at, target] = 'name' in aim ? [aim.at, aim] : [aim];
  const scope = scopeOf(stage, state, user, name, aim);
  const [barred] = ability.effects.flatMap((effect) => rulesOf(effect).whyNot?.(stage, state, scope) ?? []);
  const idle =
    target && ability.radius === 0 && !barred ? whyIdle(stage, state, user, name, target) : undefined;
  const refusal = idle ?? whyOutOfReach(stage, state, user.at, ability, at) ?? barred;
  if (refusal) return refusal;
  const [isAttack, moves] = [isHostile(stage.content, ability), movesUser(ability)];
  return {
    ap: ability.ap,
    endsTurn: ability.windUp,
    isAttack,
    run: (draft) => {
      payFor(draft, user.name, name);
      if (distance(user.at, at) > 0) draft.update(user.name, { facing: direction(user.at, at) });
      if (ability.windUp) {
        draft.update(user.name, { windUp: { ability: name, at } });
        draft.emit({ type: 'wound-up', unit: user.name, ability: name });
      } else release(draft, user.name, name, at, target?.name);
      if (moves && draft.state.phase === 'combat') alertWhoNotices(draft);
      lookAround(draft);
      if (isAttack || moves) answerFromOverwatch(draft, user.name);
    },
  };
}
