import { distance } from '../../geometry/point.ts';
import { placeOf, reachFrom, routeWithin } from '../../world/reach.ts';
import { shapesAt } from '../../world/nearby.ts';
import { isMelee, oddsFor } from './aiming.ts';
import { weaponOf } from '../state/stats.ts';
import { groundFor } from './footing.ts';
import { knowledgeOf } from '../perception/knowledge.ts';
import { march } from './march.ts';
import type { MapDraft } from '../state/draft.ts';
import { targetsOf } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';

const DASH_METRES = 4;
/** What a metre's run costs, and the least gain worth running for, as shares of a sure hit's damage. */
const PER_METRE = 0.02;
const WORTH_IT = 0.1;
/** Metres between the spots that are tried. */
const SPACING = 0.7;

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
  let least = exposure(guard) - WORTH_IT;
  if (least <= 0) return;

  const reach = reachFrom({ ...groundFor(stage, state, guard), world }, guard.at, DASH_METRES);
  const tried = [guard.at];
  let best = guard.at;
  reach.metres.forEach((metres, cell) => {
    if (metres === Infinity) return;
    const at = placeOf(reach, cell);
    const besideSomething = [
      [0.3, 0],
      [-0.3, 0],
      [0, 0.3],
      [0, -0.3],
    ].some(([x, y]) => shapesAt(world, { x: at.x + x!, y: at.y + y! }).length > 0);
    if (!besideSomething || tried.some((other) => distance(other, at) < SPACING)) return;
    tried.push(at);
    const cost = exposure({ ...guard, at }) + metres * PER_METRE;
    if (cost < least) [least, best] = [cost, at];
  });
  const route = best === guard.at ? undefined : routeWithin(reach, best);
  if (route) march(draft, name, route);
}
