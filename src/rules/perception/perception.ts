// What each side can see, and what it remembers of those it no longer sees.
import { boxHolds, grown } from '../../geometry/box.ts';
import { Buckets, withinReach } from '../../geometry/buckets.ts';
import { touches } from '../../geometry/crossing.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import type { Shape } from '../../world/shape.ts';
import { only, type MapDraft } from '../state/draft.ts';
import type { GameEvent } from '../state/events.ts';
import type { Side } from '../state/names.ts';
import {
  fighters,
  opposing,
  PLAYING_SIDES,
  type HeardPlace,
  type PlacedZone,
  type PlayingSide,
  type Sighting,
  type State,
} from '../state/state.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { eyeAt, SIGHT_RANGE, type Eye } from './sight.ts';
import { misremembered, rememberShapes, withKnownTerrain } from './terrain-memory.ts';

/** Metres within which a unit that sees a last-seen place empty makes its side forget the place. */
const SEARCHED_WITHIN = 2.5;
const MEMORY_TICKS = 20 * TICKS_PER_SECOND;

function eyesOf({ state, world }: MapDraft, side: PlayingSide): Eye[] {
  return fighters(state, side).map(({ at }) => eyeAt(world, at));
}

function isSeenBy(eyes: readonly Eye[], point: Point): boolean {
  return eyes.some((eye) => eye.sees(point));
}

/** `seesPoint` for many places, as the side's units stand now. */
export function pointSight(draft: MapDraft, side: PlayingSide): (point: Point) => boolean {
  const eyesNear = withinReach(eyesOf(draft, side), SIGHT_RANGE);
  return (point) => isSeenBy(eyesNear(point), point);
}

export function seesPoint(draft: MapDraft, side: PlayingSide, point: Point): boolean {
  return isSeenBy(eyesOf(draft, side), point);
}

/** Tells which shapes a side sees. One that it sees someone through or just past counts, however narrow the view. */
function shapeSight({ state }: MapDraft, side: PlayingSide, all: readonly Eye[]): (shape: Shape) => boolean {
  const [eyes, people] = [new Buckets<Eye>(SIGHT_RANGE), new Buckets<Point>(SIGHT_RANGE)];
  for (const eye of all) eyes.add(eye, eye.at);
  for (const { unit, visible } of state.sightings[side]) if (visible) people.add(unit.at, unit.at);
  return (shape) => {
    const around = grown(shape.outline.box, SIGHT_RANGE);
    const near = eyes.inBox(around).filter(({ at }) => boxHolds(around, at));
    if (near.length === 0) return false;
    const isSeenPast = (other: Point): boolean =>
      boxHolds(around, other) &&
      near.some((eye) => touches(shape.outline, eye.at, other, BODY_WIDTH / 2) && eye.sees(other));
    return near.some((eye) => eye.seesShape(shape)) || people.inBox(around).some(isSeenPast);
  };
}

/** Emits events that changed shapes, each to any side that sees the shape, and to those that are `told` in any case. */
export function emitChanges(
  draft: MapDraft,
  changes: readonly { readonly event: GameEvent; readonly shape: Shape; readonly told: readonly Side[] }[],
): void {
  const seen = { party: new Set<number>(), enemy: new Set<number>() };
  for (const side of PLAYING_SIDES) {
    const isSeen = shapeSight(draft, side, eyesOf(draft, side));
    for (const { shape, told } of changes) if (told.includes(side) || isSeen(shape)) seen[side].add(shape.id);
    rememberShapes(draft, side, seen[side]);
  }
  for (const { event, shape } of changes) draft.emit(event, (side) => seen[side].has(shape.id));
}

/** True when the side has found something changed. */
function lookAtTerrain(draft: MapDraft, side: PlayingSide, eyes: readonly Eye[], mover?: Unit): boolean {
  const { stage, state } = draft;
  const changed = misremembered(state, side)
    .flatMap((id) => stage.shape(state, id) ?? stage.shape(withKnownTerrain(state, side), id) ?? [])
    .filter(({ outline }) => !mover || boxHolds(grown(outline.box, SIGHT_RANGE), mover.at));
  if (changed.length === 0) return false;
  const found = changed.filter(shapeSight(draft, side, eyes)).map(({ id }) => id);
  rememberShapes(draft, side, new Set(found));
  return found.length > 0;
}

/** True when the side has found one. It is seen by its middle, or by standing in its circle. */
function lookForZones(draft: MapDraft, side: PlayingSide, eyes: readonly Eye[]): boolean {
  const { stage, state } = draft;
  if (state.zones.every(({ seenBy }) => seenBy.includes(side))) return false;
  const eyesNear = withinReach(eyes, SIGHT_RANGE);
  const isNew = ({ name, at, seenBy }: PlacedZone): boolean =>
    !seenBy.includes(side) &&
    eyesNear(at).some((eye) => eye.sees(at) || distance(eye.at, at) <= stage.content.zones[name]!.radius);
  if (!state.zones.some(isNew)) return false;
  draft.set({
    zones: state.zones.map((zone) =>
      isNew(zone)
        ? { ...zone, seenBy: PLAYING_SIDES.filter((one) => one === side || zone.seenBy.includes(one)) }
        : zone,
    ),
  });
  return true;
}

