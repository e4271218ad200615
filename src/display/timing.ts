// The moments within an event, on the playback's clock, so that picture, sound and HUD keep together.
import { flightMs, LOB, WIND_UP } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import type { EventOf } from '../rules/state/events.ts';

/** Milliseconds from one footfall to the next. */
export const STEP_MS = { standing: 230, crouched: 400 } as const;

/** When an attack or an ability leaves the hand. */
export function releaseOf({ recorded: { event, state }, start }: Playing): number {
  return start + (state.phase === 'exploring' ? 0 : event.type === 'fired' ? WIND_UP : LOB / 4);
}

/** When an ability arrives. */
export function burstOf({ recorded: { event, state }, start }: Playing): number {
  return start + (state.phase !== 'exploring' && event.type === 'used' && event.flies ? LOB : 0);
}

/** When a shot arrives. */
export function arrivalOf(event: EventOf<'fired'>, playing: Playing): number {
  return releaseOf(playing) + flightMs(event, playing.recorded.state.phase === 'exploring');
}
