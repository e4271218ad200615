import { clamp, distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Lead } from './leads.ts';

/** Urgency builds over this many rounds and then starts again, so a squad presses together, in waves. */
const WAVE = 9;
const CREST = 0.7;
/** After so many waves it stays full, and the fight is brought to an end. */
const WAVES = 3;
/** Guards who have lost sight of the party will soon give up, so they hurry: the nearest of them most. */
const HUNTING = { nearest: 0.8, others: 0.3 } as const;

/** From 0 to 1: how much the unit should close in rather than wait in cover. */
export function urgencyOf(known: Knowledge, unit: Unit, foes: readonly Lead[]): number {
  const waited = Math.max(0, known.round - 1);
  const urgency = waited >= WAVE * WAVES ? 1 : (CREST * (waited % WAVE)) / (WAVE - 1);
  if (!known.rules.sneaking || foes.some((foe) => foe.trace === 'visible')) return urgency;
  const lead = foes[0]?.unit.at;
  const someoneNearer =
    lead && fighters(known, known.side).some((other) => distance(other.at, lead) < distance(unit.at, lead));
  return Math.max(urgency, someoneNearer ? HUNTING.others : HUNTING.nearest);
}

/** The rounds between which an opponent who could walk round for a shot comes to be expected to stay put, and the chance that is left. */
const DUG_IN = { from: 2, to: 7, moves: 0.2 } as const;

/** Multiplies the threat of a shot that an opponent must move for. The longer a fight lasts, the more it takes them to be dug in. */
export function mobilityIn({ round }: Knowledge): number {
  const { from, to, moves } = DUG_IN;
  return 1 - (1 - moves) * clamp((round - from) / (to - from), 0, 1);
}
