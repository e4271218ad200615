// What statuses and zones do as turns go by.
import type { Effect } from '../../content/schema/effects.ts';
import type { Play } from '../play.ts';
import { type Team, teamOf } from '../state.ts';
import { type Unit, isUp } from '../unit.ts';
import { runEffects } from './effects.ts';
import { isInZone } from './ground.ts';

function suffer(play: Play, name: string, source: string, effects: readonly Effect[]): void {
  const [{ stage, state }, unit] = [play, play.unit(name)];
  if (isUp(unit)) runEffects(play, { stage, state, source, at: unit.at, radius: 0, units: [unit] }, effects);
}

function unitsOf({ state }: Play, team: Team): Unit[] {
  return state.units.filter((unit) => teamOf(unit) === team && isUp(unit));
}

/** As a side's turn begins: its own zones age, and its units feel their ground and their statuses. */
export function startEffects(play: Play, team: Team): void {
  const { stage } = play;
  const zones = play.state.zones
    .map((zone) => (zone.team === team ? { ...zone, turns: zone.turns - 1 } : zone))
    .filter(({ turns }) => turns > 0);
  play.set({ zones });
  for (const unit of unitsOf(play, team)) {
    const under = new Set(
      zones.filter((zone) => isInZone(stage, play.state, zone, unit)).map(({ name }) => name),
    );
    for (const zone of under) suffer(play, unit.name, zone, stage.content.zones[zone]!.effects);
    const { statuses } = play.unit(unit.name);
    if (statuses.length === 0) continue;
    play.update(unit.name, {
      statuses: statuses.map(({ name, turns }) => ({ name, turns: Math.max(0, turns - 1) })),
    });
    for (const { name } of statuses) suffer(play, unit.name, name, stage.content.statuses[name]!.effects);
  }
}

/** As a side's turn ends: statuses that have had their turns go. */
export function endEffects(play: Play, team: Team): void {
  for (const { name, statuses, ap } of unitsOf(play, team)) {
    if (statuses.every(({ turns }) => turns > 0)) continue;
    const { maxAp } = play.update(name, { statuses: statuses.filter(({ turns }) => turns > 0) });
    play.update(name, { ap: play.state.phase === 'exploring' ? maxAp : Math.min(ap, maxAp) });
  }
}
