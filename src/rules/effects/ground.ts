// Effects that leave something on the map: zones and raised cover.
import { Buckets } from '../../geometry/buckets.ts';
import { direction, distance, type Point } from '../../geometry/point.ts';
import { isReached } from '../../shot/blast.ts';
import type { Person } from '../../shot/person.ts';
import { columnOf, rowOf } from '../../world/world.ts';
import { wouldCrush } from '../actions/footing.ts';
import { shoveClear } from '../actions/movement.ts';
import { alertWitnesses } from '../perception/alarm.ts';
import { rememberShapes } from '../perception/terrain-memory.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import { coverShape, type Stage } from '../state/stage.ts';
import {
  PLAYING_SIDES,
  playingSideOf,
  type PlacedZone,
  type PlayingSide,
  type RaisedCover,
  type State,
} from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import type { EffectRun, Scope } from './scope.ts';

/** The most zones that a map holds. */
export const MOST_ZONES = 500;
/** Metres within which two zones are on one spot. */
const ONE_SPOT = 0.1;
/** Metres along a side of the squares by which zones are found. */
const SQUARE = 8;

export function isInZone(
  stage: Stage,
  state: State,
  zone: PlacedZone,
  person: Pick<Person, 'at' | 'stance'>,
): boolean {
  const { radius } = stage.content.zones[zone.name]!;
  return distance(zone.at, person.at) <= radius && isReached(stage.world(state), zone.at, person);
}

/** Gives a look-up of the zones that someone stands in, oldest first, out of those that there are now. */
export function zonesUnder(draft: MapDraft): (unit: Unit) => PlacedZone[] {
  const [{ stage }, { zones }] = [draft, draft.state];
  const widest = Math.max(0, ...Object.values(stage.content.zones).map(({ radius }) => radius));
  const places = new Buckets<number>(SQUARE);
  zones.forEach(({ at }, n) => places.add(n, at));
  return (unit) =>
    places
      .around(unit.at, widest)
      .filter((n) => isInZone(stage, draft.state, zones[n]!, unit))
      .sort((a, b) => a - b)
      .map((n) => zones[n]!);
}

/** Smoke rises, so both sides know of it. */
export function placedZone(
  { content }: Stage,
  name: string,
  at: Point,
  side: PlayingSide,
  owner?: string,
): PlacedZone {
  const { turns, hides } = content.zones[name]!;
  return { name, at, side, turns, seenBy: hides ? PLAYING_SIDES : [], owner };
}

/** Lays zones over `old`. Each takes the place of any of its name on its spot, and past the limit the oldest go. */
export function addZones(draft: MapDraft, zones: readonly PlacedZone[], old = draft.state.zones): void {
  if (zones.length === 0) return;
  const all = [...old, ...zones];
  const laid = new Buckets<number>(SQUARE);
  zones.forEach(({ at }, n) => laid.add(old.length + n, at));
  const isReplaced = ({ name, at }: PlacedZone, place: number): boolean =>
    laid
      .around(at, ONE_SPOT)
      .some((n) => n > place && all[n]!.name === name && distance(all[n]!.at, at) < ONE_SPOT);
  draft.set({ zones: all.filter((zone, n) => !isReplaced(zone, n)).slice(-MOST_ZONES) });
}

/** A guard who finds themselves in the party's zone knows it. */
export const runZone: EffectRun<'zone'> = (draft, { user, at }, { zone: name }) => {
  const { stage, state } = draft;
  const placed = placedZone(stage, name, at, user ? playingSideOf(user) : state.turn, draft.cause?.unit);
  const zone = user && placed.seenBy.length === 0 ? { ...placed, seenBy: [placed.side] } : placed;
  const inside = user ? state.units.filter((unit) => isUp(unit) && isInZone(stage, state, zone, unit)) : [];
  addZones(draft, [zone]);
  for (const unit of inside) alertWitnesses(draft, unit, draft.unit(user!.name));
};

/** Raised cover takes its id from its cell. A serial number would reveal that other cover had been raised unseen. */
function idAt(stage: Stage, state: State, { x, y }: Point): number {
  const world = stage.world(state);
  return stage.level.shapes.length + rowOf(world, y) * world.columns + columnOf(world, x);
}

function coverFor(
  stage: Stage,
  state: State,
  { source: ability, user, at }: Scope,
  turns: number,
): RaisedCover {
  const [facing, side] = [direction(user!.at, at), playingSideOf(user!)];
  return { id: idAt(stage, state, at), ability, at, facing, side, turns };
}

export function whyNoCover(stage: Stage, state: State, scope: Scope): Refusal | undefined {
  const shape = coverShape(stage.content, coverFor(stage, state, scope, 0));
  return wouldCrush(stage, state, shape) ? { reason: 'occupied' } : undefined;
}

/** New cover replaces any in its cell, and starts unworn. */
export const runCover: EffectRun<'cover'> = (draft, scope, { turns }) => {
  const { terrain, wear } = draft.state;
  const cover = coverFor(draft.stage, draft.state, scope, turns);
  const raisedCover = [...terrain.raisedCover.filter(({ id }) => id !== cover.id), cover];
  draft.set({ terrain: { ...terrain, raisedCover }, wear: { ...wear, [cover.id]: 0 } });
  rememberShapes(draft, cover.side, new Set([cover.id]));
  shoveClear(draft);
};
