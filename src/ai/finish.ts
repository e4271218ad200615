// The best way to end the turn after a tactic, with the AP that it leaves.
import { type Point, direction, distance } from '../geometry/point.ts';
import { whyUnloaded } from '../rules/actions/gear.ts';
import { STANCE_AP, metresFor } from '../rules/actions/move.ts';
import type { Unit } from '../rules/state/unit.ts';
import { canWalk } from '../world/ground.ts';
import { type Tactic, type TurnPlan, type Post, type Spot, total } from './plan.ts';
import type { Situation } from './situation.ts';

/** Points lost for each metre walked and each change of stance, so that units do not move for tiny gains. */
const EFFORT = 0.12;
/** Points that any move must gain, and the most extra for one that doubles back. */
const MOVE_PENALTY = 0.5;
const BACKTRACK_PENALTY = 3;

/** A spot to end the turn on. `drawn` is the damage expected from overwatch on moving or acting there. */
export interface EndSpot {
  readonly spot: Spot;
  readonly posts: readonly Post[];
  readonly drawn: number;
}

/**
 * The penalty for a move, higher for doubling back, so that units do not pace to and fro. A unit's facing
 * gives its last walk's direction, unless it has attacked since.
 */
function movePenalty({ unit, foes }: Situation, { at }: Spot): number {
  const ahead = (to: Point): number => {
    const way = direction(unit.at, to);
    return way.x * unit.facing.x + way.y * unit.facing.y;
  };
  const attacked = foes.some((foe) => ahead(foe.unit.at) > 1 - 1e-9);
  return MOVE_PENALTY + (attacked ? 0 : BACKTRACK_PENALTY * Math.max(0, -ahead(at)));
}

function getsTo(after: Unit, walker: Unit, post: Post, metres: number): boolean {
  const changes = +(walker.stance !== after.stance) + +(walker.stance !== post.stance);
  const ap = after.ap - changes * STANCE_AP - (post.last?.ap ?? 0);
  return ap >= 0 && metres <= metresFor(walker, ap);
}

export function finish(
  situation: Situation,
  tactic: Tactic,
  from: EndSpot,
  endSpots: readonly EndSpot[],
): TurnPlan | undefined {
  const { stage, known, unit, ground, squad } = situation;
  const { after, spot, fells } = tactic;
  const canWatch = after.weapon.item === unit.weapon.item && !whyUnloaded(stage, known, after);
  const upright = after.stance === 'standing' ? after : { ...after, stance: 'standing' as const };
  const farthest = metresFor(upright);
  const unhindered = { world: stage.world(known), bodies: ground.bodies };
  const stirs = tactic.scores.offence !== undefined || spot.metres > 0;
  const worth = total(tactic.scores);
  let best: TurnPlan | undefined;

  for (const { spot: to, posts, drawn: drawnThere } of endSpots) {
    // Walking distances are known only from the unit's own place, so between two other spots the walk must be straight.
    const flooded = spot.metres === 0 || to.metres === 0;
    const metres = flooded ? spot.metres + to.metres : distance(spot.at, to.at);
    if (metres > farthest) continue;
    let walkable = flooded || metres === 0 ? true : undefined;
    for (const post of posts) {
      const silenced = squad && fells ? fells.chance * post.threats[fells.foe]! : 0;
      if (best && worth + post.score + silenced <= best.score) continue;
      if (
        post.last &&
        (post.last.command.type === 'overwatch' ? !canWatch : after.charges < post.last.charges)
      )
        continue;
      const walker = getsTo(after, after, post, metres)
        ? after
        : getsTo(after, upright, post, metres) && upright;
      if (!walker) continue;
      const rises = after.stance === 'crouched' && post.stance === 'standing';
      const drawn = -Math.max(stirs ? from.drawn : 0, metres > 0 || rises ? drawnThere : 0);
      const steps = spot.metres + metres + +(post.stance !== after.stance);
      const effort = -EFFORT * steps - (stirs || metres === 0 ? 0 : movePenalty(situation, to));
      const score = worth + post.score + silenced + drawn + effort;
      if (best && score <= best.score) continue;
      walkable ??= canWalk(unhindered, spot.at, to.at);
      if (walkable) best = { tactic, post, gait: walker.stance, effort, drawn, silenced, score };
    }
  }
  return best;
}
