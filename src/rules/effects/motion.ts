import { type Point, direction, distance, moved } from '../../geometry/point.ts';
import { canStand, canWalk } from '../../world/ground.ts';
import { lookAround } from '../perception/perception.ts';
import type { MapDraft } from '../state/draft.ts';
import { isUp } from '../state/unit.ts';
import type { Change, Forecast } from './change.ts';
import { shortOfWalls } from './scatter.ts';
import { interrupt } from './status.ts';

/** Metres between the places at which a push may end. */
const STEP = 0.25;

/** Units are pushed farthest first, so that they make room for the rest. */
export const forecastPush: Forecast<'push'> = (
  { stage, state, user, at, radius, units, zones = [] },
  { metres },
) => {
  const world = stage.world(state);
  const from = radius > 0 ? at : user!.at;
  const wayFor = (start: Point): Point =>
    direction(distance(from, start) > 0 ? from : (user?.at ?? from), start);
  const drifts = zones
    .filter(({ name }) => stage.content.zones[name]!.drifts)
    .map((zone): Change => ({
      type: 'drift',
      zone,
      to: shortOfWalls(world, zone.at, moved(zone.at, wayFor(zone.at), metres)),
    }));
  const places = new Map(state.units.filter(isUp).map((unit) => [unit.name, unit.at]));
  const pushed = units.filter((unit) => isUp(unit) && unit.name !== user?.name);
  const moves = pushed
    .sort((a, b) => distance(from, b.at) - distance(from, a.at))
    .flatMap(({ name, at: start }): Change[] => {
      places.delete(name);
      const ground = { world, bodies: [...places.values()] };
      const way = wayFor(start);
      let to = start;
      for (let far = STEP; far <= metres; far += STEP) {
        const next = moved(start, way, far);
        if (!canWalk(ground, start, next) || !canStand(ground, next)) break;
        to = next;
      }
      places.set(name, to);
      return to === start ? [] : [{ type: 'move', unit: name, to }];
    });
  return [...moves, ...drifts];
};

export const forecastMove: Forecast<'move'> = ({ user, at }) => [{ type: 'move', unit: user!.name, to: at }];

export const forecastSwap: Forecast<'swap'> = ({ user, units }) =>
  units
    .filter((unit) => isUp(unit) && unit.name !== user!.name)
    .flatMap(({ name, at }) => [
      { type: 'move', unit: user!.name, to: at },
      { type: 'move', unit: name, to: user!.at },
    ]);

export function displace(draft: MapDraft, name: string, to: Point): void {
  draft.update(name, { at: to, walk: undefined });
  lookAround(draft);
  draft.emit({ type: 'displaced', unit: name });
  interrupt(draft, name);
}
