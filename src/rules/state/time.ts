/** Exploring runs on a fixed tick, so that it replays exactly. */
export const TICKS_PER_SECOND = 20;

/** While exploring, this many ticks count as one side's turn, and twice as many as a round. */
export const TICKS_PER_TURN = 3 * TICKS_PER_SECOND;
export const TICKS_PER_ROUND = 2 * TICKS_PER_TURN;
