// How long each event is on screen, in milliseconds at normal speed.
import type { EventOf, GameEvent } from '../rules/state/events.ts';
import type { KnownEvent } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import { routeLength } from '../world/route.ts';

/** Metres a second. */
export const RUN = { standing: 5, crouched: 3.2 } as const;
/** From raising the weapon and leaning out to the shot. */
export const WIND_UP = 420;
export const LOB = 520;
/** A bullet is slowed down to this, at least, so that the eye can follow it. */
const SHORTEST_FLIGHT = 240;

const CLAUSE_PAUSE = 260;

const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  stance: 160,
  landed: 140,
  hurt: 240,
  fell: 420,
  healed: 420,
  reloaded: 380,
  swapped: 200,
  watching: 260,
  used: 300,
  burst: 380,
  spread: 140,
  nerve: 620,
  'wound-up': 620,
  interrupted: 320,
  status: 160,
  restored: 120,
  missed: 120,
  lapsed: 500,
  'picked-up': 400,
  displaced: 200,
  door: 200,
  sighted: 120,
  alerted: 120,
  lamp: 200,
  cut: 200,
  alarm: 900,
  reinforced: 700,
  objective: 600,
  'combat-began': 450,
  'turn-began': 520,
  ended: 900,
};

/** While exploring, the world does not wait: a flight takes just as long as the rules say. */
export function flightMs({ seconds }: EventOf<'fired'>, exploring: boolean): number {
  return exploring || seconds === 0 ? seconds * 1000 : Math.max(SHORTEST_FLIGHT, seconds * 1200);
}

export function durationOf({ event, state }: KnownEvent): number {
  if (state.phase === 'exploring') return 0;
  if (event.type === 'moved')
    return (1000 * routeLength(event.route)) / RUN[unitNamed(state, event.unit)!.stance];
  if (event.type === 'fired') return WIND_UP + flightMs(event, false);
  if (event.type === 'used' && event.flies) return LOB + 120;
  if (event.type === 'triggered') return event.clause === undefined ? 0 : CLAUSE_PAUSE;
  // The viewer need not wait for its own banner.
  if (event.type === 'turn-began' && event.side === state.side) return 0;
  return PAUSES[event.type] ?? 0;
}
