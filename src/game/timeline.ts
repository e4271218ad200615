// When each event is shown. A command starts as soon as those that it depends on let it, so several may play at once.
import { distance, type Point } from '../geometry/point.ts';
import { actorOf, type KnownEvent } from '../rules/perception/knowledge.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { durationOf, effectLead, RECOVERY, tempoOf, WIND_UP } from './pacing.ts';

export interface Interval {
  /** On the playback's clock. */
  readonly start: number;
  readonly end: number;
}

/** These concern their own unit and nobody else. */
const SOLO: readonly GameEvent['type'][] = [
  'moved',
  'halted',
  'sighted',
  'stance',
  'reloaded',
  'swapped',
  'watching',
  'wound-up',
];
/** A command with one of these plays by itself. */
const ALONE: readonly GameEvent['type'][] = [
  'turn-began',
  'combat-began',
  'combat-ended',
  'ended',
  'reinforced',
  'undone',
];
/** A walk after one of these may pass where it could not before. */
const OPENING: readonly GameEvent['type'][] = ['door', 'broke', 'rolled', 'displaced', 'fell'];
/** Metres within which a walk ends on someone else's place. */
const SAME_PLACE = 0.8;

/** Whether an event changes more than its own unit. All such are shown in the order in which they happened. */
export function isShared({ type }: GameEvent): boolean {
  return !SOLO.includes(type) && type !== 'fired' && type !== 'used';
}

function namesIn(event: GameEvent): string[] {
  const others =
    event.type === 'fired'
      ? [event.impact.target, event.impact.victim]
      : event.type === 'used'
        ? [event.target]
        : [];
  return ['unit' in event ? event.unit : undefined, ...others].filter((name) => name !== undefined);
}

/** The spans of one command's events, from 0. */
function laidOut(events: readonly KnownEvent[]): Interval[] {
  let [next, over] = [0, 0];
  return events.map((recorded) => {
    const [ms, lead] = [durationOf(recorded), effectLead(recorded)];
    const start = lead === undefined ? over : next;
    [next, over] = [start + (lead ?? ms), Math.max(over, start + ms)];
    return { start, end: start + ms };
  });
}

/** What the commands so far leave for the next to wait for. */
export class Timeline {
  /** When the last event ends. */
  over = -Infinity;
  /** When each unit has done what it was doing. */
  private readonly free = new Map<string, number>();
  private departures: { readonly at: Point; readonly time: number }[] = [];
  private lastShared = -Infinity;
  private lastOpening = -Infinity;
  private floor = -Infinity;

  /** Gives a span for each of one command's events. None starts before `now`. */
  place(events: readonly KnownEvent[], now: number): Interval[] {
    const relative = laidOut(events);
    const isAlone = events.some(({ event }) => ALONE.includes(event.type));
    const waits =
      now >= this.over
        ? []
        : isAlone
          ? [this.over]
          : events.map((one, n) => this.earliest(one) - relative[n]!.start);
    const start = Math.max(now, this.floor, ...waits);
    const spans = relative.map((span) => ({ start: start + span.start, end: start + span.end }));
    this.departures = this.departures.filter(({ time }) => time > now);
    events.forEach((recorded, n) => this.note(recorded, spans[n]!));
    if (isAlone) this.floor = this.over;
    return spans;
  }

  private earliest({ event, state }: KnownEvent): number {
    const times = namesIn(event).map((name) => this.free.get(name) ?? -Infinity);
    if (isShared(event)) times.push(this.lastShared + (event.type === 'landed' ? tempoOf(state).gap : 0));
    if (event.type !== 'moved') return Math.max(...times);
    const inTheWay = this.departures.filter(({ at }) => distance(at, event.route.at(-1)!) < SAME_PLACE);
    return Math.max(...times, this.lastOpening, ...inTheWay.map(({ time }) => time));
  }

  private note(recorded: KnownEvent, { start, end }: Interval): void {
    const { event, state } = recorded;
    const unit = actorOf(recorded);
    this.over = Math.max(this.over, end);
    if (isShared(event)) this.lastShared = start;
    if (OPENING.includes(event.type)) this.lastOpening = start;
    if (event.type === 'moved') this.departures.push({ at: event.route[0]!, time: start });
    // A shooter need not wait for the shot to land, nor one shot at someone for the wound from the last.
    const isOnlyStruck = effectLead(recorded) !== undefined && unit?.side !== state.turn;
    if (!unit || event.type === 'landed' || isOnlyStruck) return;
    const done = event.type === 'fired' ? Math.min(end, start + WIND_UP + RECOVERY) : end;
    this.free.set(unit.name, Math.max(done, this.free.get(unit.name) ?? done));
  }
}
