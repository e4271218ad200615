import type { Point } from '../geometry/point.ts';
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import { fighters, targetsOf, unitNamed } from '../rules/state/state.ts';

/** The places that the camera should have in view when a map opens, the most wanted first. */
export function openingPlaces(known: Knowledge): Point[] {
  const targets = known.phase === 'combat' ? targetsOf(known, known.side) : [];
  const own = fighters(known, known.side).sort(
    (a, b) => Number(b.name === known.leader) - Number(a.name === known.leader),
  );
  return [...own, ...targets].map(({ at }) => at);
}

/** The places that the camera should have in view for an event. */
export function placesOf({ event, state }: KnownEvent): Point[] {
  switch (event.type) {
    case 'moved':
      return [event.route.at(-1)!];
    case 'fired': {
      const { flight, target } = event.impact;
      return [flight.from, target === undefined ? flight.to : unitNamed(state, target)!.at];
    }
    case 'used':
      return [event.at];
    case 'sighted':
    case 'alerted':
      return state.phase === 'combat' ? [unitNamed(state, event.unit)!.at] : [];
    default:
      return [];
  }
}
