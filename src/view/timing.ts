// The moments within a beat, on the playback's clock, so that picture and sound keep together.
import { LOB, WIND_UP, flightMs } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import { type Point3, distance } from '../geometry/point.ts';
import type { EventOf } from '../rules/events.ts';
import { type Stuff, stuffOf } from './stuff.ts';

/** Milliseconds from one footfall to the next. */
export const STEP_MS = { standing: 230, crouched: 400 } as const;

/** When an attack or a spell leaves the hand. */
export function releaseOf({ beat: { event, state }, start }: Playing): number {
  return start + (state.phase === 'exploring' ? 0 : event.type === 'fired' ? WIND_UP : LOB / 4);
}

/** When a blast goes off. */
export function burstOf({ beat: { state }, start }: Playing): number {
  return start + (state.phase === 'exploring' ? 0 : LOB);
}

/** Where and when a shot enters each thing that it goes through. */
export function piercingsOf(
  event: EventOf<'fired'>,
  playing: Playing,
): { stuff: Stuff; at: Point3; time: number }[] {
  const { flight, through } = event.impact;
  const ms = flightMs(event, playing.beat.state.phase === 'exploring');
  return flight.piercings.map((at, n) => ({
    stuff: stuffOf(through[n]!),
    at,
    time: releaseOf(playing) + (ms * distance(flight.from, at)) / distance(flight.from, flight.to),
  }));
}
