// Pairs deeds with posts. Every spot is estimated; those in the leading plan are given the real odds, until
// the leading plan rests on real odds alone.
import { type Point, direction, distance } from '../geometry/point.ts';
import { whyUnloaded } from '../rules/fire.ts';
import { STANCE_AP, metresFor } from '../rules/move.ts';
import { canWalk } from '../world/ground.ts';
import { attacksOf } from './attacks.ts';
import { type Deed, EFFORT, type Plan, type Post, type Spot, total } from './plan.ts';
import { postsOf } from './posts.ts';
import type { Situation } from './situation.ts';
import { spotsOf } from './spots.ts';
import { supportOf } from './support.ts';
import { fireDrawn } from './threat.ts';

/** An opponent on overwatch fires once, at whoever comes first: part of that harm is coming to someone anyway. */
const DRAWING_FIRE = 0.6;

/** Points that a move has to gain to be made at all, and more if it undoes the last. */
const SETTING_OUT = 0.5;
const TURNING_BACK = 3;

export interface Weighed {
  /** Best first, and all on real odds. */
  readonly plans: readonly Plan[];
  /** The best score of any plan that acts or ends on each spot. */
  readonly spots: ReadonlyMap<Spot, number>;
}

/** A unit faces the way it last walked, unless it has attacked since. That is all the memory it needs not to pace. */
function reluctance({ unit, foes }: Situation, { at, metres }: Spot): number {
  if (metres === 0) return 0;
  const ahead = (to: Point): number => {
    const way = direction(unit.at, to);
    return way.x * unit.facing.x + way.y * unit.facing.y;
  };
  const attacked = foes.some((foe) => ahead(foe.unit.at) > 1 - 1e-9);
  return SETTING_OUT + (attacked ? 0 : TURNING_BACK * Math.max(0, -ahead(at)));
}

/** The best way to end the turn after a deed. */
function finish(
  situation: Situation,
  deed: Deed,
  posts: Iterable<readonly Post[]>,
  drawn: (spot: Spot) => number,
): Plan | undefined {
  const { stage, known, unit, ground, squad } = situation;
  const { after, spot, fells } = deed;
  const canWatch = after.arm.weapon === unit.arm.weapon && !whyUnloaded(stage, after);
  const upright = { ...after, stance: 'standing' } as const;
  const farthest = metresFor(upright);
  const unhindered = { ...ground, world: stage.world(known) };
  const stirs = deed.intent !== undefined && (deed.scores.offence !== undefined || spot.metres > 0);
  let best: (Omit<Plan, 'scores' | 'deed'> & { effort: number; fire: number; reply: number }) | undefined;

  for (const ways of posts) {
    const to = ways[0]!.spot;
    // Between two other spots, only a straight walk is considered.
    const known = spot.metres === 0 || to.metres === 0;
    const metres = known ? spot.metres + to.metres : distance(spot.at, to.at);
    if (metres > farthest) continue;
    let walkable = known || metres === 0 ? true : undefined;
    for (const post of ways) {
      const reply = squad && fells ? fells.chance * post.threats[fells.foe]! : 0;
      if (best && post.score + reply <= best.score) continue;
      if (post.last && (post.last.order.type === 'overwatch' ? !canWatch : after.charges === 0)) continue;
      const walker = [after, upright].find((gait) => {
        const changes = +(gait.stance !== after.stance) + +(gait.stance !== post.stance);
        const ap = after.ap - changes * STANCE_AP - (post.last?.ap ?? 0);
        return ap >= 0 && metres <= metresFor(gait, ap);
      });
      if (!walker) continue;
      const rises = after.stance === 'crouched' && post.stance === 'standing';
      const fire = -Math.max(stirs ? drawn(spot) : 0, metres > 0 || rises ? drawn(to) : 0);
      const effort =
        -EFFORT * (spot.metres + metres + +(post.stance !== after.stance)) -
        (spot.metres === 0 && deed.scores.offence === undefined ? reluctance(situation, to) : 0);
      const score = post.score + reply + fire + effort;
      if (best && score <= best.score) continue;
      walkable ??= canWalk(unhindered, spot.at, to.at);
      if (walkable) best = { post, gait: walker.stance, score, effort, fire, reply };
    }
  }
  if (!best) return undefined;
  const { post, gait, effort, fire, reply } = best;
  const scores = {
    ...post.scores,
    ...deed.scores,
    aid: (deed.scores.aid ?? 0) + (post.scores.aid ?? 0),
    exposure: post.scores.exposure! + fire,
    reply: post.scores.reply! + reply,
    effort,
  };
  return { deed, post, gait, scores, score: total(scores) };
}

export function weigh(situation: Situation): Weighed {
  const { unit, foes, role, mind } = situation;
  const spots = spotsOf(situation);
  const here = spots[0]!;
  const [attacksAt, supportAt, postsAt] = [attacksOf(situation), supportOf(situation), postsOf(situation)];
  const fires = new Map(
    spots.map((spot) => [
      spot,
      DRAWING_FIRE * role.caution * fireDrawn(foes, { ...unit, at: spot.at, stance: 'standing' }),
    ]),
  );
  const planOf = (deed: Deed, among: ReadonlyMap<Spot, readonly Post[]>): Plan[] => {
    const plan = finish(situation, deed, among.values(), (spot) => fires.get(spot)!);
    return plan ? [plan] : [];
  };

  const posts = new Map(spots.map((spot) => [spot, postsAt(spot, spot === here)]));
  const realPosts = new Map([[here, posts.get(here)!]]);
  const realDeeds = new Set([here]);
  const plansFrom = (spot: Spot): Plan[] =>
    [...attacksAt(spot, realDeeds.has(spot)), ...supportAt(spot)].flatMap((deed) => planOf(deed, posts));
  const idle: Deed = { spot: here, after: unit, scores: {} };
  let plans = [...planOf(idle, posts), ...spots.flatMap(plansFrom)];

  for (let checks = 0; checks < mind.checks; checks++) {
    const { deed, post } = plans.reduce((best, plan) => (plan.score > best.score ? plan : best));
    if (!realDeeds.has(deed.spot)) {
      realDeeds.add(deed.spot);
      plans = [...plans.filter((plan) => plan.deed.spot !== deed.spot), ...plansFrom(deed.spot)];
    } else if (!realPosts.has(post.spot)) {
      realPosts.set(post.spot, postsAt(post.spot, true));
      posts.set(post.spot, realPosts.get(post.spot)!);
      plans = plans.flatMap((plan) => (plan.post.spot === post.spot ? planOf(plan.deed, posts) : [plan]));
    } else break;
  }

  const sound = plans
    .filter(({ deed }) => realDeeds.has(deed.spot))
    .flatMap(({ deed }) => planOf(deed, realPosts));
  const scores = new Map(
    spots.map((spot) => [spot, planOf(idle, new Map([[spot, posts.get(spot)!]]))[0]?.score]),
  );
  for (const { deed, post, score } of [...plans, ...sound]) {
    for (const spot of deed.order ? [deed.spot, post.spot] : [post.spot])
      scores.set(spot, Math.max(score, scores.get(spot) ?? -Infinity));
  }
  return {
    plans: sound.sort((a, b) => b.score - a.score),
    spots: new Map([...scores].flatMap(([spot, score]) => (score === undefined ? [] : [[spot, score]]))),
  };
}
