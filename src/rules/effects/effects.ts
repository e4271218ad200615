// The table of effects. A new one needs its schema in content/, a forecast here and, if it is a new sort of change, a case below.
import type { Effect } from '../../content/schema/effects.ts';
import { alertWitnesses, makeNoise, makeSound } from '../perception/alarm.ts';
import { takeOut, wearDown, wouldBreak, wound } from '../actions/harm.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Change, Forecast, Scope } from './change.ts';
import { forecastCover, forecastZone, raiseCover } from './ground.ts';
import { forecastHarm, forecastHeal, heal } from './health.ts';
import { displace, forecastMove, forecastPush, forecastSwap } from './motion.ts';
import { forecastStatus, setStatus } from './status.ts';
import { burstAbilityOf } from '../../content/content.ts';
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { stepClear } from '../actions/footing.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { addStress } from '../state/stress.ts';
import { isUp } from '../state/unit.ts';
import { scopeOf } from './scope.ts';
import { whyNoTakedown } from './takedown.ts';

const FORECASTS: { readonly [Type in Effect['type']]: Forecast<Type> } = {
  harm: forecastHarm,
  heal: forecastHeal,
  status: forecastStatus,
  push: forecastPush,
  move: forecastMove,
  swap: forecastSwap,
  stress: ({ units }, { points }) =>
    units
      .filter((unit) => isUp(unit) && unit.nerve !== undefined && unit.stress + Math.max(0, points) > 0)
      .map(({ name }) => ({ type: 'stress', unit: name, points })),
  zone: forecastZone,
  cover: forecastCover,
  noise: ({ at }, { metres }) => [{ type: 'noise', at, metres }],
  lure: ({ at }, { metres }) => [{ type: 'lure', at, metres }],
  takedown: ({ units, user }) =>
    units
      .filter((unit) => user && !whyNoTakedown(user, unit))
      .map(({ name }) => ({ type: 'takedown', unit: name })),
};

function forecastAlone(scope: Scope, effects: readonly Effect[]): Change[] {
  return effects.flatMap((effect) => (FORECASTS[effect.type] as Forecast<Effect['type']>)(scope, effect));
}

function burstAlone(stage: Stage, state: State, ability: string, at: Point): Change[] {
  const scope = scopeOf(stage, state, undefined, ability, at);
  return [{ type: 'burst', ability, at }, ...forecastAlone(scope, stage.content.abilities[ability]!.effects)];
}

/** The changes, and after them those of every keg that they set off, and that those set off. */
export function withBursts(stage: Stage, state: State, changes: readonly Change[]): Change[] {
  const all = [...changes];
  const worn = new Map<number, number>();
  for (const change of all) {
    if (change.type !== 'wear' || state.terrain.broken.includes(change.shape)) continue;
    const shape = stage.level.shapes[change.shape];
    const ability = burstAbilityOf(stage.content, shape?.material);
    if (!shape || ability === undefined) continue;
    worn.set(shape.id, (worn.get(shape.id) ?? 0) + change.damage);
    if (!wouldBreak(state, shape, worn.get(shape.id)!)) continue;
    state = { ...state, terrain: { ...state.terrain, broken: [...state.terrain.broken, shape.id] } };
    all.push(...burstAlone(stage, state, ability, centreOf(shape.outline)));
  }
  return all;
}

/** All are worked out from the state before any of them. */
export function forecast(scope: Scope, effects: readonly Effect[]): Change[] {
  return withBursts(scope.stage, scope.state, forecastAlone(scope, effects));
}

/** What follows when an ability goes off at a place with nobody to use it. */
export function forecastBurst(stage: Stage, state: State, ability: string, at: Point): Change[] {
  return withBursts(stage, state, burstAlone(stage, state, ability, at));
}

type Cause = Pick<Scope, 'source' | 'user'>;

function make(draft: MapDraft, { source, user }: Cause, change: Change): void {
  switch (change.type) {
    case 'harm':
      return wound(draft, change.unit, change.damage, { by: source });
    case 'wear':
      return wearDown(draft, change.shape, change.damage);
    case 'heal':
      return heal(draft, change.unit, change.health);
    case 'status':
      return setStatus(draft, change.unit, change.status);
    case 'stress':
      return addStress(draft, change.unit, change.points);
    case 'move':
      return displace(draft, change.unit, change.to);
    case 'drift':
      return draft.set({
        zones: draft.state.zones.map((zone) => (zone === change.zone ? { ...zone, at: change.to } : zone)),
      });
    case 'zone':
      return draft.set({ zones: [...draft.state.zones, change.zone] });
    case 'cover':
      return raiseCover(draft, change.cover);
    case 'burst':
      // It is loud enough for both sides to know of.
      return draft.emit(change);
    case 'takedown':
      return takeOut(draft, change.unit, 'knocked-out');
    case 'lure':
      return makeSound(draft, change.at, change.metres);
    case 'noise':
      return makeNoise(draft, user && draft.unit(user.name), change.at, change.metres);
  }
}

export function makeChanges(draft: MapDraft, cause: Cause, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.type === 'burst') cause = { ...cause, source: change.ability };
    make(draft, cause, change);
  }
  // Someone hidden may be standing where someone has been put.
  for (const change of changes) if (change.type === 'move') stepClear(draft, change.unit);
}

/** The names of those whom changes touch. */
export function touchedBy(changes: readonly Change[]): string[] {
  return [
    ...new Set(
      changes.flatMap((change) => ('unit' in change ? change.unit : 'units' in change ? change.units : [])),
    ),
  ];
}

/** A guard who is touched by the party knows it, and so does any who sees that. */
export function runEffects(draft: MapDraft, scope: Scope, effects: readonly Effect[]): void {
  const changes = forecast(scope, effects);
  makeChanges(draft, scope, changes);
  const { user } = scope;
  if (user)
    for (const name of touchedBy(changes)) alertWitnesses(draft, draft.unit(name), draft.unit(user.name));
}
