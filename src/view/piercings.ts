import type { Content } from '../content/content.ts';
import type { Material } from '../content/schema/materials.ts';
import { releaseOf } from '../display/timing.ts';
import { flightMs } from '../game/pacing.ts';
import type { Playing } from '../game/playback.ts';
import { distance, type Point3 } from '../geometry/point.ts';
import type { EventOf } from '../rules/state/events.ts';
import { materialOf } from './materials.ts';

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