function look(
  state: State,
  side: PlayingSide,
  eyes: readonly Eye[],
  mover?: Unit,
): { sightings: Sighting[]; heard: readonly HeardPlace[]; news: Unit[] } {
  const eyesNear = mover ? () => eyes : withinReach(eyes, SIGHT_RANGE);
  const newEyes = mover && eyes.filter(({ at }) => at === mover.at);
  const isStale = (at: Point, tick: number): boolean =>
    state.tick - tick > MEMORY_TICKS ||
    (newEyes ?? eyesNear(at)).some((eye) => distance(eye.at, at) < SEARCHED_WITHIN && eye.sees(at));
  const isVisible = (unit: Unit, was = false): boolean => {
    if (!newEyes || unit === mover) return isSeenBy(eyesNear(unit.at), unit.at);
    return was ? newEyes.length === 0 || isSeenBy(eyes, unit.at) : isSeenBy(newEyes, unit.at);
  };
  const before = new Map<string, Sighting>();
  for (const seen of state.sightings[side]) before.set(seen.unit.name, seen);
  const sightings: Sighting[] = [];
  const news: Unit[] = [];
  for (const unit of state.units) {
    if (unit.side === side) continue;
    const old = before.get(unit.name);
    if (isVisible(unit, old?.visible)) {
      const isSame = old?.visible && old.unit === unit && old.tick === state.tick;
      sightings.push(isSame ? old : { unit, visible: true, tick: state.tick });
      const expected = old && (old.visible || distance(old.unit.at, unit.at) < 0.01);
      if (!expected && unit.side === opposing(side) && isUp(unit)) news.push(unit);
    } else if (old?.visible) sightings.push({ ...old, visible: false });
    else if (old && !(isUp(old.unit) && isStale(old.unit.at, old.tick))) sightings.push(old);
  }
  const isSeen = (name?: string): boolean =>
    sightings.some(({ unit, visible }) => visible && unit.name === name);
  const heard = state.heard[side].filter(({ name, at, tick }) => !isSeen(name) && !isStale(at, tick));
  return { sightings, heard, news };
}

/**
 * Brings what both sides know up to date, and gives the opponents who turned up where they were not known to be. If all
 * that has happened since the last time is that `mover` took a step, only what that can change is looked at.
 */
export function perceive(draft: MapDraft, mover?: Unit): Record<PlayingSide, Unit[]> {
  const eyes = { party: eyesOf(draft, 'party'), enemy: eyesOf(draft, 'enemy') };
  const party = look(draft.state, 'party', eyes.party, mover);
  const enemy = look(draft.state, 'enemy', eyes.enemy, mover);
  draft.set({
    sightings: { party: party.sightings, enemy: enemy.sightings },
    heard: { party: party.heard, enemy: enemy.heard },
  });
  if (
    draft.state.quiet > 0 &&
    enemy.sightings.some(({ unit, visible }) => visible && unit.side === 'party' && isUp(unit))
  )
    draft.set({ quiet: 0 });
  const news = { party: party.news, enemy: enemy.news };
  for (const side of PLAYING_SIDES) {
    if (eyes[side].length === 0) continue;
    const discovered = [
      lookAtTerrain(draft, side, eyes[side], mover),
      lookForZones(draft, side, eyes[side]),
      news[side].length > 0,
    ].includes(true);
    if (discovered && side === draft.state.turn) draft.set({ undo: [] });
  }
  return news;
}

/** `perceive`, telling each side whom it has found. */
export function lookAround(draft: MapDraft): void {
  if (draft.looks) announce(draft, perceive(draft));
}

export function announce(draft: MapDraft, sighted: Readonly<Record<PlayingSide, readonly Unit[]>>): void {
  for (const side of PLAYING_SIDES)
    for (const { name } of sighted[side]) draft.emit({ type: 'sighted', unit: name }, only(side));
}

/** Tells a side who someone is and where, as a line-up does. */
export function showTo(draft: MapDraft, side: PlayingSide, unit: Unit): void {
  const { sightings, tick } = draft.state;
  const others = sightings[side].filter((seen) => seen.unit.name !== unit.name);
  draft.set({ sightings: { ...sightings, [side]: [...others, { unit, visible: false, tick }] } });
}

/** Tells a side where someone is, and no more, as a gunshot, a scent or `tracks` do. */
export function tipOff(
  draft: MapDraft,
  side: PlayingSide,
  { name, at, health }: Unit,
  tracks?: Unit['tracks'],
): void {
  const { sightings, heard, tick } = draft.state;
  if (side === 'enemy') draft.set({ quiet: 0 });
  const last = sightings[side].find(({ unit }) => unit.name === name);
  if (last?.visible || !isUp({ health })) return;
  if (last && isUp(last.unit)) {
    // Nobody keeps up a watch or a wind-up on the move.
    const elsewhere = distance(last.unit.at, at) > 0 && { watching: false, windUp: undefined };
    return showTo(draft, side, { ...last.unit, at, ...elsewhere, tracks: tracks ?? [] });
  }
  const others = heard[side].filter((other) => other.name !== name);
  draft.set({ heard: { ...heard, [side]: [...others, { name, at, tick, ...(tracks && { tracks }) }] } });
}
