// Pairs tactics with posts. Every spot is first scored by estimate. The best plan's spots are then scored again with
// the real odds, until the best plan has no estimate left in it.
import { attacksOf } from './attacks.ts';
import { type EndSpot, finish } from './finish.ts';
import type { Tactic, TurnPlan, Spot } from './plan.ts';
import { postsOf } from './posts.ts';
import type { Situation } from './situation.ts';
import { spotsOf } from './spots.ts';
import { usesAt } from './abilities.ts';
import { upkeepAt } from './upkeep.ts';
import { fireDrawn, victimAt } from './threat.ts';
import type { Unit } from '../rules/state/unit.ts';
import { apOnArriving, total } from './plan.ts';
import { sceneryTactics } from './scenery.ts';

/** Discounts overwatch fire: a watcher fires only once, and would otherwise fire at a friend. */
const DRAWING_FIRE = 0.6;

export interface Weighed {
  /** Best first, and all on real odds. */
  readonly plans: readonly TurnPlan[];
  /** The best score of any plan that acts or ends on each spot. */
  readonly scores: ReadonlyMap<Spot, number>;
}

function bestBySpot(plans: readonly TurnPlan[]): Map<Spot, number> {
  const scores = new Map<Spot, number>();
  for (const { tactic, post, score } of plans) {
    for (const spot of tactic.command ? [tactic.spot, post.spot] : [post.spot])
      scores.set(spot, Math.max(score, scores.get(spot) ?? -Infinity));
  }
  return scores;
}

/** A tactic together with the best attack that there are AP for too. What hurts comes before the attack, and what helps after. */
function withAttack(unit: Unit, other: Tactic, attacks: readonly Tactic[]): Tactic[] {
  const cost = apOnArriving(unit, other.spot, other.after.stance) - other.after.ap;
  const [attack] = attacks
    .filter(({ ready, after }) => !ready && after.stance === other.after.stance && after.ap >= cost)
    .sort((a, b) => total(b.scores) - total(a.scores));
  if (!attack) return [];
  const offence = attack.scores.offence! + (other.scores.offence ?? 0);
  return [
    {
      ...attack,
      ...(other.scores.offence !== undefined && { command: other.command, purpose: other.purpose }),
      after: { ...attack.after, ap: attack.after.ap - cost, charges: other.after.charges },
      scores: { ...attack.scores, ...other.scores, offence },
    },
  ];
}

export function weigh(situation: Situation): Weighed {
  const { unit, foes, role, mind } = situation;
  const spots = spotsOf(situation);
  const here = spots[0]!;
  const [attacksAt, abilitiesAt, postsAt] = [
    attacksOf(situation),
    usesAt(situation),
    postsOf(situation, spots),
  ];
  const [realTactics, realPosts] = [new Set([here]), new Set([here])];
  const endSpotAt = (spot: Spot): EndSpot => ({
    spot,
    posts: postsAt(spot, realPosts.has(spot)),
    drawn: DRAWING_FIRE * role.caution * fireDrawn(foes, victimAt(unit, spot.at, 'standing')),
  });
  const endSpots = spots.map(endSpotAt);
  const planFor = (tactic: Tactic, among = endSpots): TurnPlan | [] =>
    finish(situation, tactic, endSpots[spots.indexOf(tactic.spot)]!, among) ?? [];
  const plansFrom = (spot: Spot): TurnPlan[] => {
    const attacks = attacksAt(spot, realTactics.has(spot));
    const others = [...abilitiesAt(spot), ...sceneryTactics(situation, spot)];
    const both = others.flatMap((other) => withAttack(unit, other, attacks));
    return [...attacks, ...upkeepAt(situation, spot), ...others, ...both].flatMap((tactic) =>
      planFor(tactic),
    );
  };
  const idle: Tactic = { spot: here, after: unit, scores: {} };
  let plans = [planFor(idle), ...spots.flatMap(plansFrom)].flat();

  for (let checks = 0; checks < mind.checks; checks++) {
    const { tactic, post } = plans.reduce((best, plan) => (plan.score > best.score ? plan : best));
    if (!realTactics.has(tactic.spot)) {
      realTactics.add(tactic.spot);
      plans = [...plans.filter((plan) => plan.tactic.spot !== tactic.spot), ...plansFrom(tactic.spot)];
    } else if (!realPosts.has(post.spot)) {
      realPosts.add(post.spot);
      endSpots[spots.indexOf(post.spot)] = endSpotAt(post.spot);
      plans = plans.flatMap((plan) => (plan.post.spot === post.spot ? planFor(plan.tactic) : plan));
    } else break;
  }

  const realEndSpots = endSpots.filter(({ spot }) => realPosts.has(spot));
  const sound = plans.flatMap(({ tactic }) =>
    realTactics.has(tactic.spot) ? planFor(tactic, realEndSpots) : [],
  );
  return {
    plans: sound.sort((a, b) => b.score - a.score),
    scores: bestBySpot([...plans, ...sound, ...endSpots.flatMap((endSpot) => planFor(idle, [endSpot]))]),
  };
}
