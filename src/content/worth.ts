// Whether an effect helps or hurts whoever it falls on, and by how much, in points of health.
import type { Records } from './content.ts';
import type { Status } from './schema/abilities.ts';
import type { Effect } from './schema/effects.ts';

/** For each turn that it lasts, what one more of a figure is worth. */
const ADDED = {
  ap: 1.5,
  armour: 2,
  stress: -0.15,
  health: 0.3,
  damage: 1.2,
  attackAp: -3,
  critical: 8,
} as const;
/** And what it is worth to halve one. */
const HALVED = { pace: 4, spread: 5, soakScale: 2 } as const;

/** About a whole life. */
const TAKEN_OUT = 40;

function statusWorth(status: Status): number {
  const { ap = 0, armour = 0, health = 0, pace = 1, edge = {}, effects, turns, ai } = status;
  const halved = (factor = 1): number => (3 * (1 - factor)) / (1 + factor);
  const figures =
    ADDED.ap * ap +
    ADDED.armour * armour +
    ADDED.health * health +
    ADDED.damage * (edge.damage ?? 0) +
    ADDED.attackAp * (edge.ap ?? 0) +
    ADDED.critical * (edge.critical ?? 0) +
    HALVED.pace * halved(pace) +
    HALVED.spread * halved(edge.spread) +
    HALVED.soakScale * halved(edge.soakScale);
  return ai.worth ?? Math.max(1, turns) * effects.reduce((sum, effect) => sum + healthFrom(effect), figures);
}

function healthFrom(effect: Effect): number {
  if (effect.type === 'stress') return ADDED.stress * effect.points;
  return effect.type === 'heal' ? effect.health : effect.type === 'harm' ? -effect.damage : 0;
}

/** Below 0 for what hurts. A status that sets another is judged by its own figures alone. */
export function effectWorth(content: Records, effect: Effect): number {
  if (effect.type === 'status') return statusWorth(content.statuses[effect.status]!);
  if (effect.type === 'zone') return zoneWorth(content, effect.zone);
  if (effect.type === 'takedown') return -TAKEN_OUT;
  return effect.type === 'push' ? -effect.metres : healthFrom(effect);
}

export function effectsWorth(content: Records, effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => sum + effectWorth(content, effect), 0);
}

/** To someone who stays in it. A burst's own zones are left out, as they may lead back to this one. */
export function zoneWorth(content: Records, name: string): number {
  const { effects, bursts } = content.zones[name]!;
  const atEnd = bursts === undefined ? [] : content.abilities[bursts]!.effects;
  return effectsWorth(content, [...effects, ...atEnd.filter(({ type }) => type !== 'zone')]);
}
