// Which frame of a designer's sheet a figure shows.
import { clamp, type Point } from '../geometry/point.ts';
import type { Heading, Motion } from '../level/media/animation-tags.ts';
import type { SpriteSheet } from '../level/media/sprite-sheet.ts';
import { wayOf } from './grip.ts';

/** What a figure is doing. Times are milliseconds on the playback's clock. */
export interface FigureMoment {
  readonly motion: Motion;
  readonly facing: Point;
  readonly clock: number;
  /** For what plays once: when it starts and must be over, and when an attack leaves. Without it, the animation loops. */
  readonly once?: { readonly start: number; readonly release?: number; readonly end: number };
}

export interface ShownFrame {
  readonly frame: number;
  readonly isMirrored: boolean;
  /** The animation that it is from, which is another if the sheet lacks the one wanted. */
  readonly motion: Motion;
}

/** What is shown in the place of an animation that is missing, before `idle`. */
const STAND_INS: Partial<Record<Motion, Motion>> = { sneak: 'walk', aim: 'attack' };
/** Milliseconds before an attack leaves in which its first half must play. */
const LONGEST_WIND_UP = 200;

function headingsFor(facing: Point): Heading[] {
  const [way, across] = [wayOf(facing), facing.x < 0 ? 'left' : 'right'] as const;
  const sides: Heading[] = [across, across === 'left' ? 'right' : 'left'];
  return way === 'e' ? [...sides, 'down', 'up'] : [way === 'n' ? 'up' : 'down', ...sides, 'down', 'up'];
}

/** Milliseconds into an animation of `length`. One that is too long for its act is hurried, and an attack leaves halfway. */
function timeIn(length: number, { clock, once }: FigureMoment): number {
  if (!once) return clock % length;
  const { start, release, end } = once;
  if (release === undefined) return (clock - start) * Math.max(1, length / (end - start));
  const half = length / 2;
  return half + (clock - release) * Math.max(1, half / (clock < release ? LONGEST_WIND_UP : end - release));
}

export function frameOfSheet({ frames, animations }: SpriteSheet, moment: FigureMoment): ShownFrame {
  const headings = headingsFor(moment.facing);
  const [{ motion, heading, numbers }] = [
    moment.motion,
    STAND_INS[moment.motion] ?? 'idle',
    'idle' as const,
  ].flatMap((one) =>
    headings.flatMap((way) => {
      const found = animations[`${one} ${way}`];
      return found ? { motion: one, heading: way, numbers: found } : [];
    }),
  ) as [{ motion: Motion; heading: Heading; numbers: readonly number[] }];
  const length = numbers.reduce((sum, frame) => sum + frames[frame]!.ms, 0);
  // An attack's first frame stands in for aiming, and one of rest for a body.
  const isHeld = motion !== moment.motion && (motion === 'attack' || moment.once !== undefined);
  let left = isHeld ? 0 : clamp(timeIn(length, moment), 0, length);
  return {
    frame: numbers.find((frame) => (left -= frames[frame]!.ms) < 0) ?? numbers.at(-1)!,
    isMirrored: heading === (moment.facing.x < 0 ? 'right' : 'left'),
    motion,
  };
}
