import { type Point, between, direction } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { restOfRoute, routeLength } from '../world/route.ts';
import type { Playback } from './playback.ts';

/** A unit as it is on screen at this instant. */
export interface Pose {
  readonly unit: Unit;
  readonly at: Point;
  readonly facing: Point;
  readonly moving: boolean;
}

/** Everyone whom the viewer can see. While exploring they are `share` of the way from `before` to now. */
export function posesOf(
  { shown, playing, clock }: Playback,
  before: Knowledge | undefined,
  share: number,
): Pose[] {
  const earlier = new Map(before?.units.map((unit) => [unit.name, unit.at]));
  const poses = shown.units.map((unit): Pose => {
    const from = earlier.get(unit.name) ?? unit.at;
    return {
      unit,
      at: from === unit.at ? from : between(from, unit.at, share),
      facing: unit.facing,
      moving: from !== unit.at,
    };
  });
  if (playing?.recorded.event.type !== 'moved') return poses;

  const { unit: name, route } = playing.recorded.event;
  const rest = restOfRoute(
    route,
    (routeLength(route) * (clock - playing.start)) / (playing.end - playing.start),
  );
  const unit = unitNamed(shown, name)!;
  const facing = rest[1] ? direction(rest[0]!, rest[1]) : unit.facing;
  return [...poses.filter((pose) => pose.unit.name !== name), { unit, at: rest[0]!, facing, moving: true }];
}
