// Packs say nothing of their format, and those of format 2 were free to use the names that the game has taken since.
import type { Section } from './content.ts';

const TAKEN_SINCE: Partial<Record<Section, string>> = {
  abilities:
    'roof fall, cart, train, icy water, hit and run, keep their heads down, follow through, slip away, see red, draw deep, momentum, kick, cripple, riposte, arc, short fuse, flare, dose, point out, due a win, windfall, graze, odds on, accumulator, inside tip, ricochet, pass it on, double entry, third party, hot lead, fire cover, total loss, scorched earth, near thing, bank run, duress, free look, counter-offer, repeat business, blood money, heavy hand, joint and several, borrowed time, distraint, compound interest',
  statuses: 'marked, warded, drowsy, chilled, nimble, angry, due, on a run, accruing',
  kinds: 'miner, brakeman, trapper, adjuster, actuary, collector, usurer',
  materials: 'pit prop, mine cart, ice',
  weapons: 'sling, flare gun, duelling pistol, dart gun',
};

/** A whole record of such a name is a pack's own, and no change to the game's. */
export function wasFreeName(section: Section, name: string): boolean {
  return TAKEN_SINCE[section]?.split(', ').includes(name) ?? false;
}
