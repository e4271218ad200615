// What each side can see, and what it remembers of those it no longer sees.
import { boxHolds, grown } from '../geometry/box.ts';
import { withinReach } from '../geometry/buckets.ts';
import { touches } from '../geometry/crossing.ts';
import { type Point, distance } from '../geometry/point.ts';
import { sees } from '../visibility/full-check.ts';
import { seesShape } from '../visibility/shape-sight.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import type { Shape } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { GameEvent } from './events.ts';
import { type Play, only } from './play.ts';
import { type PlacedZone, type Sighting, type State, TEAMS, type Team, fighters, opposing } from './state.ts';
import { misremembered, rememberShape, withKnownTerrain } from './terrain-memory.ts';
import { TICKS_PER_SECOND } from './time.ts';
import { type Unit, isUp } from './unit.ts';

/** Metres. No weapon reaches farther. */
export const SIGHT_RANGE = 40;
/** A last-seen place is given up by someone who comes this near and sees it empty. */
const SEARCHED_WITHIN = 2.5;
const MEMORY_TICKS = 20 * TICKS_PER_SECOND;

// A unit keeps the same point object until it moves, so only those who moved are looked at afresh.
const answers = new WeakMap<World, WeakMap<Point, WeakMap<Point, boolean>>>();

export function inSight(world: World, a: Point, b: Point): boolean {
  if (distance(a, b) > SIGHT_RANGE) return false;
  let inWorld = answers.get(world);
  if (!inWorld) answers.set(world, (inWorld = new WeakMap()));
  let fromHere = inWorld.get(a);
  if (!fromHere) inWorld.set(a, (fromHere = new WeakMap()));
  let answer = fromHere.get(b);
  if (answer === undefined) fromHere.set(b, (answer = sees(world, a, b)));
  return answer;
}

export function seesPoint(play: Play, team: Team, point: Point): boolean {
  return fighters(play.state, team).some((unit) => inSight(play.world, unit.at, point));
}

/** Tells which shapes a side sees. One that it sees someone through or just past counts, however narrow the view. */
function shapeSight({ state, world }: Play, team: Team): (shape: Shape) => boolean {
  const eyes = fighters(state, team).map(({ at }) => at);
  const people = state.sightings[team].filter(({ visible }) => visible).map(({ unit }) => unit.at);
  return (shape) => {
    const around = grown(shape.outline.box, SIGHT_RANGE);
    const isNear = (at: Point): boolean => boxHolds(around, at);
    const near = eyes.filter(isNear);
    if (near.length === 0) return false;
    const seesPast = (eye: Point, other: Point): boolean =>
      touches(shape.outline, eye, other, BODY_WIDTH / 2) && inSight(world, eye, other);
    return (
      near.some((eye) => seesShape(world, eye, shape, SIGHT_RANGE)) ||
      people.some((other) => isNear(other) && near.some((eye) => seesPast(eye, other)))
    );
  };
}

/** Emits an event that changed a shape, to the side that did it by hand and to any that sees the shape. */
export function emitChange(play: Play, event: GameEvent, shape: Shape, by?: Team): void {
  const witnesses = TEAMS.filter((team) => team === by || shapeSight(play, team)(shape));
  for (const team of witnesses) rememberShape(play, team, shape.id);
  play.emit(event, (team) => witnesses.includes(team));
}

/** True when the side has found something changed. */
function lookAtTerrain(play: Play, team: Team): boolean {
  const { stage, state } = play;
  if (fighters(state, team).length === 0) return false;
  const isSeen = shapeSight(play, team);
  const found = [...misremembered(state, team)].filter((id) => {
    const shape = stage.shape(state, id) ?? stage.shape(withKnownTerrain(state, team), id);
    return shape && isSeen(shape);
  });
  for (const id of found) rememberShape(play, team, id);
  return found.length > 0;
}

/** True when the side has found one. It is seen by its middle, or by standing in its circle. */
function lookForZones(play: Play, team: Team): boolean {
  const { stage, state } = play;
  const isNew = ({ name, at, seenBy }: PlacedZone): boolean =>
    !seenBy.includes(team) &&
    (seesPoint(play, team, at) ||
      fighters(state, team).some((unit) => distance(unit.at, at) <= stage.content.zones[name]!.radius));
  if (!state.zones.some(isNew)) return false;
  play.set({ zones: state.zones.map((zone) => (isNew(zone) ? { ...zone, seenBy: TEAMS } : zone)) });
  return true;
}

function look(world: World, state: State, team: Team): { sightings: Sighting[]; news: Unit[] } {
  const eyesNear = withinReach(fighters(state, team), SIGHT_RANGE);
  const before = new Map(state.sightings[team].map((seen) => [seen.unit.name, seen]));
  const sightings: Sighting[] = [];
  const news: Unit[] = [];
  for (const unit of state.units) {
    if (unit.side === team) continue;
    const old = before.get(unit.name);
    if (eyesNear(unit.at).some((eye) => inSight(world, eye.at, unit.at))) {
      sightings.push({ unit, visible: true, tick: state.tick });
      const expected = old && (old.visible || distance(old.unit.at, unit.at) < 0.01);
      if (!expected && unit.side === opposing(team) && isUp(unit)) news.push(unit);
    } else if (old) {
      const searched = (eye: Unit): boolean =>
        distance(eye.at, old.unit.at) < SEARCHED_WITHIN && inSight(world, eye.at, old.unit.at);
      const stale =
        !old.visible &&
        isUp(old.unit) &&
        (state.tick - old.tick > MEMORY_TICKS || eyesNear(old.unit.at).some(searched));
      if (!stale) sightings.push(old.visible ? { ...old, visible: false } : old);
    }
  }
  return { sightings, news };
}

/** Brings what both sides know up to date, and gives the opponents who turned up where they were not known to be. */
export function perceive(play: Play): Record<Team, Unit[]> {
  const party = look(play.world, play.state, 'party');
  const enemy = look(play.world, play.state, 'enemy');
  play.set({ sightings: { party: party.sightings, enemy: enemy.sightings } });
  if (enemy.sightings.some(({ unit, visible }) => visible && unit.side === 'party' && isUp(unit)))
    play.set({ quiet: 0 });
  const news = { party: party.news, enemy: enemy.news };
  for (const team of TEAMS) {
    const discovered = [lookAtTerrain(play, team), lookForZones(play, team), news[team].length > 0].includes(
      true,
    );
    if (discovered && team === play.state.turn) play.set({ undo: [] });
  }
  return news;
}

/** `perceive`, telling each side whom it has found. */
export function lookAround(play: Play): void {
  announce(play, perceive(play));
}

export function announce(play: Play, sighted: Readonly<Record<Team, readonly Unit[]>>): void {
  for (const team of TEAMS)
    for (const { name } of sighted[team]) play.emit({ type: 'sighted', unit: name }, only(team));
}

/** Tells a side where someone is, as a gunshot does. */
export function tipOff(play: Play, team: Team, unit: Unit): void {
  const { sightings, tick } = play.state;
  if (team === 'enemy') play.set({ quiet: 0 });
  if (sightings[team].some((seen) => seen.visible && seen.unit.name === unit.name)) return;
  const others = sightings[team].filter((seen) => seen.unit.name !== unit.name);
  play.set({ sightings: { ...sightings, [team]: [...others, { unit, visible: false, tick }] } });
}
