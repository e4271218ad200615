import { distance } from '../../geometry/point.ts';
import type { RecordedEvent } from '../../rules/state/draft.ts';
import { type PlayingSide, playingSideOf, unitNamed } from '../../rules/state/state.ts';
import type { Content } from '../../content/content.ts';
import type { Unit } from '../../rules/state/unit.ts';

/** Metres within which a fire or a fuse is taken for the cause of a death that no blow explains. */
const ZONE_REACH = 6;

/**
 * Which side killed someone, from one command's events up to their fall: that of the last attacker, or else of the
 * nearest zone in `zones`. Failing both, as with bleeding, the party is blamed only for an enemy.
 */
export function killerOf(
  content: Content,
  events: readonly RecordedEvent[],
  zones: RecordedEvent['state']['zones'],
  victim: Unit,
): PlayingSide {
  const wound = events.findLast(({ event }) => event.type === 'hurt' && event.unit === victim.name)?.event;
  const by = wound?.type === 'hurt' ? wound.by : undefined;
  const isBlow = by === undefined || Object.hasOwn(content.abilities, by);
  for (const { event, state } of isBlow ? events.toReversed() : []) {
    const attacker =
      (event.type === 'landed' || event.type === 'used') && event.unit && unitNamed(state, event.unit);
    if (attacker) return playingSideOf(attacker);
  }
  const [nearest] = zones
    .filter(({ name, at }) => !content.zones[name]!.hides && distance(at, victim.at) <= ZONE_REACH)
    .sort((a, b) => distance(a.at, victim.at) - distance(b.at, victim.at));
  return nearest?.side ?? (victim.side === 'enemy' ? 'party' : 'enemy');
}
