// A move in combat, step by step: doors open, people come into sight, and something may stop it.
import { type Point, between, direction, distance } from '../geometry/point.ts';
import { CELL } from '../world/measures.ts';
import type { Route } from '../world/route.ts';
import { type World, isFree } from '../world/world.ts';
import { alertGuard, whoNotices } from './alarm.ts';
import { doorsAt, swingDoor } from './doors.ts';
import type { EventOf } from './events.ts';
import { unitAt } from './footing.ts';
import { announce, perceive } from './perception.ts';
import type { Play } from './play.ts';
import { type State, isVisibleTo, teamOf } from './state.ts';

/** The places along a route at which anything is checked, at most a cell apart. The start is not one. */
export function stepsOf(world: World, route: Route): Point[] {
  const steps = route.slice(1).flatMap((to, n) => {
    const count = Math.ceil(distance(route[n]!, to) / CELL);
    return Array.from({ length: count }, (_, step) =>
      step + 1 === count ? to : between(route[n]!, to, (step + 1) / count),
    );
  });
  // Rounding can put a step that grazes a corner on the wrong side of it.
  return steps.filter((step) => isFree(world, step));
}

export interface Marched {
  readonly metres: number;
  readonly doors: number;
  readonly halt?: EventOf<'halted'>['by'];
}

function shown(state: State): string {
  return JSON.stringify(state.sightings.party.filter((seen) => seen.visible).map((seen) => seen.unit.name));
}

/**
 * Walks a unit along a route, and stops early when its side sights a new opponent or `drawsFire` says so.
 * A `moved` event ends wherever the party's view changes, so each is wholly seen or wholly hidden.
 * `pay` is told what has been walked before every event.
 */
export function march(
  play: Play,
  name: string,
  route: Route,
  drawsFire: () => boolean,
  pay: (so: Marched) => void,
): Marched {
  let stretch = [route[0]!];
  let [metres, doors] = [0, 0];
  let seen = isVisibleTo(play.state, 'party', play.unit(name));
  const endStretch = (): void => {
    pay({ metres, doors });
    if (stretch.length > 1) play.emit({ type: 'moved', unit: name, route: stretch }, seen);
    stretch = stretch.slice(-1);
    seen = isVisibleTo(play.state, 'party', play.unit(name));
  };
  const lookAbout = (): Marched['halt'] => {
    const before = shown(play.state);
    const news = perceive(play);
    const guards = whoNotices(play, [play.unit(name)]);
    if (guards.length > 0 || shown(play.state) !== before) endStretch();
    announce(play, news.party);
    for (const [guard, by] of guards) alertGuard(play, guard, by);
    if (guards.length > 0) perceive(play);
    if (drawsFire()) return 'overwatch';
    return news[teamOf(play.unit(name))].length > 0 ? 'sighting' : undefined;
  };

  let halt: Marched['halt'];
  for (const step of stepsOf(play.stage.walkways(play.state), route)) {
    const from = stretch.at(-1)!;
    for (const door of doorsAt(play.stage, play.state, step)) {
      doors++;
      endStretch();
      swingDoor(play, name, door, true);
      halt ??= lookAbout();
    }
    if (unitAt(play.state, step, name)) halt ??= 'body';
    if (halt) break;
    metres += distance(from, step);
    stretch.push(step);
    play.update(name, { at: step, facing: direction(from, step) });
    halt = lookAbout();
    if (halt) break;
  }
  endStretch();
  return { metres, doors, halt };
}
