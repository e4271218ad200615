import type { StagingStep } from '../adventure/story/steps.ts';
import { routeLength } from '../world/route.ts';
import type { Said } from './history.ts';

/** Milliseconds. A long walk is hurried, so as to take no more than `longestWalk`. */
const MS = {
  camera: 600,
  face: 250,
  fade: 600,
  fire: 700,
  sound: 300,
  metre: 340,
  longestWalk: 4000,
} as const;
const READING_MS = { page: 700, character: 25 } as const;

/** In milliseconds. With `moves` false, nothing is seen to move, so that takes no time. */
export function stepTime(step: StagingStep, moves: boolean): number {
  if (step.type === 'wait') return 1000 * step.seconds;
  if (step.type === 'music') return 0;
  if (step.type === 'fade' || step.type === 'sound') return MS[step.type];
  if (!moves) return 0;
  return step.type === 'walk' ? Math.min(MS.metre * routeLength(step.route), MS.longestWalk) : MS[step.type];
}

export function readingTime(page: readonly Said[]): number {
  return page.reduce(
    (ms: number, { saying }) => ms + ('text' in saying ? READING_MS.character * saying.text.length : 0),
    READING_MS.page,
  );
}
