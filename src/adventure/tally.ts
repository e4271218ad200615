// What each fighter has done to the other side in a fight, as far as their own side saw.
import type { RecordedEvent } from '../rules/state/draft.ts';
import {
  isVisibleTo,
  opposing,
  playingSideOf,
  unitNamed,
  type PlayingSide,
  type State,
} from '../rules/state/state.ts';
import { LONG_SHOT } from '../shot/bar.ts';

export interface FighterTally {
  readonly unit: string;
  readonly damage: number;
  /** Those whom it killed or knocked out. */
  readonly downed: number;
  /** The least chance that was shown for any of its attacks that hit. 1 until one has. */
  readonly longShot: number;
}

/** Who is behind an event, and what it adds to their tally. */
function deedIn({ event, cause }: RecordedEvent): (Partial<FighterTally> & { victim?: string }) | undefined {
  if (event.type === 'hurt') return { unit: cause, victim: event.unit, damage: event.damage };
  if (event.type === 'fell' && !event.gaveUp) return { unit: cause, victim: event.unit, downed: 1 };
  if (event.type === 'landed' && event.impact.end === 'target')
    return { unit: event.unit, victim: event.impact.target, longShot: event.impact.hit };
  return undefined;
}

export function talliesAfter(
  before: readonly FighterTally[],
  events: readonly RecordedEvent[],
): readonly FighterTally[] {
  let all = before;
  for (const recorded of events) {
    const { unit, victim, damage = 0, downed = 0, longShot = 1 } = deedIn(recorded) ?? {};
    if (unit === undefined || victim === undefined) continue;
    const { state } = recorded;
    const [doer, mark] = [unitNamed(state, unit), unitNamed(state, victim)!];
    if (!doer || doer.side === 'neutral') continue;
    const side = playingSideOf(doer);
    if (mark.side !== opposing(side) || !isVisibleTo(state, side, mark)) continue;
    const old = all.find((tally) => tally.unit === unit) ?? { unit, damage: 0, downed: 0, longShot: 1 };
    const now = {
      unit,
      damage: old.damage + damage,
      downed: old.downed + downed,
      longShot: Math.min(old.longShot, longShot),
    };
    all = [...all.filter((tally) => tally !== old), now];
  }
  return all;
}

export function talliesOf(all: readonly FighterTally[], state: State, side: PlayingSide): FighterTally[] {
  return all.filter(({ unit }) => unitNamed(state, unit)?.side === side);
}

export type Feat = 'damage' | 'downed' | 'longShot';

/** Who leads in each feat that anyone has done. */
export function bestOf(tallies: readonly FighterTally[]): { feat: Feat; tally: FighterTally }[] {
  const scores: Record<Feat, (tally: FighterTally) => number> = {
    damage: ({ damage }) => damage,
    downed: ({ downed }) => downed,
    longShot: ({ longShot }) => LONG_SHOT - longShot,
  };
  return (['damage', 'downed', 'longShot'] as const).flatMap((feat) => {
    const [tally] = tallies.toSorted((a, b) => scores[feat](b) - scores[feat](a));
    return tally && scores[feat](tally) > 0 ? { feat, tally } : [];
  });
}
