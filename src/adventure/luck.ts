// Each side's hits in a fight, beside the sum of its chances.
import type { RecordedEvent } from '../rules/state/draft.ts';
import { type PlayingSide, playingSideOf, unitNamed } from '../rules/state/state.ts';

/** Attacks on someone. `expected` is the sum of the chances that were shown, and `variance` that of the hits about it. */
export interface HitCount {
  readonly attacks: number;
  readonly hits: number;
  readonly expected: number;
  readonly variance: number;
}

/** By the side that attacked. */
export type Luck = Readonly<Record<PlayingSide, HitCount>>;

/** By the side that saw the attacks. One that has seen none is left out. */
export type WitnessedLuck = Readonly<Partial<Record<PlayingSide, Luck>>>;

const NO_HITS: HitCount = { attacks: 0, hits: 0, expected: 0, variance: 0 };

export function luckAfter(before: WitnessedLuck, events: readonly RecordedEvent[]): WitnessedLuck {
  let all = before;
  for (const { event, state, witnesses } of events) {
    if (event.type !== 'landed' || event.impact.target === undefined) continue;
    const { hit, end } = event.impact;
    const side = playingSideOf(unitNamed(state, event.unit)!);
    for (const witness of witnesses) {
      const luck = all[witness] ?? { party: NO_HITS, enemy: NO_HITS };
      const { attacks, hits, expected, variance } = luck[side];
      const count = {
        attacks: attacks + 1,
        hits: hits + (end === 'target' ? 1 : 0),
        expected: expected + hit,
        variance: variance + Math.max(0, hit * (1 - hit)),
      };
      all = { ...all, [witness]: { ...luck, [side]: count } };
    }
  }
  return all;
}

/** The side that the dice favoured by more than one standard error, if either. */
export function luckierSide({ party, enemy }: Luck): PlayingSide | undefined {
  const lead = party.hits - party.expected - (enemy.hits - enemy.expected);
  // A lead of less than one hit is never called luck.
  if (lead * lead <= Math.max(1, party.variance + enemy.variance)) return undefined;
  return lead > 0 ? 'party' : 'enemy';
}
