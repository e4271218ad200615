// The table of effects. A new one needs its schema in content/, a forecast here and, if it is a new sort of change, a case below.
import type { Effect } from '../../content/schema/effects.ts';
import { alertWitnesses, makeNoise } from '../perception/alarm.ts';
import { wearDown, wound } from '../actions/harm.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Change, Forecast, Scope } from './change.ts';
import { forecastCover, forecastZone, raiseCover } from './ground.ts';
import { forecastHarm, forecastHeal, heal } from './health.ts';
import { displace, forecastMove, forecastPush } from './motion.ts';
import { forecastStatus, setStatus } from './status.ts';

const FORECASTS: { readonly [Type in Effect['type']]: Forecast<Type> } = {
  harm: forecastHarm,
  heal: forecastHeal,
  status: forecastStatus,
  push: forecastPush,
  move: forecastMove,
  zone: forecastZone,
  cover: forecastCover,
  noise: ({ at }, { metres }) => [{ type: 'noise', at, metres }],
};

/** All are worked out from the state before any of them. */
export function forecast(scope: Scope, effects: readonly Effect[]): Change[] {
  return effects.flatMap((effect) => (FORECASTS[effect.type] as Forecast<Effect['type']>)(scope, effect));
}

function make(draft: MapDraft, { source, user }: Scope, change: Change): void {
  switch (change.type) {
    case 'harm':
      return wound(draft, change.unit, change.damage, { by: source });
    case 'wear':
      return wearDown(draft, change.shape, change.damage);
    case 'heal':
      return heal(draft, change.unit, change.health);
    case 'status':
      return setStatus(draft, change.unit, change.status);
    case 'move':
      return displace(draft, change.unit, change.to);
    case 'zone':
      return draft.set({ zones: [...draft.state.zones, change.zone] });
    case 'cover':
      return raiseCover(draft, change.cover);
    case 'noise':
      return makeNoise(draft, draft.unit(user!.name), change.at, change.metres);
  }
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
  for (const change of changes) make(draft, scope, change);
  const { user } = scope;
  if (user)
    for (const name of touchedBy(changes)) alertWitnesses(draft, draft.unit(name), draft.unit(user.name));
}
