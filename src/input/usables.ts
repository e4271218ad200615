// The things on a map that can be used by hand: doors, containers, carts, lamps, bells, bodies, exits and people.
import { knotOf } from '../adventure/travel/interact.ts';
import { asksForLight } from '../content/schema/environments.ts';
import type { Session } from '../game/session.ts';
import { squareAt } from '../geometry/box.ts';
import { centreOf, nearestOn, polyline, type Outline } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { cartsOf } from '../rules/actions/carts.ts';
import { DOOR_REACH, reachesDoor } from '../rules/actions/doors.ts';
import { workingAlarms } from '../rules/actions/fixtures.ts';
import { isRefusal } from '../rules/apply.ts';
import { canBeDragged } from '../rules/exploring/drag.ts';
import { workableLamps } from '../rules/perception/light.ts';
import type { Container, Exit } from '../rules/state/features.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { shapesIn } from '../world/nearby.ts';
import type { Intent } from './intent.ts';
import { priceOrRefusal } from './readying.ts';
import { raised } from './tilt.ts';

export type Use = Extract<
  Intent,
  { type: 'door' | 'loot' | 'talk' | 'lamp' | 'cut' | 'push' | 'drag' | 'flee' }
>;

interface Fixture {
  readonly use: Exclude<Use, { type: 'talk' | 'flee' }>;
  readonly outline: Outline;
}

/** Metres round a thing in which the pointer means it, and the heights at which its picture and its marker appear. */
const PICK = {
  door: { metres: 0.3, heights: [0, 0.8] },
  loot: { metres: 0.45, heights: [0, 1.3] },
  lamp: { metres: 0.4, heights: [0, 0.8, 1.6] },
  cut: { metres: 0.45, heights: [0, 1, 2, 2.8] },
  push: { metres: 0.15, heights: [0, 0.5, 1] },
  drag: { metres: 0.5, heights: [0] },
} as const;

export function fullContainers({ scenario, adventure, place }: Session): Container[] {
  const { spent, absent } = adventure.memory;
  return scenario.features(place).containers.filter(({ id }) => !spent.includes(id) && !absent.includes(id));
}

export function openExits({ scenario, adventure, place }: Session): Exit[] {
  return scenario.features(place).exits.filter(({ id }) => !adventure.memory.absent.includes(id));
}

/** Whether, for all that the party knows, there is still a guard to get past. */
export function isSneaking({ stage, shown, adventure, scenario, place }: Session): boolean {
  if (shown.side !== 'party' || !shown.rules.sneaking) return false;
  const { characters } = scenario.features(place);
  const known = new Map(shown.sightings.party.map(({ unit }) => [unit.name, unit]));
  const isAway = (name: string): boolean =>
    characters.some((part) => part.name === name && adventure.memory.absent.includes(part.id));
  return stage.level.units.some(({ name, side, arrives }) => {
    const seen = known.get(name);
    return seen
      ? seen.side === 'enemy' && isUp(seen) && !seen.alert
      : side === 'enemy' && !arrives && !isAway(name);
  });
}

/** Whether it makes a difference to be lit: to guards, or to the odds. */
export function lightMatters(session: Session): boolean {
  return isSneaking(session) || asksForLight(session.stage.environment);
}

function sneakingFixtures({ stage, shown }: Session, unit: string): Fixture[] {
  const bodies = shown.phase === 'exploring' ? shown.units.filter((body) => canBeDragged(shown, body)) : [];
  const fixture = (use: Fixture['use'], at: Point): Fixture => ({ use, outline: polyline([at]) });
  return [
    ...bodies.map(({ name, at }) => fixture({ type: 'drag', unit, target: name }, at)),
    ...workingAlarms(stage, shown).map(({ id, at }) => fixture({ type: 'cut', unit, alarm: id }, at)),
  ];
}

/** A large map has thousands of doors, so only those within reach of `place` are listed. `PICK` reaches less far. */
function fixtures(session: Session, unit: string, place: Point): Fixture[] {
  const { stage, shown } = session;
  const { absent, openDoors } = shown.terrain;
  const doors = [...shapesIn(stage.drawn, squareAt(place, DOOR_REACH))]
    .map(({ id }) => id)
    .filter((id) => stage.doors.has(id) && !absent.includes(id))
    .sort((a, b) => a - b);
  return [
    ...doors.map((door) => ({
      use: { type: 'door', unit, door, open: !openDoors.includes(door) } as const,
      outline: stage.level.shapes[door]!.outline,
    })),
    ...(shown.phase === 'exploring' ? fullContainers(session) : []).map(({ id, outline }) => ({
      use: { type: 'loot', unit, container: id } as const,
      outline,
    })),
    ...cartsOf(stage, shown).map(({ id, outline }) => ({
      use: { type: 'push', unit, cart: id } as const,
      outline,
    })),
    ...(lightMatters(session) ? workableLamps(stage, shown) : []).map(({ id, at }) => ({
      use: { type: 'lamp', unit, lamp: id, lit: shown.unlit.includes(id) } as const,
      outline: polyline([at]),
    })),
    ...(isSneaking(session) ? sneakingFixtures(session, unit) : []),
  ];
}

/** The thing under the pointer, on ground that has been seen. */
export function useAt(session: Session, { name }: Unit, point: Point): Use | undefined {
  return fixtures(session, name, point).find(({ use, outline }) => {
    const { metres, heights } = PICK[use.type];
    return heights.some((height) => {
      const place = raised(point, -height);
      const nearest = nearestOn(outline, place);
      return (
        distance(place, nearest) <= metres &&
        [nearest, centreOf(outline)].some(({ x, y }) => session.explored.has(x, y))
      );
    });
  })?.use;
}

/** The nearest thing that a unit could use from where it stands. One who drags a body can only let go. */
export function useBeside(session: Session, { name: unit, at, dragging }: Unit): Use | undefined {
  if (dragging !== undefined) return { type: 'drag', unit };
  const { stage, shown, poses } = session;
  const people = poses.filter((pose) => knotOf(stage, shown, pose.unit.name) !== undefined);
  const isAtHand = (use: Use): boolean => {
    if (use.type === 'door') return reachesDoor(stage, shown, at, use.door);
    const planned = priceOrRefusal(stage, shown, use);
    return !isRefusal(planned) || planned.reason === 'not-enough-ap' || planned.reason === 'scattered';
  };
  const things: { use: Use; place: Point }[] = [
    ...fixtures(session, unit, at).map(({ use, outline }) => ({ use, place: nearestOn(outline, at) })),
    ...people.map((pose) => ({
      use: { type: 'talk', unit, target: pose.unit.name } as const,
      place: pose.unit.at,
    })),
    ...openExits(session).map(({ id, outline }) => ({
      use: { type: 'flee', unit, exit: id } as const,
      place: nearestOn(outline, at),
    })),
  ];
  return things.sort((a, b) => distance(at, a.place) - distance(at, b.place)).find(({ use }) => isAtHand(use))
    ?.use;
}
