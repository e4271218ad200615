import { distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Foe } from './foes.ts';

/** Urgency builds over this many rounds and then starts again, so a squad presses together, in waves. */
const WAVE = 9;
const CREST = 0.7;
/** After so many waves it stays full, and the fight is brought to an end. */
const WAVES = 3;
/** Guards who have lost sight of the party will soon give up, so they hurry: the nearest of them most. */
const HUNTING = { nearest: 0.8, others: 0.3 } as const;

/** From 0 to 1: how much the unit should close in rather than wait in cover. */
export function urgencyOf(known: Knowledge, unit: Unit, foes: readonly Foe[]): number {
  const waited = Math.max(0, known.round - 1);
  const urgency = waited >= WAVE * WAVES ? 1 : (CREST * (waited % WAVE)) / (WAVE - 1);
  if (!known.rules.sneaking || foes.some((foe) => foe.trace === 'visible')) return urgency;
  const lead = foes[0]?.unit.at;
  const someoneNearer =
    lead && fighters(known, known.side).some((other) => distance(other.at, lead) < distance(unit.at, lead));
  return Math.max(urgency, someoneNearer ? HUNTING.others : HUNTING.nearest);
}
