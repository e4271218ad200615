// Effects that leave something on the map: zones and raised cover.
import { type Point, direction, distance } from '../../geometry/point.ts';
import { isReached } from '../../shot/blast.ts';
import type { Person } from '../../shot/person.ts';
import { columnOf, rowOf } from '../../world/world.ts';
import { shoveClear } from '../actions/footing.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import {
  PLAYING_SIDES,
  type PlacedZone,
  type PlayingSide,
  type RaisedCover,
  type State,
  playingSideOf,
} from '../state/state.ts';
import { rememberShapes } from '../perception/terrain-memory.ts';
import { isUp } from '../state/unit.ts';
import type { Forecast } from './change.ts';

export function isInZone(
  stage: Stage,
  state: State,
  zone: PlacedZone,
  person: Pick<Person, 'at' | 'stance'>,
): boolean {
  const { radius } = stage.content.zones[zone.name]!;
  return distance(zone.at, person.at) <= radius && isReached(stage.world(state), zone.at, person);
}

/** Smoke rises, so both sides know of it. */
export function placedZone({ content }: Stage, name: string, at: Point, side: PlayingSide): PlacedZone {
  const { turns, hides } = content.zones[name]!;
  return { name, at, side, turns, seenBy: hides ? PLAYING_SIDES : [] };
}

export const forecastZone: Forecast<'zone'> = ({ stage, state, user, at }, { zone: name }) => {
  const placed = placedZone(stage, name, at, user ? playingSideOf(user) : state.turn);
  const zone = user && placed.seenBy.length === 0 ? { ...placed, seenBy: [placed.side] } : placed;
  const inside = state.units.filter((unit) => isUp(unit) && isInZone(stage, state, zone, unit));
  return [{ type: 'zone', zone, units: inside.map((unit) => unit.name) }];
};

/** Raised cover takes its id from its cell. A serial number would reveal that other cover had been raised unseen. */
function idAt(stage: Stage, state: State, { x, y }: Point): number {
  const world = stage.world(state);
  return stage.level.shapes.length + rowOf(world, y) * world.columns + columnOf(world, x);
}

export const forecastCover: Forecast<'cover'> = ({ stage, state, source: ability, user, at }, { turns }) => {
  const facing = direction(user!.at, at);
  return [
    {
      type: 'cover',
      cover: { id: idAt(stage, state, at), ability, at, facing, side: playingSideOf(user!), turns },
    },
  ];
};

/** New cover replaces any in its cell, and starts unworn. */
export function withCover(state: State, cover: RaisedCover): State {
  const raisedCover = [...state.terrain.raisedCover.filter(({ id }) => id !== cover.id), cover];
  return { ...state, terrain: { ...state.terrain, raisedCover }, wear: { ...state.wear, [cover.id]: 0 } };
}

export function raiseCover(draft: MapDraft, cover: RaisedCover): void {
  const { terrain, wear } = withCover(draft.state, cover);
  draft.set({ terrain, wear });
  rememberShapes(draft, cover.side, new Set([cover.id]));
  shoveClear(draft);
}
