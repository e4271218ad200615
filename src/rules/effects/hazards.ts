// What is known to be coming to a place: zones, what they will spread to and set off, wound-up attacks and trains.
import type { Content } from '../../content/content.ts';
import { areHostile } from '../../content/effect-traits.ts';
import type { Effect } from '../../content/schema/effects.ts';
import { centreOf, encloses, type Outline } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import { MapDraft, type MapResult } from '../state/draft.ts';
import type { EventOf } from '../state/events.ts';
import { isImmune } from '../state/givers.ts';
import type { Stage } from '../state/stage.ts';
import {
  fighters,
  opposing,
  playingSideOf,
  type PlacedZone,
  type PlayingSide,
  type State,
} from '../state/state.ts';
import { isOnLine, trainsComing } from '../state/timetable.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { isInZone, placedZone } from './ground.ts';
import { wholeIce } from './ice.ts';
import { ageZones } from './over-time.ts';
import { scopeOf } from './scope.ts';

export interface Hazard {
  readonly type: 'zone' | 'spread' | 'blown' | 'burst' | 'ice' | 'wind-up' | 'train';
  /** Of the zone or the ability. */
  readonly name: string;
  readonly at: Point;
  /** Where the one who winds up stands. */
  readonly from?: Point;
  /** The ice that will break, or the line. */
  readonly area?: Outline;
  readonly effects: readonly Effect[];
  /** A zone may be harmless, or do good. */
  readonly hostile: boolean;
  /** It comes only as this side's next turn begins, so the other has a turn in which to get clear. */
  readonly after?: PlayingSide;
  readonly reaches: (unit: Unit) => boolean;
}

/** Its own, and opponents as last seen. */
export function windingUp(known: Knowledge): Unit[] {
  const others = known.sightings[known.side]
    .map(({ unit }) => unit)
    .filter(({ side }) => side === opposing(known.side));
  return [...fighters(known, known.side), ...others].filter((unit) => unit.windUp && isUp(unit));
}

/** What the zones that a side knows of will do to the map within a round, by the real rules. */
function zonesAhead(stage: Stage, known: Knowledge): MapResult {
  const draft = new MapDraft(stage, { ...known, units: [] });
  for (const side of [opposing(known.turn), known.turn]) ageZones(draft, side);
  return draft;
}

/** Whether a burst is that of a zone in `state`, which stands for it. */
export function isFromFuse(content: Content, { zones }: State, { ability, at }: EventOf<'burst'>): boolean {
  return zones.some((zone) => zone.at === at && content.zones[zone.name]!.bursts === ability);
}

/** Without `ahead`, what the zones will spread to and set off is left out, which is much quicker. */
export function hazardsOf(stage: Stage, known: Knowledge, ahead = true): Hazard[] {
  const { content } = stage;
  const ofZone = (type: Hazard['type'], zone: PlacedZone): Hazard => {
    const { name, at } = zone;
    const effects = [{ type: 'zone', zone: name } as const];
    const reaches = (unit: Unit): boolean =>
      isInZone(stage, known, zone, unit) && !isImmune(content, unit, name);
    const after = type !== 'zone' || content.zones[name]!.bursts !== undefined ? zone.side : undefined;
    return { type, name, at, effects, hostile: areHostile(content, effects), after, reaches };
  };
  const ofAbility = (type: Hazard['type'], name: string, at: Point, user?: Unit): Hazard => {
    const { effects } = content.abilities[name]!;
    const reaches = (unit: Unit): boolean =>
      scopeOf(stage, { ...known, units: [unit] }, user, name, at).units.length > 0;
    const after = user ? playingSideOf(user) : known.side;
    return { type, name, at, from: user?.at, effects, hostile: areHostile(content, effects), after, reaches };
  };
  const ofArea = (
    type: Hazard['type'],
    name: string,
    area: Outline,
    after: PlayingSide,
    holds: (at: Point) => boolean,
  ): Hazard => {
    const { effects } = content.abilities[name]!;
    const reaches = (unit: Unit): boolean => holds(unit.at) && !isImmune(content, unit, name);
    return {
      type,
      name,
      at: centreOf(area),
      area,
      effects,
      hostile: areHostile(content, effects),
      after,
      reaches,
    };
  };
  const { events = [], state: then = known } = ahead ? zonesAhead(stage, known) : {};
  return [
    ...known.zones.map((zone) => ofZone('zone', zone)),
    ...events.flatMap(({ event }) => {
      if (event.type === 'spread')
        return ofZone(event.blown ? 'blown' : 'spread', placedZone(stage, event.zone, event.at, known.side));
      return event.type === 'burst' && !isFromFuse(content, known, event)
        ? ofAbility('burst', event.ability, event.at)
        : [];
    }),
    ...wholeIce(stage, known)
      .filter(({ id }) => then.terrain.broken.includes(id))
      .map(({ ice, outline }) =>
        ofArea('ice', ice!.ability, outline, known.side, (at) => encloses(outline, at)),
      ),
    ...trainsComing(stage.level, known).map((train) =>
      ofArea('train', train.ability, train.shape.outline, opposing(known.first), (at) => isOnLine(train, at)),
    ),
    ...windingUp(known).map((user) => ofAbility('wind-up', user.windUp!.ability, user.windUp!.at, user)),
  ];
}

/** Those of one name do not add up, so only the first of each is given. */
export function hazardsTo(hazards: readonly Hazard[], unit: Unit): Hazard[] {
  const met = hazards.filter(({ reaches }) => reaches(unit));
  return met.filter(({ name }, n) => met.findIndex((other) => other.name === name) === n);
}
