// Tells whether the game on which the tickets were tried is still this one.
import fitted from '../../assets/ai/chance.json' with { type: 'json' };
import { drawTicket, startOfTicket } from '../../src/jobs/daily/draw.ts';
import { digestOf } from '../../src/save/digest.ts';

/** The tickets whose maps and crews are compared. */
const SAMPLED = 6;

/** The win chance's own follows the rules, the content and the AI. */
export async function ticketsFingerprint(scenario, tickets) {
  const setups = [];
  for (const [seed, handicap] of tickets.slice(0, SAMPLED))
    setups.push((await startOfTicket(scenario, drawTicket(scenario, seed, handicap))).setup);
  return { game: digestOf(fitted.fingerprint), tickets: digestOf(setups) };
}
