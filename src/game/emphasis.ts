// Where a command's events are slowed, held or shown close, to give them weight.
import type { Point } from '../geometry/point.ts';
import { actorOf, type KnownEvent } from '../rules/perception/knowledge.ts';
import { dramaOf, shownRoll, type Drama } from './drama.ts';
import { durationOf, effectLead, tempoOf } from './pacing.ts';

export interface Emphasis {
  /** The clock runs at this rate while it plays. */
  readonly rate: number;
  /** Real milliseconds for which everything stands still as it starts. */
  readonly freeze: number;
  /** The place of the kill that ends a fight, for the events that lead to it. */
  readonly closeUp?: Point;
  /** Of the latest shot. */
  readonly drama?: Drama;
}

const FREEZE_MS = { hit: 60, critical: 110, kill: 110, longShot: 320, lastKill: 260 } as const;
const SLOW = { nearThing: 0.65, lastKill: 0.55 } as const;

/** Where the last kill is, and the first and last of the events that show it. */
function lastKillIn(events: readonly KnownEvent[]): { at: Point; from: number; to: number } | undefined {
  const end = events.findIndex(({ event }) => event.type === 'ended' || event.type === 'combat-ended');
  const to = events.findLastIndex(({ event }, n) => n < end && event.type === 'fell' && !event.gaveUp);
  const at = events[to] && actorOf(events[to])?.at;
  const from = events.findLastIndex(
    (recorded, n) => n < to && effectLead(recorded) === undefined && durationOf(recorded) > 0,
  );
  return at && { at, from: ['fired', 'used'].includes(events[from]?.event.type ?? '') ? from : from + 1, to };
}

function freezeFor(
  { event }: KnownEvent,
  drama: Drama | undefined,
  isLastKill: boolean,
  isHurried: boolean,
): number {
  if (event.type === 'fell') return isLastKill ? FREEZE_MS.lastKill : FREEZE_MS.kill;
  if (event.type !== 'landed' || event.impact.victim === undefined) return 0;
  if (drama === 'long-shot') return FREEZE_MS.longShot;
  return event.impact.critical ? FREEZE_MS.critical : isHurried ? 0 : FREEZE_MS.hit;
}

/** One for each event. While exploring the world does not wait, so nothing is emphasised. */
export function emphasisOf(events: readonly KnownEvent[]): Emphasis[] {
  const lastKill = lastKillIn(events);
  let drama: Drama | undefined;
  return events.map((recorded, n) => {
    const { event, state } = recorded;
    if (state.phase === 'exploring') return { rate: 1, freeze: 0 };
    const roll = event.type === 'fired' ? shownRoll(event) : undefined;
    if (event.type === 'fired') drama = roll && dramaOf(roll);
    const { rate } = tempoOf(state);
    const closeUp = lastKill && n >= lastKill.from && n <= lastKill.to ? lastKill.at : undefined;
    const isNear = roll && rate === 1 && (drama === 'near-hit' || drama === 'near-miss');
    return {
      rate: closeUp ? SLOW.lastKill : isNear ? SLOW.nearThing : rate,
      freeze: freezeFor(recorded, drama, n === lastKill?.to, rate > 1),
      closeUp,
      drama,
    };
  });
}
