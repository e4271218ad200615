// What one side knows. The screen, previews, the AI and scripts are given this and nothing else.
import type { RecordedEvent } from '../state/draft.ts';
import type { GameEvent, Impact } from '../state/events.ts';
import {
  fighters,
  unitNamed,
  unitsKnownTo,
  type PlayingSide,
  type Sighting,
  type State,
} from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { appearanceOf } from './seen-unit.ts';
import { withKnownTerrain } from './terrain-memory.ts';

/** A state that is built from what one side may know. Its other units are `SeenUnit`s. */
export type Knowledge = State & { readonly side: PlayingSide };

/** An event as one side perceived it, with what that side knew at the time. */
export interface KnownEvent {
  readonly event: GameEvent;
  readonly state: Knowledge;
}

export function knowledgeOf(state: State, side: PlayingSide): Knowledge {
  const units = unitsKnownTo(state, side).map((unit) => (unit.side === side ? unit : appearanceOf(unit)));
  // A side assumes that the other knows where everyone is, and knows as much of the map as it does.
  const watched = units
    .filter((unit) => unit.side === side)
    .map((unit): Sighting => ({ unit, visible: true, tick: state.tick }));
  const memory = state.remembered[side];
  const cut = (all: State['sightings']): State['sightings'] => ({
    party: watched,
    enemy: watched,
    [side]: all[side].map((seen) => ({ ...seen, unit: appearanceOf(seen.unit) })),
  });
  const leads = units.some((unit) => unit.name === state.leader && unit.side === side);
  const { terrain, wear } = withKnownTerrain(state, side);
  const isOwn = (name?: string): boolean => watched.some(({ unit }) => unit.name === name);
  // Every field is listed, so that a new field of `State` cannot leak by accident.
  return {
    side,
    phase: state.phase,
    rules: state.rules,
    tick: state.tick,
    round: state.round,
    turn: state.turn,
    first: state.first,
    units,
    reserves: state.reserves.map(appearanceOf),
    clauses: state.clauses,
    afflictedBy: state.afflictedBy.filter(
      (pair) => isOwn(pair[1]) && units.some(({ name }) => name === pair[0]),
    ),
    objectives: state.objectives,
    sightings: cut(state.sightings),
    heard: {
      party: [],
      enemy: [],
      [side]: state.heard[side].map(({ at, tick, tracks }) => ({ at, tick, tracks })),
    },
    terrain,
    wear,
    remembered: { party: memory, enemy: memory },
    zones: state.zones
      .filter(({ seenBy }) => seenBy.includes(side))
      .map((zone) => ({ ...zone, seenBy: [side], owner: isOwn(zone.owner) ? zone.owner : undefined })),
    unlit: state.unlit,
    absentFixtures: state.absentFixtures,
    cutAlarms: state.cutAlarms,
    alarm: state.alarm,
    // It only sets how far guards chase, and would show a pitched fight's enemy where a hidden archer stands.
    contact: side === 'enemy' && state.rules.sneaking ? state.contact : undefined,
    clues: [],
    bag: side === 'party' ? state.bag : {},
    leader: leads ? state.leader : (fighters(state, side)[0]?.name ?? ''),
    steering: leads ? state.steering : undefined,
    undo: state.turn === side ? state.undo.map((step) => ({ ...step, sightings: cut(step.sightings) })) : [],
    dice: [],
    quiet: 0,
    inFlight: [],
  };
}

/** All that shows of a shot that strikes someone out of sight is that it has struck someone. */
const UNSEEN_VICTIM: Partial<Impact> = {
  end: 'unit',
  name: '',
  victim: undefined,
  chance: 0,
  damage: 0,
  critical: false,
  abilities: [],
};

/** Takes out the names of those whom the side cannot see, and what was done to them. */
function knownEvent(event: GameEvent, known: Knowledge): GameEvent {
  const ifSeen = (name?: string): string | undefined => name && unitNamed(known, name)?.name;
  switch (event.type) {
    case 'used':
      return { ...event, unit: ifSeen(event.unit), target: ifSeen(event.target) };
    case 'door':
    case 'fell':
    case 'lamp':
    case 'rolled':
      return { ...event, unit: ifSeen(event.unit) };
    case 'fired':
    case 'landed': {
      const { impact } = event;
      const victim = ifSeen(impact.victim);
      const cut: Impact = {
        ...impact,
        target: ifSeen(impact.target),
        ...(ifSeen(impact.target) !== impact.target && { modified: undefined }),
        ...(victim !== impact.victim && UNSEEN_VICTIM),
      };
      const isWhole = cut.target === impact.target && victim === impact.victim;
      return { ...event, impact: cut, ...(event.type === 'fired' && !isWhole && { roll: undefined }) };
    }
    default:
      return event;
  }
}

/** Cuts what a command did down to what one side knows of it. */
export function knownTo(
  side: PlayingSide,
  { state, events }: { readonly state: State; readonly events: readonly RecordedEvent[] },
): { state: Knowledge; events: KnownEvent[] } {
  const witnessed = events.filter(({ witnesses }) => witnesses.includes(side));
  return {
    state: knowledgeOf(state, side),
    events: witnessed.map((recorded) => {
      const known = knowledgeOf(recorded.state, side);
      return { event: knownEvent(recorded.event, known), state: known };
    }),
  };
}

/** The unit that an event is about, if it has one and the side can see it. */
export function actorOf({ event, state }: KnownEvent): Unit | undefined {
  return 'unit' in event && event.unit !== undefined ? unitNamed(state, event.unit) : undefined;
}
