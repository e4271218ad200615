import { direction, distance, moved, type Point } from '../../geometry/point.ts';
import { bodiesOverlap, canWalk } from '../../world/ground.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import { restOfRoute } from '../../world/route.ts';
import { isFree } from '../../world/world.ts';
import { doorsAt, swingDoor } from '../actions/doors.ts';
import { moveBody, stopWalking } from '../actions/movement.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { isUp, isWithParty, type Unit } from '../state/unit.ts';
import { pullBody } from './drag.ts';

/** Metres a second. */
export const GAIT_SPEED = {
  standing: 3.4,
  crouched: 1.9,
  patrol: 1.2,
  searching: 1.7,
  running: 3.2,
  dragging: 1.3,
} as const;

function gaitOf(unit: Unit): keyof typeof GAIT_SPEED {
  if (isWithParty(unit)) return unit.dragging === undefined ? unit.stance : 'dragging';
  return unit.task?.type === 'ring' ? 'running' : unit.duty?.lookAt ? 'searching' : 'patrol';
}

function strideOf(unit: Unit): number {
  return GAIT_SPEED[gaitOf(unit)] / TICKS_PER_SECOND;
}

/** Friends brush past each other, so that a doorway never jams. Anyone else is in the way. */
function isBarred(draft: MapDraft, unit: Unit, to: Point): boolean {
  return draft
    .near(to, BODY_WIDTH)
    .some(
      (other) =>
        (isWithParty(unit) ? !isWithParty(other) : other.side !== unit.side) &&
        bodiesOverlap(other.at, to) &&
        isUp(other) &&
        !bodiesOverlap(other.at, unit.at),
    );
}

/** One tick along the unit's route, opening any door in the way. */
export function walkOn(draft: MapDraft, name: string): void {
  const unit = draft.unit(name);
  if (!unit.walk) return;
  const rest = restOfRoute(unit.walk, strideOf(unit));
  const to = rest[0]!;
  if (isBarred(draft, unit, to)) return stopWalking(draft, name);
  // Rounding can put a step that grazes a corner on the wrong side of it; the next one is clear again.
  if (!isFree(draft.stage.walkways(draft.state), to)) {
    return rest.length > 1 ? void draft.update(name, { walk: rest }) : stopWalking(draft, name);
  }
  for (const door of doorsAt(draft.stage, draft.state, to)) swingDoor(draft, name, door, true);
  const facing = distance(unit.at, to) > 0 ? direction(unit.at, to) : unit.facing;
  if (!moveBody(draft, name, to, 'step', { walk: rest, facing })) return stopWalking(draft, name);
  pullBody(draft, name);
  if (rest.length === 1) stopWalking(draft, name);
}

/** Sideways offsets, in metres, that are tried to slide a keyboard walk past a corner or into a doorway. */
const SIDESTEPS = [0.12, 0.25, 0.37, 0.5];

/** Gives the leader the next stride along the keys' direction, sliding along whatever is in the way. */
export function steer(draft: MapDraft, name: string, along: Point): void {
  const unit = draft.unit(name);
  const ground = { world: draft.stage.walkways(draft.state), bodies: [] };
  const stride = strideOf(unit);
  const slides = [along, { x: Math.sign(along.x), y: 0 }, { x: 0, y: Math.sign(along.y) }]
    .filter(({ x, y }) => x !== 0 || y !== 0)
    .map((way) => [unit.at, moved(unit.at, way, stride)]);
  const sidesteps = SIDESTEPS.flatMap((metres) => [metres, -metres]).map((metres) => {
    const aside = moved(unit.at, { x: -along.y, y: along.x }, metres);
    return [unit.at, aside, moved(aside, along, stride)];
  });
  const route = [...slides, ...sidesteps].find((points) =>
    points.every((to, n) => n === 0 || (canWalk(ground, points[n - 1]!, to) && !isBarred(draft, unit, to))),
  );
  // The extra point keeps the walk unfinished, so the leader is not stepped clear of followers at every tick.
  if (route) draft.update(name, { walk: [...route, moved(route.at(-1)!, along, 1e-6)] });
  else stopWalking(draft, name);
}
