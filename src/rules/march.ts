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
import { type State, TEAMS, type Team, teamOf } from './state.ts';
import { withKnownTerrain } from './terrain-memory.ts';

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

/** Who is in sight of each side. */
function shown({ sightings }: State): string {
  const visible = (team: Team): string[] =>
    sightings[team].filter((seen) => seen.visible).map((seen) => seen.unit.name);
  return JSON.stringify(TEAMS.map(visible));
}

/**
 * Walks a unit along a route, and stops early when its side sights a new opponent, when `drawsFire` says so, or at
 * a ward or a shut door that the side did not know of. A `moved` event ends wherever either side's view changes, so
 * each is wholly seen or wholly hidden. `pay` is told what has been walked before every event.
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
  const team = teamOf(play.unit(name));
  const expected = withKnownTerrain(play.state, team);
  pay({ metres, doors });
  let start = play.state;
  const endStretch = (): void => {
    pay({ metres, doors });
    if (stretch.length > 1) play.emit({ type: 'moved', unit: name, route: stretch }, undefined, start);
    stretch = stretch.slice(-1);
  };
  const isBlocked = (step: Point): boolean =>
    !isFree(play.stage.walkways(play.state), step) ||
    doorsAt(play.stage, play.state, step).some((door) => expected.terrain.openDoors.includes(door));
  const lookAbout = (): Marched['halt'] => {
    const before = shown(play.state);
    const news = perceive(play);
    const guards = whoNotices(play, [play.unit(name)]);
    if (guards.length > 0 || shown(play.state) !== before) endStretch();
    announce(play, news);
    for (const [guard, by] of guards) alertGuard(play, guard, by);
    if (guards.length > 0) perceive(play);
    if (drawsFire()) return 'overwatch';
    return news[team].length > 0 ? 'sighting' : undefined;
  };

  let halt: Marched['halt'];
  for (const step of stepsOf(play.stage.walkways(expected), route)) {
    const from = stretch.at(-1)!;
    if (isBlocked(step)) {
      halt = 'obstacle';
      break;
    }
    for (const door of doorsAt(play.stage, play.state, step)) {
      doors++;
      endStretch();
      swingDoor(play, name, door, true);
      halt ??= lookAbout();
    }
    if (unitAt(play.state, step, name)) halt ??= 'body';
    if (halt) break;
    if (stretch.length === 1) start = play.snapshot();
    metres += distance(from, step);
    stretch.push(step);
    play.update(name, { at: step, facing: direction(from, step) });
    halt = lookAbout();
    if (halt) break;
  }
  endStretch();
  return { metres, doors, halt };
}
