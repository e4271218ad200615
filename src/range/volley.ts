import { seedDice } from '../rules/state/dice.ts';
import type { Impact } from '../rules/state/events.ts';
import { type Duel, rollDuel } from './duel.ts';

export const VOLLEY_SHOTS = 1000;
/** Shots in a millisecond, and the most in one frame, so that a slow machine stays responsive. */
const PACE = { perMs: 0.8, perFrame: 100 } as const;

/** The sort of ending that decides a shot's colour. */
export type Fate = 'hit' | 'pierce' | 'person' | 'obstacle' | 'miss';
/** In the order of drawing, so that the many misses cover nothing else. */
export const FATES: readonly Fate[] = ['miss', 'obstacle', 'pierce', 'hit', 'person'];

export function fateOf({ end, through }: Impact): Fate {
  if (end === 'target') return through.length > 0 ? 'pierce' : 'hit';
  return ({ unit: 'person', obstacle: 'obstacle', stray: 'miss' } as const)[end];
}

/** The game's own attack, made a thousand times over a second or so. */
export class Volley {
  impacts: readonly Impact[] = [];
  /** Those of the last frame. */
  fresh: readonly Impact[] = [];
  private readonly rolls: Iterator<Impact>;

  constructor(duel: Duel, seed: number) {
    this.rolls = rollDuel({ ...duel, state: { ...duel.state, dice: seedDice(seed) } }, VOLLEY_SHOTS);
  }

  advance(ms: number): void {
    const fresh: Impact[] = [];
    while (fresh.length < Math.min(ms * PACE.perMs, PACE.perFrame)) {
      const roll = this.rolls.next();
      if (roll.done) break;
      fresh.push(roll.value);
    }
    this.fresh = fresh;
    if (fresh.length > 0) this.impacts = [...this.impacts, ...fresh];
  }
}
