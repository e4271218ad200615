import { between, direction, type Point } from '../geometry/point.ts';
import { actorOf, type Knowledge } from '../rules/perception/knowledge.ts';
import { unitNamed } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { restOfRoute, routeLength } from '../world/route.ts';
import type { Playback, Playing } from './playback.ts';

/** A unit as it is on screen at this instant. */
export interface Pose {
  readonly unit: Unit;
  readonly at: Point;
  readonly facing: Point;
  readonly moving: boolean;
}

/** Everyone whom the viewer can see. While exploring they are `share` of the way from `before` to now. */
export function posesOf(
  { shown, running, clock }: Playback,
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
  const moving = running.flatMap((playing) => poseIn(playing, clock) ?? []);
  return [...poses.filter(({ unit }) => moving.every((pose) => pose.unit.name !== unit.name)), ...moving];
}

/** Of someone who is walking, leaping or being pushed. */
function poseIn({ recorded, before, start, end }: Playing, clock: number): Pose | undefined {
  const { event } = recorded;
  const [unit, share] = [actorOf(recorded), (clock - start) / (end - start)];
  if (unit && event.type === 'displaced') {
    const from = unitNamed(before, unit.name)?.at ?? unit.at;
    return { unit, at: between(from, unit.at, share * (2 - share)), facing: unit.facing, moving: false };
  }
  if (!unit || event.type !== 'moved') return undefined;
  const [at, ahead] = restOfRoute(event.route, share * routeLength(event.route));
  return { unit, at: at!, facing: ahead ? direction(at!, ahead) : unit.facing, moving: true };
}
