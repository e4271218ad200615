// What statuses and zones do as turns go by.
import type { Effect } from '../../content/schema/effects.ts';
import type { MapDraft } from '../state/draft.ts';
import { type PlayingSide, playingSideOf } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';
import { runEffects } from './effects.ts';
import { isInZone } from './ground.ts';

function suffer(draft: MapDraft, name: string, source: string, effects: readonly Effect[]): void {
  const [{ stage, state }, unit] = [draft, draft.unit(name)];
  if (isUp(unit)) runEffects(draft, { stage, state, source, at: unit.at, radius: 0, units: [unit] }, effects);
}

function unitsOf({ state }: MapDraft, side: PlayingSide): Unit[] {
  return state.units.filter((unit) => playingSideOf(unit) === side && isUp(unit));
}

/** As a side's turn begins: its zones count down, and zones and statuses take effect on its units. */
export function startEffects(draft: MapDraft, side: PlayingSide): void {
  const { stage } = draft;
  const zones = draft.state.zones
    .map((zone) => (zone.side === side ? { ...zone, turns: zone.turns - 1 } : zone))
    .filter(({ turns }) => turns > 0);
  draft.set({ zones });
  for (const unit of unitsOf(draft, side)) {
    const under = new Set(
      zones.filter((zone) => isInZone(stage, draft.state, zone, unit)).map(({ name }) => name),
    );
    for (const zone of under) suffer(draft, unit.name, zone, stage.content.zones[zone]!.effects);
    const { statuses } = draft.unit(unit.name);
    if (statuses.length === 0) continue;
    draft.update(unit.name, {
      statuses: statuses.map(({ name, turns }) => ({ name, turns: Math.max(0, turns - 1) })),
    });
    for (const { name } of statuses) suffer(draft, unit.name, name, stage.content.statuses[name]!.effects);
  }
}

/** As a side's turn ends: its units' expired statuses are removed. */
export function endEffects(draft: MapDraft, side: PlayingSide): void {
  for (const { name, statuses, ap } of unitsOf(draft, side)) {
    if (statuses.every(({ turns }) => turns > 0)) continue;
    const { maxAp } = draft.update(name, { statuses: statuses.filter(({ turns }) => turns > 0) });
    draft.update(name, { ap: draft.state.phase === 'exploring' ? maxAp : Math.min(ap, maxAp) });
  }
}
