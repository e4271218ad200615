/** Exploring runs on a fixed tick, so that it replays exactly. */
export const TICKS_PER_SECOND = 20;
