// What an ability, or a shot beyond its own wound, would do: the rows and notes of its preview.
import { recordOf, type Content } from '../content/content.ts';
import { distance, type Point } from '../geometry/point.ts';
import { spotChance, type Preview } from '../input/preview.ts';
import { touchedIn } from '../rules/effects/effects.ts';
import { LEAST_SHOWN } from '../rules/forecast/chances.ts';
import type { Forecast, Result } from '../rules/forecast/forecast.ts';
import { HORIZON } from '../rules/forecast/future.ts';
import { burstsIn, damageIn, driftsIn, newZones, unitResultsOf } from '../rules/forecast/results.ts';
import type { GameEvent } from '../rules/state/events.ts';
import type { Unit } from '../rules/state/unit.ts';
import { capital, percent, withChance } from './numbers.ts';
import { burstName, burstVerb, restoredWords, statusAbout, zoneAbout } from './records.ts';

type Row = readonly [what: string, effect: string];

/** What happens to one unit or thing in some of the results. */
interface Entry {
  readonly what: string;
  readonly effects: readonly string[];
  /** The amounts, one for each of those results in which there is any. */
  readonly now: readonly number[];
  readonly later: readonly number[];
  readonly chance: number;
}

function eventWords(content: Content, event: GameEvent, user: Unit): string | undefined {
  switch (event.type) {
    case 'hurt':
      if (recordOf(content.abilities, event.by)?.on) return event.by;
      return event.shielded ? 'shielded' : undefined;
    case 'healed':
      return `+${event.health} health`;
    case 'status':
      return event.status;
    case 'displaced':
      return event.unit === user.name ? 'goes there' : 'moved';
    case 'stress':
      return event.points > 0 ? 'shaken' : 'steadied';
    case 'restored':
      return `gets back ${restoredWords(event)}`;
    case 'fell':
      return 'knocked out, and spared';
    default:
      return undefined;
  }
}

function entriesIn(content: Content, forecast: Forecast, result: Result, preview: Preview): Entry[] {
  const [{ chance, now }, { unit: user, shelter = [], blown = [] }] = [result, preview];
  // A shot's own wound is in its bar, where there is one.
  const hasBar = preview.table !== undefined && !spotChance(preview);
  const events = now.events.map(({ event }) => event);
  const isStruck = events.find((event) => event.type === 'landed')?.impact.victim !== undefined;
  const inBar = hasBar && isStruck ? events.find(({ type }) => type === 'hurt') : undefined;
  const some = (amount: number): number[] => (amount > 0 ? [amount] : []);
  const people = unitResultsOf(forecast, result).map(
    ({ name, events: own, laterDamage, laterStatuses }): Entry => {
      const touches = own.filter((event) => event !== inBar && (touchedIn(event) || event.type === 'hurt'));
      const effects = new Set([
        ...touches.flatMap((event) => eventWords(content, event, user) ?? []),
        ...(laterDamage > 0 ? [] : laterStatuses.map((status) => `${status} later`)),
      ]);
      return {
        what: name,
        effects: [...effects],
        now: some(damageIn(touches)),
        later: some(laterDamage),
        chance,
      };
    },
  );
  const bursts = burstsIn(content, forecast, result);
  const things = new Map<string, string>([
    ...bursts.map(({ ability }): Row => {
      const alike = bursts.filter((other) => other.ability === ability);
      const goes = burstVerb(content, ability, alike.length);
      return [
        capital(burstName(content, ability)),
        alike.every(({ later }) => later) ? `${goes} later` : goes,
      ];
    }),
    ...now.events.flatMap(({ event }): Row[] => {
      if (event.type === 'broke' && !now.events.some((other) => isBurstAt(other.event, event.at)))
        return [[capital(event.name), 'breaks']];
      if (event.type === 'rolled') return [['Cart', `rolls ${distance(event.from, event.to).toFixed(1)} m`]];
      return event.type === 'lamp' ? [['Lamp', 'goes out']] : [];
    }),
    ...result.later.events.flatMap(({ event }): Row[] =>
      event.type === 'broke' && event.ice ? [[capital(event.name), 'breaks later']] : [],
    ),
    ...blown.map(({ zone }): Row => [capital(zone.name), 'blown downwind later']),
    ...driftsIn(forecast.before, now.state).map(({ zone }): Row => [capital(zone.name), 'blown along']),
    ...shelter.map(({ enemy, friend, before, after }): Row => [
      `${enemy} on ${friend}`,
      `${percent(before)} to ${percent(after)}`,
    ]),
  ]);
  return [
    ...people.filter((entry) => entry.effects.length + entry.now.length + entry.later.length > 0),
    ...[...things].map(([what, effect]) => ({ what, effects: [effect], now: [], later: [], chance })),
  ];
}

