// Effects that leave something on the map: zones and raised cover.
import { type Point, direction, distance } from '../../geometry/point.ts';
import { isReached } from '../../shot/blast.ts';
import type { Person } from '../../shot/person.ts';
import { columnOf, rowOf } from '../../world/world.ts';
import { shoveClear } from '../footing.ts';
import type { Play } from '../play.ts';
import type { Stage } from '../stage.ts';
import { type PlacedZone, type RaisedCover, type State, teamOf } from '../state.ts';
import { rememberShape } from '../terrain-memory.ts';
import { isUp } from '../unit.ts';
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

export const forecastZone: Forecast<'zone'> = ({ stage, state, user, at }, { zone: name }) => {
  const team = teamOf(user!);
  const zone = { name, at, team, turns: stage.content.zones[name]!.turns, seenBy: [team] };
  const inside = state.units.filter((unit) => isUp(unit) && isInZone(stage, state, zone, unit));
  return [{ type: 'zone', zone, units: inside.map((unit) => unit.name) }];
};

/** Raised cover takes its id from its cell, as a serial number would tell of others. */
function idAt(stage: Stage, state: State, { x, y }: Point): number {
  const world = stage.world(state);
  return stage.level.shapes.length + rowOf(world, y) * world.columns + columnOf(world, x);
}

export const forecastCover: Forecast<'cover'> = ({ stage, state, source: ability, user, at }, { turns }) => {
  const facing = direction(user!.at, at);
  return [
    { type: 'cover', cover: { id: idAt(stage, state, at), ability, at, facing, team: teamOf(user!), turns } },
  ];
};

/** New cover replaces any in its cell, and starts unworn. */
export function withCover(state: State, cover: RaisedCover): State {
  const raisedCover = [...state.terrain.raisedCover.filter(({ id }) => id !== cover.id), cover];
  return { ...state, terrain: { ...state.terrain, raisedCover }, wear: { ...state.wear, [cover.id]: 0 } };
}

export function raiseCover(play: Play, cover: RaisedCover): void {
  const { terrain, wear } = withCover(play.state, cover);
  play.set({ terrain, wear });
  rememberShape(play, cover.team, cover.id);
  shoveClear(play);
}
