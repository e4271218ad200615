// Pairs deeds with posts. Every spot is estimated; those in the leading plan are given the real odds, until
// the leading plan rests on real odds alone.
import { attacksOf } from './attacks.ts';
import { type Stop, finish } from './finish.ts';
import type { Deed, Plan, Spot } from './plan.ts';
import { postsOf } from './posts.ts';
import type { Situation } from './situation.ts';
import { spotsOf } from './spots.ts';
import { usesAt } from './abilities.ts';
import { upkeepAt } from './upkeep.ts';
import { fireDrawn } from './threat.ts';

/** An opponent on overwatch fires once, at whoever comes first: part of that harm is coming to someone anyway. */
const DRAWING_FIRE = 0.6;

export interface Weighed {
  /** Best first, and all on real odds. */
  readonly plans: readonly Plan[];
  /** The best score of any plan that acts or ends on each spot. */
  readonly scores: ReadonlyMap<Spot, number>;
}

function bestBySpot(plans: readonly Plan[]): Map<Spot, number> {
  const scores = new Map<Spot, number>();
  for (const { deed, post, score } of plans) {
    for (const spot of deed.order ? [deed.spot, post.spot] : [post.spot])
      scores.set(spot, Math.max(score, scores.get(spot) ?? -Infinity));
  }
  return scores;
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
  const [realDeeds, realPosts] = [new Set([here]), new Set([here])];
  const stopAt = (spot: Spot): Stop => ({
    spot,
    posts: postsAt(spot, realPosts.has(spot)),
    drawn: DRAWING_FIRE * role.caution * fireDrawn(foes, { ...unit, at: spot.at, stance: 'standing' }),
  });
  const stops = spots.map(stopAt);
  const planFor = (deed: Deed, among = stops): Plan | [] =>
    finish(situation, deed, stops[spots.indexOf(deed.spot)]!, among) ?? [];
  const plansFrom = (spot: Spot): Plan[] =>
    [...attacksAt(spot, realDeeds.has(spot)), ...upkeepAt(situation, spot), ...abilitiesAt(spot)].flatMap(
      (deed) => planFor(deed),
    );
  const idle: Deed = { spot: here, after: unit, scores: {} };
  let plans = [planFor(idle), ...spots.flatMap(plansFrom)].flat();

  for (let checks = 0; checks < mind.checks; checks++) {
    const { deed, post } = plans.reduce((best, plan) => (plan.score > best.score ? plan : best));
    if (!realDeeds.has(deed.spot)) {
      realDeeds.add(deed.spot);
      plans = [...plans.filter((plan) => plan.deed.spot !== deed.spot), ...plansFrom(deed.spot)];
    } else if (!realPosts.has(post.spot)) {
      realPosts.add(post.spot);
      stops[spots.indexOf(post.spot)] = stopAt(post.spot);
      plans = plans.flatMap((plan) => (plan.post.spot === post.spot ? planFor(plan.deed) : plan));
    } else break;
  }

  const realStops = stops.filter(({ spot }) => realPosts.has(spot));
  const sound = plans.flatMap(({ deed }) => (realDeeds.has(deed.spot) ? planFor(deed, realStops) : []));
  return {
    plans: sound.sort((a, b) => b.score - a.score),
    scores: bestBySpot([...plans, ...sound, ...stops.flatMap((stop) => planFor(idle, [stop]))]),
  };
}
