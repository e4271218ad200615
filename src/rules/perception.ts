// What each side can see, and what it remembers of those it no longer sees.
import { withinReach } from '../geometry/buckets.ts';
import { type Point, distance } from '../geometry/point.ts';
import { sees } from '../visibility/full-check.ts';
import type { World } from '../world/world.ts';
import type { Play } from './play.ts';
import { type Sighting, type State, type Team, fighters, opposing } from './state.ts';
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

export function partySees(play: Play, point: Point): boolean {
  return fighters(play.state, 'party').some((unit) => inSight(play.world, unit.at, point));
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

/** Brings both sides' sightings up to date, and gives the opponents who turned up where they were not known to be. */
export function perceive(play: Play): Record<Team, Unit[]> {
  const party = look(play.world, play.state, 'party');
  const enemy = look(play.world, play.state, 'enemy');
  play.set({ sightings: { party: party.sightings, enemy: enemy.sightings } });
  if (enemy.sightings.some(({ unit, visible }) => visible && unit.side === 'party' && isUp(unit)))
    play.set({ quiet: 0 });
  if (party.news.length > 0) play.set({ undo: [] });
  return { party: party.news, enemy: enemy.news };
}

/** `perceive`, telling the party whom it has found. */
export function lookAround(play: Play): void {
  announce(play, perceive(play).party);
}

export function announce(play: Play, sighted: readonly Unit[]): void {
  for (const unit of sighted) play.emit({ type: 'sighted', unit: unit.name });
}

/** Tells a side where someone is, as a gunshot does. */
export function tipOff(play: Play, team: Team, unit: Unit): void {
  const { sightings, tick } = play.state;
  if (team === 'enemy') play.set({ quiet: 0 });
  if (sightings[team].some((seen) => seen.visible && seen.unit.name === unit.name)) return;
  const others = sightings[team].filter((seen) => seen.unit.name !== unit.name);
  play.set({ sightings: { ...sightings, [team]: [...others, { unit, visible: false, tick }] } });
}
