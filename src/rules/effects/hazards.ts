// What is known to be coming to a place: zones, next turn's fire, and wound-up attacks.
import { effectsWorth, zoneWorth } from '../../content/worth.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, opposing } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';
import { spreadOf } from './fire-spread.ts';
import { isInZone } from './ground.ts';
import { scopeOf } from './scope.ts';

export interface Hazard {
  readonly type: 'zone' | 'spread' | 'wind-up';
  /** Of the zone or the ability. */
  readonly name: string;
  /** Points of health to someone who stays. A zone may be harmless, or do good. */
  readonly worth: number;
  readonly reaches: (unit: Unit) => boolean;
}

/** Its own, and opponents as last seen. */
export function windingUp(known: Knowledge): Unit[] {
  const others = known.sightings[known.side]
    .map(({ unit }) => unit)
    .filter(({ side }) => side === opposing(known.side));
  return [...fighters(known, known.side), ...others].filter((unit) => unit.windUp && isUp(unit));
}

export function hazardsOf(stage: Stage, known: Knowledge): Hazard[] {
  const { content } = stage;
  const zones = [
    ...known.zones.map((zone) => ({ type: 'zone' as const, zone })),
    ...spreadOf(stage, known).map(({ zone }) => ({ type: 'spread' as const, zone })),
  ];
  return [
    ...zones.map(({ type, zone }): Hazard => ({
      type,
      name: zone.name,
      worth: zoneWorth(content, zone.name),
      reaches: (unit) => isInZone(stage, known, zone, unit),
    })),
    ...windingUp(known).map((user): Hazard => {
      const { ability: name, at } = user.windUp!;
      return {
        type: 'wind-up',
        name,
        worth: effectsWorth(content, content.abilities[name]!.effects),
        reaches: (unit) => scopeOf(stage, { ...known, units: [unit] }, user, name, at).units.length > 0,
      };
    }),
  ];
}

/** Those of one name do not add up, so only the first of each is given. */
export function hazardsTo(hazards: readonly Hazard[], unit: Unit): Hazard[] {
  const met = hazards.filter(({ reaches }) => reaches(unit));
  return met.filter(({ name }, n) => met.findIndex((other) => other.name === name) === n);
}
