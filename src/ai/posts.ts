// How good a spot is to end the turn on: standing or crouched, on overwatch or behind cover that it raises.
import { effectOf } from '../content/ability-traits.ts';
import { direction, distance, moved, type Point } from '../geometry/point.ts';
import { OVERWATCH } from '../rules/actions/overwatch.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import { everyWay } from '../rules/forecast/ways.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Stance } from '../world/measures.ts';
import { usableBy } from './abilities.ts';
import { foesOf } from './foes.ts';
import { estimate, gunOf, standsBetween, type Gun } from './gunnery.ts';
import { openingsOf } from './openings.ts';
import { groundWorth } from './places.ts';
import { total, type Post, type Scores, type Spot } from './plan.ts';
import type { Situation } from './situation.ts';
import { realThreatFrom, threatFrom, victimAt } from './threat.ts';
import { FELLING, worthOf } from './worth.ts';

/** Points lost for standing in a friend's line of fire, and for standing right beside a friend. */
const IN_THE_WAY = 3;
const HUDDLED = 1.5;
/** Points for overwatch when no target is expected, so that spare AP are used. */
const IDLE_OVERWATCH = 0.2;
/** The share of a threat that counts even when the opponent has a better target. */
const THREAT_FLOOR = 0.5;
/** The share of exposure that is capped at the unit's life. The rest is not, so fewer attackers always score better. */
const LOSS_CAPPED = 0.7;
/** Metres within which friends crowd each other, when no opponent has a burst. */
const ELBOW_ROOM = 1.25;
/** Metres ahead of itself at which a unit raises cover. */
export const COVER_AHEAD = 0.9;

/** The expected worth of the best overwatch shot from a spot, in each stance. */
function watchWorth({ foes, friends }: Situation, gun: Gun, { at }: Spot): Record<Stance, number> {
  const best = { standing: 0, crouched: 0 };
  for (const foe of foes) {
    if (friends.some((friend) => standsBetween(at, foe.unit.at, friend.at))) continue;
    const target = victimAt(foe.unit, foe.unit.at, 'standing');
    const [standing, crouched] = [
      { most: 0, sum: 0 },
      { most: 0, sum: 0 },
    ];
    const vantages = foe.vantagesOn(at);
    for (const { outlook } of vantages) {
      const line = outlook(at);
      if (!line) continue;
      const odds = estimate(gun, target, line.metres, line.near.standing, line.soak);
      const worth = odds.hit < OVERWATCH.leastChance ? 0 : worthOf(odds, 1, target);
      for (const shots of line.far.crouched < 1 ? [standing] : [standing, crouched]) {
        shots.most = Math.max(shots.most, worth);
        shots.sum += worth;
      }
    }
    const overall = ({ most, sum }: typeof standing): number =>
      (most + sum / vantages.length) / (foe.trace === 'visible' ? 2 : 3);
    best.standing = Math.max(best.standing, overall(standing));
    best.crouched = Math.max(best.crouched, overall(crouched));
  }
  return best;
}

/** What each spot has to offer whatever the stance. */
function placeScores(situation: Situation): (spot: Spot, opening: number) => Scores {
  const { unit, role, destination, foes, friends } = situation;
  const beyond = (at: Point): number => Math.max(0, destination.metresFrom(at) - destination.range);
  const now = beyond(unit.at);
  const burst = Math.max(0, ...foes.map((foe) => foe.burst?.radius ?? 0));
  const others = friends.map(({ at }) => ({
    at,
    targets: foes.filter((foe) => foe.trace === 'visible' && foe.outlook(at)).map((foe) => foe.unit.at),
  }));
  return ({ at }, opening) => {
    let spacing = 0;
    for (const friend of others) {
      const apart = distance(friend.at, at) / Math.max(2 * burst, ELBOW_ROOM);
      if (apart < 1) spacing -= HUDDLED * (1 - apart) * (burst > 0 ? 3 : 1);
      if (friend.targets.some((target) => standsBetween(friend.at, target, at))) spacing -= IN_THE_WAY;
    }
    const advance = destination.pull * (now - beyond(at));
    return { advance, flank: role.flank * opening, spacing, ground: groundWorth(situation, unit, at) };
  };
}

