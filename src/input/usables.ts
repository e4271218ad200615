// The things on a map that can be used by hand: doors, containers, and people with something to say.
import { knotOf, whyNoInteraction } from '../adventure/travel/interact.ts';
import { type Outline, centreOf, nearestOn } from '../geometry/outline.ts';
import { type Point, distance } from '../geometry/point.ts';
import { raised } from './tilt.ts';
import type { Intent } from './intent.ts';
import { reachesDoor } from '../rules/actions/doors.ts';
import type { Container } from '../rules/state/features.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Session } from '../game/session.ts';

export type Use = Extract<Intent, { type: 'door' | 'loot' | 'talk' }>;

/** Metres round a thing in which the pointer means it, and the heights at which its picture and its marker appear. */
const PICK = { door: { metres: 0.3, heights: [0, 0.8] }, loot: { metres: 0.45, heights: [0, 1.3] } } as const;

export function fullContainers({ scenario, adventure, place }: Session): Container[] {
  const { spent, absent } = adventure.memory;
  return scenario.features(place).containers.filter(({ id }) => !spent.includes(id) && !absent.includes(id));
}

function fixtures(
  session: Session,
  unit: string,
): { use: Exclude<Use, { type: 'talk' }>; outline: Outline }[] {
  const { stage, shown } = session;
  const { absent, openDoors } = shown.terrain;
  const doors = [...stage.doors].filter((door) => !absent.includes(door));
  return [
    ...doors.map((door) => ({
      use: { type: 'door', unit, door, open: !openDoors.includes(door) } as const,
      outline: stage.level.shapes[door]!.outline,
    })),
    ...(shown.phase === 'exploring' ? fullContainers(session) : []).map(({ id, outline }) => ({
      use: { type: 'loot', unit, container: id } as const,
      outline,
    })),
  ];
}

/** The door or container under the pointer, on ground that has been seen. */
export function useAt(session: Session, { name }: Unit, point: Point): Use | undefined {
  return fixtures(session, name).find(({ use, outline }) => {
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

/** The nearest thing that a unit could use from where it stands. */
export function useBeside(session: Session, { name, at }: Unit): Use | undefined {
  const { stage, shown, poses } = session;
  const people = poses.filter(({ unit }) => knotOf(stage, shown, unit.name) !== undefined);
  return [
    ...fixtures(session, name).map(({ use, outline }) => ({ use, place: nearestOn(outline, at) })),
    ...people.map(({ unit }) => ({
      use: { type: 'talk', unit: name, target: unit.name } as const,
      place: unit.at,
    })),
  ]
    .filter(({ use }) =>
      use.type === 'door' ? reachesDoor(stage, shown, at, use.door) : !whyNoInteraction(stage, shown, use),
    )
    .sort((a, b) => distance(at, a.place) - distance(at, b.place))[0]?.use;
}
