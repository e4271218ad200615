import type { Point } from '../geometry/point.ts';
import type { Beat } from '../rules/play.ts';
import { unitNamed } from '../rules/state.ts';

/** The places that the camera should have in view for a beat that the party witnesses. */
export function placesOf({ event, state }: Beat): Point[] {
  switch (event.type) {
    case 'moved':
      return [event.route.at(-1)!];
    case 'fired': {
      const { flight, target } = event.impact;
      return [flight.from, target === undefined ? flight.to : unitNamed(state, target)!.at];
    }
    case 'blasted':
    case 'warded':
      return [event.at];
    case 'sighted':
    case 'alerted':
      return state.phase === 'combat' ? [unitNamed(state, event.unit)!.at] : [];
    default:
      return [];
  }
}
