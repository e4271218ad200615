// Where a unit goes for an attack that it cannot make from where it stands.
import { effectOf, movesUser } from '../content/ability-traits.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { heading, turned } from '../geometry/exact.ts';
import { direction, moved, type Point } from '../geometry/point.ts';
import { oddsFor, type Aim } from '../rules/actions/aiming.ts';
import { groundFor } from '../rules/actions/footing.ts';
import { metresFor } from '../rules/actions/move.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { stopsBlow } from '../shot/melee.ts';
import { fullCheck } from '../visibility/full-check.ts';
import { glance } from '../visibility/glance.ts';
import type { Coroutine } from '../world/coroutine.ts';
import { canStand } from '../world/ground.ts';
import { placesIn, reachFrom, routeWithin } from '../world/reach.ts';
import type { Route } from '../world/route.ts';
import { withUnitAt } from './readying.ts';

/** Metres between the places that are tried for a shot. */
const SPACING = 0.75;
/** The chance to hit that a metre's walk must gain. */
const PER_METRE = 0.03;
/** Metres from its target at which a leap lands, and the turns from the near side, in degrees, that are tried. */
const LANDING = { metres: 1, turns: [0, 45, -45, 90, -90, 135, -135, 180] } as const;

/** The way to the best shot that leaves `ap` for it, in a fight. */
export function* routeToShot(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit,
  aim: Aim,
  ap: number,
): Coroutine<Route | undefined> {
  const world = stage.world(state);
  const reach = reachFrom(
    { ...groundFor(stage, state, unit), world },
    unit.at,
    metresFor(unit, unit.ap - ap),
  );
  const tried = new Set<string>();
  let best: { at: Point; score: number } | undefined;
  for (const { at, metres } of placesIn(reach).sort((a, b) => a.metres - b.metres)) {
    const square = `${Math.floor(at.x / SPACING)} ${Math.floor(at.y / SPACING)}`;
    if (tried.has(square) || !glance(world, at, target.at)) continue;
    tried.add(square);
    yield;
    const there = { ...unit, at };
    const odds = oddsFor(stage, withUnitAt(state, unit, at), there, target, aim);
    const score = odds.possible ? odds.hit - PER_METRE * metres : -Infinity;
    if (score > (best?.score ?? -Infinity)) best = { at, score };
  }
  return best && routeWithin(reach, best.at);
}

/** Whether it takes its user to a spot, to attack from there. */
export function isLunge(ability: Ability): boolean {
  return movesUser(ability) && ability.aim === 'spot' && effectOf(ability, 'attack') !== undefined;
}

/** The free place beside a target that is nearest to the unit's side of it, and has a blow at it. */
export function landingBeside(stage: Stage, state: State, unit: Unit, target: Point): Point | undefined {
  const ground = { ...groundFor(stage, state, unit), world: stage.world(state) };
  return LANDING.turns
    .map((turn) => moved(target, turned(direction(target, unit.at), heading(turn)), LANDING.metres))
    .find((at) => canStand(ground, at) && fullCheck(ground.world, at, target, stopsBlow).verdict !== 'wall');
}