/** Scores a spot in one stance. A unit can die only once, so each further threat counts for less. */
function postOf(
  { unit, role, squad }: Situation,
  spot: Spot,
  stance: Stance,
  harms: readonly number[],
  place: Scores,
): Post {
  const life = unit.health + FELLING;
  let [spared, sum] = [1, 0];
  for (const harm of harms) {
    spared *= 1 - Math.min(1, harm / life);
    sum += harm;
  }
  const cost = role.caution * (LOSS_CAPPED * life * (1 - spared) + (1 - LOSS_CAPPED) * sum);
  const threats = harms.map((harm, foe) =>
    harm === 0 ? 0 : (cost / sum) * (harm - (1 - THREAT_FLOOR) * Math.min(harm, squad?.elsewhere[foe] ?? 0)),
  );
  const left = squad ? threats.reduce((all, harm) => all + harm, 0) : cost;
  return {
    spot,
    stance,
    last: undefined,
    place,
    exposure: -cost,
    reply: cost - left,
    threats,
    score: total(place) - left,
  };
}

function withLast(
  post: Post,
  command: UnitCommand,
  { ap, charges = 0 }: { ap: number; charges?: number },
  scores: Scores,
): Post {
  return { ...post, last: { command, ap, charges, scores }, score: post.score + total(scores) };
}

/** The map as a command that rolls no dice would leave it. Undefined if it would be refused. */
export function withTerrainAfter(
  stage: Stage,
  known: Knowledge,
  command: UnitCommand,
): Knowledge | undefined {
  const planned = plan(stage, known, command);
  if (isRefusal(planned)) return undefined;
  const [way] = everyWay(stage, known, planned.run);
  return { ...known, terrain: way!.state.terrain };
}

/** Posts in which the unit raises cover towards its greatest threat and crouches behind it. */
function sheltered(situation: Situation, open: Post, place: Scores): Post[] {
  const { stage, known, unit, foes, mind } = situation;
  const worst = Math.max(0, ...open.threats);
  return usableBy(situation).flatMap(([name, ability]) => {
    if (worst === 0 || worst < ability.ai.keep || !effectOf(ability, 'cover')) return [];
    const at = moved(unit.at, direction(unit.at, foes[open.threats.indexOf(worst)]!.unit.at), COVER_AHEAD);
    const command = { type: 'use', unit: unit.name, ability: name, at } as const;
    const after = withTerrainAfter(stage, known, command);
    if (!after) return [];
    const victim: Unit = { ...unit, stance: 'crouched' };
    const harms = foesOf(stage, after, unit, mind).map((foe) => realThreatFrom(stage, after, foe, victim));
    return withLast(postOf(situation, open.spot, 'crouched', harms, place), command, ability, {
      aid: -ability.ai.keep,
    });
  });
}

export function postsOf(situation: Situation, spots: readonly Spot[]): (spot: Spot, real: boolean) => Post[] {
  const { stage, known, unit, role, foes, destination } = situation;
  const gun = gunOf(stage, known, unit, 'standing');
  const openingAt = openingsOf(situation, gun, spots);
  const placeAt = placeScores(situation);
  const watch = { type: 'overwatch', unit: unit.name } as const;
  return (spot, real) => {
    const place = placeAt(spot, openingAt(spot));
    const canWatch = spot.metres * unit.pace - unit.leftoverAp + gun.weapon.ap <= unit.ap;
    const watching = canWatch && watchWorth(situation, gun, spot);
    const posts: Post[] = [];
    for (const stance of ['standing', 'crouched'] as const) {
      const harms = foes.map((foe) =>
        real
          ? realThreatFrom(stage, known, foe, { ...unit, at: spot.at, stance })
          : threatFrom(foe, victimAt(unit, spot.at, stance)),
      );
      const post = postOf(situation, spot, stance, harms, place);
      posts.push(post);
      if (watching) {
        const worth = role.watch * (1 - destination.urgency) * watching[stance];
        posts.push(withLast(post, watch, gun.weapon, { overwatch: IDLE_OVERWATCH + worth }));
      }
      if (spot.metres === 0 && stance === 'crouched') posts.push(...sheltered(situation, post, place));
    }
    return posts;
  };
}
