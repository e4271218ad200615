import { heading } from '../../geometry/exact.ts';
import { distance, moved, type Point } from '../../geometry/point.ts';
import { shapesAt } from '../../world/nearby.ts';
import { knowledgeOf } from '../perception/knowledge.ts';
import type { MapDraft } from '../state/draft.ts';
import { targetsOf } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';
import { isMelee, oddsFor } from './aiming.ts';
import { march } from './march.ts';
import { routeToSafety } from './safe-ground.ts';

const DASH_METRES = 4;
/** What a metre's run costs, and the least gain worth running for, as shares of a sure hit's damage. */
const PER_METRE = 0.02;
const WORTH_IT = 0.1;
/** Metres between the spots that are tried. */
const SPACING = 0.7;
/** Only spots with something at one of these offsets are tried. */
const BESIDE = [0, 90, 180, 270].map((degrees) => moved({ x: 0, y: 0 }, heading(degrees), 0.3));

/** On contact, a guard who can see the party runs a few metres to where it would be harder to hurt. Its records may say not to. */
export function dashForCover(draft: MapDraft, name: string): void {
  const { stage } = draft;
  const state = knowledgeOf(draft.state, 'enemy');
  const world = stage.world(state);
  const guard = draft.unit(name);
  if ((stage.content.kinds[guard.kind]!.ai.dashes ?? weaponOf(stage, guard).ai.dashes) === false) return;
  const shooters = targetsOf(state, 'enemy').filter((unit) => !isMelee(stage, unit));
  const harmFrom = (shooter: Unit, unit: Unit): number => {
    const odds = oddsFor(stage, state, { ...shooter, stance: 'standing' }, unit);
    return odds.possible ? odds.expectedDamage / weaponOf(stage, shooter).damage : 0;
  };
  const exposure = (unit: Unit): number => Math.max(0, ...shooters.map((shooter) => harmFrom(shooter, unit)));
  const staying = exposure(guard) - WORTH_IT;
  if (staying <= 0) return;
  const tried = [guard.at];
  const isWorthTrying = (at: Point): boolean =>
    BESIDE.some(({ x, y }) => shapesAt(world, { x: at.x + x, y: at.y + y }).length > 0) &&
    tried.every((other) => distance(other, at) >= SPACING);
  const route = routeToSafety(stage, state, guard, DASH_METRES, (at, metres) => {
    if (!isWorthTrying(at)) return staying + metres * PER_METRE;
    tried.push(at);
    return exposure({ ...guard, at }) + metres * PER_METRE;
  });
  if (route) march(draft, name, route);
}
