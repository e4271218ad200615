// What a forecast holds for each person.
import type { Content } from '../../content/content.ts';
import { areHostile } from '../../content/effect-traits.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { carriedOf, downwindOf } from '../effects/wind.ts';
import { isFromFuse } from '../effects/hazards.ts';
import type { RecordedEvent } from '../state/draft.ts';
import type { EventOf, GameEvent } from '../state/events.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed, type PlacedZone, type RaisedCover, type State } from '../state/state.ts';
import { isCertain } from './chances.ts';
import type { Forecast, Result } from './forecast.ts';

/** What befalls someone in one result. */
export interface UnitResult {
  readonly name: string;
  /** The command's own events that are about them. */
  readonly events: readonly GameEvent[];
  /** The damage that they take afterwards if they stay, and the statuses, beyond what was coming anyway. */
  readonly laterDamage: number;
  readonly laterStatuses: readonly string[];
}

/** Someone who may be hurt. It is `later` if they can always get away first, and a `reply` if only by an opponent's passive. */
export interface Risk {
  readonly name: string;
  readonly chance: number;
  readonly later: boolean;
  readonly reply: boolean;
}

function about(name: string, events: readonly RecordedEvent[]): GameEvent[] {
  return events.map(({ event }) => event).filter((event) => 'unit' in event && event.unit === name);
}

export function damageIn(events: readonly GameEvent[]): number {
  return events.reduce((sum, event) => sum + (event.type === 'hurt' ? event.damage : 0), 0);
}

function statusesIn(events: readonly GameEvent[]): string[] {
  return [...new Set(events.flatMap((event) => (event.type === 'status' ? event.status : [])))];
}

export function unitResultOf({ idle }: Forecast, { now, later }: Result, name: string): UnitResult {
  const [events, after, anyway] = [about(name, now.events), about(name, later.events), about(name, idle)];
  const had = statusesIn([...events, ...anyway]);
  return {
    name,
    events,
    laterDamage: Math.max(0, damageIn(after) - damageIn(anyway)),
    laterStatuses: statusesIn(after).filter((status) => !had.includes(status)),
  };
}

export function unitResultsOf(forecast: Forecast, result: Result): UnitResult[] {
  return forecast.before.units.map(({ name }) => unitResultOf(forecast, result, name));
}

/** Whether the first thing that befalls someone comes after an opponent's passive has fired. */
function isReplyTo(name: string, { now: { events, state } }: Result): boolean {
  const { side } = unitNamed(state, name)!;
  const first = events.findIndex(
    ({ event }) => (event.type === 'hurt' || event.type === 'status') && event.unit === name,
  );
  return events
    .slice(0, Math.max(0, first))
    .some(
      ({ event }) =>
        event.type === 'triggered' && event.ability && unitNamed(state, event.unit)!.side !== side,
    );
}

/** Everyone who may be wounded, knocked out or given a hostile status, now or later. */
export function risksIn({ content }: Stage, forecast: Forecast): Risk[] {
  const areBad = (statuses: readonly string[]): boolean =>
    areHostile(
      content,
      statuses.map((status) => ({ type: 'status', status })),
    );
  const risks = new Map<string, Risk>();
  for (const result of forecast.results)
    for (const { name, events, laterDamage, laterStatuses } of unitResultsOf(forecast, result)) {
      const isNow =
        events.some(({ type }) => type === 'hurt' || type === 'fell') || areBad(statusesIn(events));
      const isReply = isReplyTo(name, result);
      // A status that comes in reply is no danger in itself.
      if ((!isNow || (isReply && damageIn(events) === 0)) && laterDamage === 0 && !areBad(laterStatuses))
        continue;
      const { chance = 0, later = true, reply = true } = risks.get(name) ?? {};
      risks.set(name, {
        name,
        chance: chance + result.chance,
        later: later && !isNow,
        reply: reply && isReply,
      });
    }
  return [...risks.values()].map((risk) => (isCertain(risk.chance) ? { ...risk, chance: 1 } : risk));
}

/** What goes off in a result, other than fuses and what was going to anyway. */
export function burstsIn(
  content: Content,
  { idle }: Forecast,
  { now, later }: Result,
): (EventOf<'burst'> & { later: boolean })[] {
  const bursts = (events: readonly RecordedEvent[]): EventOf<'burst'>[] =>
    events.map(({ event }) => event).filter((event) => event.type === 'burst');
  const anyway = new Set(bursts(idle).map((event) => JSON.stringify(event)));
  return [
    ...bursts(now.events).map((event) => ({ ...event, later: false })),
    ...bursts(later.events)
      .filter((event) => !anyway.has(JSON.stringify(event)) && !isFromFuse(content, now.state, event))
      .map((event) => ({ ...event, later: true })),
  ];
}

/** The zones of `after` that `before` did not have on that spot: those that are made, or blown along. */
export function newZones(before: State, after: State): PlacedZone[] {
  const keyOf = ({ name, at }: PlacedZone): string => `${name} ${at.x} ${at.y}`;
  const old = new Map(before.zones.map((zone) => [keyOf(zone), zone.turns]));
  return after.zones.filter((zone) => zone.turns > (old.get(keyOf(zone)) ?? 0));
}

export function newCover(before: State, after: State): RaisedCover[] {
  return after.terrain.raisedCover.filter((cover) => !before.terrain.raisedCover.includes(cover));
}

export interface Drift {
  readonly zone: PlacedZone;
  readonly from: Point;
}

/** The zones that have been blown along, each with the nearest place from which one of its name has gone. */
export function driftsIn(before: State, after: State): Drift[] {
  const gone = newZones(after, before);
  return newZones(before, after).flatMap((zone) => {
    const [from] = gone
      .filter(({ name, at }) => name === zone.name && distance(at, zone.at) > 0)
      .sort((a, b) => distance(a.at, zone.at) - distance(b.at, zone.at));
    return from ? { zone, from: from.at } : [];
  });
}

/** Where the wind will first carry each zone that the command most likely makes. */
export function blownIn(stage: Stage, { before, results }: Forecast): Drift[] {
  const { state } = results[0]!.now;
  const downwind = downwindOf(stage, state, newZones(before, state));
  return carriedOf(stage, state, [...downwind.keys()]).map((zone) => ({
    zone: downwind.get(zone)!,
    from: zone.at,
  }));
}

/** The chance that the command itself fells someone, with all that it sets off. */
export function killChanceIn({ results }: Forecast, name: string): number {
  const falls = (event: GameEvent): boolean => event.type === 'fell' && !event.knockedOut && !event.gaveUp;
  return results.reduce(
    (sum, { chance, now }) => sum + (about(name, now.events).some(falls) ? chance : 0),
    0,
  );
}

/** Whether the target of an attack is wounded, by whatever follows, however the attack itself fails. */
export function hurtsOnMiss({ results }: Forecast, name: string): boolean {
  const misses = results.filter(
    ({ now }) =>
      now.events.map(({ event }) => event).find((event) => event.type === 'landed')?.impact.end !== 'target',
  );
  return misses.length > 0 && misses.every(({ now }) => damageIn(about(name, now.events)) > 0);
}
