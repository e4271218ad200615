// A move in combat, step by step: doors open, people come into sight, and something may stop it.
import { between, direction, distance, type Point } from '../../geometry/point.ts';
import { CELL } from '../../world/measures.ts';
import type { Route } from '../../world/route.ts';
import { isFree, type World } from '../../world/world.ts';
import { spotIntruder, whoNotices } from '../perception/alarm.ts';
import { announce, perceive } from '../perception/perception.ts';
import { withKnownTerrain } from '../perception/terrain-memory.ts';
import type { MapDraft } from '../state/draft.ts';
import type { EventOf } from '../state/events.ts';
import { PLAYING_SIDES, playingSideOf, type State } from '../state/state.ts';
import { doorsAt, swingDoor } from './doors.ts';
import { unitAt } from './footing.ts';
import { moveBody } from './movement.ts';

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

/** Whether the same people are in sight of each side. */
function showsSame(before: State, after: State): boolean {
  return PLAYING_SIDES.every((side) => {
    const [was, is] = [before, after].map(({ sightings }) =>
      sightings[side].filter(({ visible }) => visible),
    );
    return was!.length === is!.length && was!.every(({ unit }, n) => unit.name === is![n]!.unit.name);
  });
}

/**
 * Walks a unit along a route, and stops early when its side sights a new opponent, when `drawsFire` says so,
 * or at raised cover or a shut door that the side did not know of. A `moved` event ends wherever either
 * side's view changes, so each is wholly seen or wholly hidden. `pay` is told what has been walked before
 * every event.
 */
export function march(
  draft: MapDraft,
  name: string,
  route: Route,
  drawsFire: () => boolean = () => false,
  pay: (so: Marched) => void = () => {},
): Marched {
  let stretch = [route[0]!];
  let [metres, doors] = [0, 0];
  const side = playingSideOf(draft.unit(name));
  const expected = withKnownTerrain(draft.state, side);
  pay({ metres, doors });
  let start = draft.state;
  const endStretch = (): void => {
    pay({ metres, doors });
    if (stretch.length > 1) draft.emit({ type: 'moved', unit: name, route: stretch }, undefined, start);
    stretch = stretch.slice(-1);
  };
  const isBlocked = (step: Point): boolean =>
    !isFree(draft.stage.walkways(draft.state), step) ||
    doorsAt(draft.stage, draft.state, step).some((door) => expected.terrain.openDoors.includes(door));
  const lookAbout = (isStep = false): Marched['halt'] => {
    const before = draft.state;
    const news = perceive(draft, isStep ? draft.unit(name) : undefined);
    const guards = whoNotices(draft, [draft.unit(name)], true);
    if (guards.length > 0 || !showsSame(before, draft.state)) endStretch();
    announce(draft, news);
    for (const [guard, by] of guards) spotIntruder(draft, guard, by);
    if (guards.length > 0) perceive(draft);
    if (drawsFire()) return 'overwatch';
    return news[side].length > 0 ? 'sighting' : undefined;
  };

  let halt: Marched['halt'];
  for (const step of stepsOf(draft.stage.walkways(expected), route)) {
    const from = stretch.at(-1)!;
    if (isBlocked(step)) {
      halt = 'obstacle';
      break;
    }
    for (const door of doorsAt(draft.stage, draft.state, step)) {
      doors++;
      endStretch();
      swingDoor(draft, name, door, true);
      halt ??= lookAbout();
    }
    if (unitAt(draft.state, step, name)) halt ??= 'body';
    if (halt) break;
    if (stretch.length === 1) start = draft.snapshot();
    if (!moveBody(draft, name, step, 'step', { facing: direction(from, step) })) {
      halt = 'obstacle';
      break;
    }
    const hasLooked = metres > 0;
    metres += distance(from, step);
    stretch.push(step);
    halt = lookAbout(hasLooked);
    if (halt) break;
  }
  endStretch();
  return { metres, doors, halt };
}
