// Dragging a body out of sight.
import { direction, distance } from '../../geometry/point.ts';
import { cutRoute, routeLength, routeToward } from '../../world/route.ts';
import { reachesFixture } from '../actions/fixtures.ts';
import { moveBody, stepClear } from '../actions/movement.ts';
import type { MapCommandOf } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { unitNamed, type State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';

/** Metres behind whoever drags it. */
const TRAILS = 0.6;

export function canBeDragged(state: State, body: Unit): boolean {
  return body.side !== 'party' && !isUp(body) && !state.units.some(({ dragging }) => dragging === body.name);
}

/** With no `target`, lets go. */
export function planDrag(stage: Stage, state: State, unit: Unit, { target }: MapCommandOf<'drag'>): Planned {
  if (state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (target === unit.dragging) return { reason: 'already-so' };
  if (target !== undefined) {
    const body = unitNamed(state, target);
    if (!body || !canBeDragged(state, body)) return { reason: 'no-target' };
    if (!reachesFixture(stage, state, unit.at, body.at)) return { reason: 'too-far' };
  }
  return {
    ap: 0,
    run: (draft) => {
      draft.update(unit.name, { dragging: target });
      if (target !== undefined) stepClear(draft, target);
      pullBody(draft, unit.name);
    },
  };
}

/** A body trails straight behind, or round a corner by the way that a walker would go. */
export function pullBody(draft: MapDraft, name: string): void {
  const { dragging, at } = draft.unit(name);
  const body = dragging === undefined ? undefined : unitNamed(draft.state, dragging);
  if (!body || distance(body.at, at) <= TRAILS) return;
  const way = routeToward({ world: draft.world, bodies: [] }, body.at, at);
  for (const to of cutRoute(way, routeLength(way) - TRAILS).slice(1)) moveBody(draft, body.name, to);
  draft.update(body.name, { facing: direction(at, body.at) });
}