function isBurstAt(event: GameEvent, at: Point): boolean {
  return event.type === 'burst' && distance(event.at, at) === 0;
}

function rangeWords(amounts: readonly number[], unit: string): string[] {
  return amounts.length > 0
    ? [`${[...new Set([Math.min(...amounts), Math.max(...amounts)])].join('-')} ${unit}`]
    : [];
}

/** A row for each different fate, with its chance unless it is certain. Fates that differ only in damage share one. */
export function resultRows(content: Content, forecast: Forecast, preview: Preview): Row[] {
  const entries = new Map<string, Entry>();
  for (const entry of forecast.results.flatMap((result) => entriesIn(content, forecast, result, preview))) {
    const key = JSON.stringify([entry.what, entry.effects, entry.now.length, entry.later.length]);
    const { now = [], later = [], chance = 0 } = entries.get(key) ?? {};
    entries.set(key, {
      ...entry,
      now: [...now, ...entry.now],
      later: [...later, ...entry.later],
      chance: chance + entry.chance,
    });
  }
  return [...entries.values()]
    .filter(({ chance }) => chance >= LEAST_SHOWN)
    .map(({ what, effects, now, later, chance }) => {
      const words = [...rangeWords(now, 'dmg'), ...effects, ...rangeWords(later, 'dmg later')].join(', ');
      return [what, withChance(words, chance)];
    });
}

/** The names of the rows that are about something going off. */
export function burstNames(content: Content, forecast: Forecast): string[] {
  return forecast.results.flatMap((result) =>
    burstsIn(content, forecast, result).map(({ ability }) => capital(burstName(content, ability))),
  );
}

/** What the zones and statuses in it are, and how far it is heard. */
export function resultNotes(content: Content, forecast: Forecast, { intent, first }: Preview): string[] {
  const { before, results } = forecast;
  const notes = results.flatMap(({ chance, now }) => [
    ...(chance >= LEAST_SHOWN ? newZones(before, now.state) : []).map(
      ({ name }) => `${capital(name)}: ${zoneAbout(content, name)}`,
    ),
    ...now.events.flatMap(({ event }) => {
      const about = event.type === 'status' && statusAbout(content, event.status);
      return about ? `${capital(event.status)}: ${about}` : [];
    }),
  ]);
  const noises = results[0]!.now.traces.flatMap((trace) =>
    trace.type === 'sound' && trace.loud ? trace.metres : [],
  );
  if (intent.type === 'use' && noises.length > 0) notes.push(`Heard at ${Math.max(...noises)} m`);
  if (first.length > 0) notes.unshift("After the plan's other orders, if they go as is likeliest");
  const hasLater = results.some((result) =>
    unitResultsOf(forecast, result).some(({ laterDamage }) => laterDamage > 0),
  );
  return [
    ...(hasLater ? [`Later: within ${HORIZON.rounds} rounds, if nobody moves`] : []),
    ...new Set(notes),
  ];
}

export function noChangesWords({ shelter }: Preview): string {
  return shelter ? "It is in nobody's line of fire yet." : 'It touches nobody in sight.';
}
