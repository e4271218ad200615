// The moments within an event, on the playback's clock, so that picture and sound keep together.
import { LOB, WIND_UP, flightMs } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import { type Point3, distance } from '../geometry/point.ts';
import type { EventOf } from '../rules/state/events.ts';
import type { Content } from '../content/content.ts';
import type { Material } from '../content/schema/materials.ts';
import { materialOf } from './materials.ts';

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

/** Where and when a shot enters each thing that it goes through. */
export function piercingsOf(
  content: Content,
  event: EventOf<'fired'>,
  playing: Playing,
): { material: Material; at: Point3; time: number }[] {
  const { flight, through } = event.impact;
  const ms = flightMs(event, playing.recorded.state.phase === 'exploring');
  return flight.piercings.map((at, n) => ({
    material: materialOf(content, through[n]!),
    at,
    time: releaseOf(playing) + (ms * distance(flight.from, at)) / distance(flight.from, flight.to),
  }));
}
