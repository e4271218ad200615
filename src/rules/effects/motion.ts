import { type Point, direction, distance, moved } from '../../geometry/point.ts';
import { canStand, canWalk } from '../../world/ground.ts';
import { stepClear } from '../actions/footing.ts';
import type { MapDraft } from '../state/draft.ts';
import { isUp } from '../state/unit.ts';
import type { Change, Forecast } from './change.ts';

/** Metres between the places at which a push may end. */
const STEP = 0.25;

/** Units are pushed farthest first, so that they make room for the rest. */
export const forecastPush: Forecast<'push'> = ({ stage, state, user, at, radius, units }, { metres }) => {
  const from = radius > 0 ? at : user!.at;
  const places = new Map(state.units.filter(isUp).map((unit) => [unit.name, unit.at]));
  const pushed = units.filter((unit) => isUp(unit) && unit.name !== user!.name);
  return pushed
    .sort((a, b) => distance(from, b.at) - distance(from, a.at))
    .flatMap(({ name, at: start }): Change[] => {
      places.delete(name);
      const ground = { world: stage.world(state), bodies: [...places.values()] };
      const way = direction(distance(from, start) > 0 ? from : user!.at, start);
      let to = start;
      for (let far = STEP; far <= metres; far += STEP) {
        const next = moved(start, way, far);
        if (!canWalk(ground, start, next) || !canStand(ground, next)) break;
        to = next;
      }
      places.set(name, to);
      return to === start ? [] : [{ type: 'move', unit: name, to }];
    });
};

export const forecastMove: Forecast<'move'> = ({ user, at }) => [{ type: 'move', unit: user!.name, to: at }];

export function displace(draft: MapDraft, name: string, to: Point): void {
  draft.update(name, { at: to, walk: undefined, watching: false });
  // Someone hidden may be standing there.
  stepClear(draft, name);
  draft.emit({ type: 'displaced', unit: name });
}
