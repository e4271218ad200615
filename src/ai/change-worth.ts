// What the changes that an ability makes are worth to its user's side, in points of health.
import { effectWorth, effectsWorth } from '../content/worth.ts';
import { distance } from '../geometry/point.ts';
import type { Change } from '../rules/effects/change.ts';
import { opposing, unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Situation } from './situation.ts';
import { FELLING, worthOf } from './worth.ts';

/** Multiplies the worth of harm done to a friend or a bystander. */
const OWN_WOUND = 3;
/** Healing is not used while more than this share of it would be wasted. */
const MOST_WASTED = 0.2 + 1e-9;

/** Turns a gain for `other` into a score for the deciding side: an opponent's gain is a loss. */
function forSide({ known }: Situation, other: Unit, gain: number): number {
  if (other.side === opposing(known.side)) return -gain;
  return gain < 0 ? OWN_WOUND * gain : other.side === known.side ? gain : 0;
}

function changeWorth(situation: Situation, change: Change): number {
  const { stage, known, unit, quarry, foes } = situation;
  const { content } = stage;
  if (change.type === 'zone') {
    const { name, at } = change.zone;
    const isThere = known.zones.some(
      (zone) => zone.name === name && distance(zone.at, at) < content.zones[name]!.radius,
    );
    const gain = isThere ? 0 : effectsWorth(content, content.zones[name]!.effects);
    return change.units.reduce((sum, inside) => sum + forSide(situation, unitNamed(known, inside)!, gain), 0);
  }
  if (!('unit' in change)) return 0;
  const other = unitNamed(known, change.unit)!;
  switch (change.type) {
    case 'harm':
      return forSide(situation, other, -worthOf({ hit: 1, damage: change.damage }, 1, other));
    case 'heal': {
      const { health, wasted } = change;
      return wasted > MOST_WASTED
        ? 0
        : forSide(situation, other, health + (FELLING * health) / (other.health + health));
    }
    case 'status': {
      const left = other.statuses.find(({ name }) => name === change.status)?.turns ?? 0;
      const fresh = 1 - left / content.statuses[change.status]!.turns;
      return forSide(situation, other, fresh * effectWorth(content, change));
    }
    case 'move': {
      if (other.name !== unit.name) return forSide(situation, other, -distance(other.at, change.to));
      // A leap can cross what a walk cannot, so the distance left is a straight line to the nearest opponent.
      const left = Math.min(...foes.map((foe) => distance(change.to, foe.unit.at)));
      const beyond = (metres: number): number => Math.max(0, metres - quarry.range);
      return quarry.pull * (beyond(quarry.metresFrom(unit.at)) - beyond(left));
    }
  }
}

export function changesWorth(situation: Situation, changes: readonly Change[]): number {
  return changes.reduce((sum, change) => sum + changeWorth(situation, change), 0);
}
