// How good a spot is to end the turn on, standing or crouched.
import { distance, type Point } from '../geometry/point.ts';
import { OVERWATCH } from '../rules/actions/overwatch.ts';
import type { Stance } from '../world/measures.ts';
import { gunOf, openChance, pastCover, standsBetween, woundBy, type Gun } from './gunnery.ts';
import { openingsOf } from './openings.ts';
import type { Friend, Position } from './position.ts';
import { isWithin, type Spot } from './spots.ts';
import { isBlocked, pressureOf, type Actor } from './squad.ts';
import type { Situation } from './situation.ts';
import { lossesTo } from './worth.ts';

/** What a spot offers in any stance. */
export interface PlaceScores {
  readonly advance: number;
  readonly spacing: number;
  readonly ground: number;
  readonly score: number;
}

export interface Post {
  readonly spot: Spot;
  readonly stance: Stance;
  readonly place: PlaceScores;
  readonly flank: number;
  /** What each foe would do to the unit there, and what that adds to all that they would do to its side. */
  readonly harms: readonly number[];
  readonly exposure: number;
  /** The worth of overwatch from there. */
  readonly watch: number;
  readonly score: number;
}

/** Points lost for standing in a friend's line of fire, before and after they have acted, and for standing right beside one. */
const IN_THE_WAY = { now: 6, nextTurn: 3 } as const;
const CROWDED = 1.5;
/** Metres within which friends crowd each other, when no opponent has a blast. */
const ELBOW_ROOM = 1.25;
/** The chance that a keg is set off: when an opponent has a line on it, and otherwise. */
const KEG_RISK = { inLine: 0.4, hidden: 0.12 } as const;

/** What the kegs beside a place are worth to someone who stands there. */
function kegWorth(
  { kegs }: Situation,
  { known, foes }: Position,
  { unit, victim }: Friend,
  at: Point,
): number {
  let worth = 0;
  for (const keg of foes.length > 0 ? kegs : []) {
    const metres = distance(keg.at, at);
    if (metres > keg.radius || known.terrain.broken.includes(keg.shape.id)) continue;
    const inLine = foes.some(({ threat }) => !threat.gun.melee && threat.outlook(keg.at));
    const left = unit.health - keg.damage * (1 - metres / keg.radius / 2) + unit.armour;
    worth += KEG_RISK[inLine ? 'inLine' : 'hidden'] * (victim.life(left) - victim.life(unit.health));
  }
  return worth;
}

export function placeAt(
  { situation, position, squad, member, friend, index }: Actor,
  { at }: Spot,
): PlaceScores {
  const { foes, friends } = position;
  let spacing = 0;
  for (let n = 0; n < friends.length; n++) {
    if (n === index) continue;
    const other = squad.bodies[n]!;
    const metres = distance(other, at);
    if (metres < ELBOW_ROOM) spacing -= CROWDED * (1 - metres / ELBOW_ROOM);
    if (metres < squad.blast) spacing -= situation.mind.weights.huddled * (1 - metres / squad.blast);
    if (foes.some(({ unit, trace }) => trace === 'visible' && standsBetween(other, unit.at, at)))
      spacing -= squad.hasActed[n] ? IN_THE_WAY.nextTurn : IN_THE_WAY.now;
  }
  const advance = member.advanceAt(at);
  const ground = friend.ground(at) + kegWorth(situation, position, friend, at);
  return { advance, spacing, ground, score: advance + spacing + ground };
}

/** What one hit on each foe is worth. */
function hitWorths({ position, squad }: Actor, gun: Gun): number[] {
  return position.foes.map(
    ({ unit, life }, n) => lossesTo(squad.health[n]!, life, woundBy(gun, unit), 1)[1]!,
  );
}

/** The exposure at a spot in the better stance, but only until it is known to be more than `most`. */
export function leastExposure(
  { situation, position, squad, member, friend, others }: Actor,
  { at }: Spot,
  most: number,
): number {
  const { spread } = situation.mind.weights;
  let sum = 0;
  for (let n = 0; n < position.foes.length && sum <= most; n++) {
    const { standing, crouched } = position.foes[n]!.threat.on(friend.victim, at);
    const harm = member.role.caution * Math.min(standing, crouched);
    sum += squad.danger[n]! * (pressureOf(spread, others[n]!, harm) - pressureOf(spread, others[n]!, 0));
  }
  return sum;
}

/** Each spot's two posts, standing and crouched. */
export function postsOf(actor: Actor): (spot: Spot, place: PlaceScores) => readonly [Post, Post] {
  const { situation, position, squad, member, friend, others } = actor;
  const { role } = member;
  const { foes } = position;
  const gun = gunOf(situation.stage, friend.unit);
  const worths = hitWorths(actor, gun);
  const { spread, closing } = situation.mind.weights;
  const { strike } = member;
  const openingAt = openingsOf(actor, gun, worths);
  const canWatch = (spot: Spot): boolean =>
    isWithin(actor.from, spot, (actor.ap - gun.weapon.ap) / friend.unit.pace);
  return (spot, place) => {
    const { at } = spot;
    const harms = { standing: [] as number[], crouched: [] as number[] };
    let watchUp = 0;
    let watchDown = 0;
    let up = 0;
    let down = 0;
    for (let n = 0; n < foes.length; n++) {
      const { threat, unit, trace } = foes[n]!;
      const harm = threat.on(friend.victim, at);
      const standing = role.caution * harm.standing;
      const crouched = role.caution * harm.crouched;
      harms.standing.push(standing);
      harms.crouched.push(crouched);
      const without = pressureOf(spread, others[n]!, 0);
      up += squad.danger[n]! * (pressureOf(spread, others[n]!, standing) - without);
      down += squad.danger[n]! * (pressureOf(spread, others[n]!, crouched) - without);
      if ((gun.melee && !threat.gun.melee) || !canWatch(spot)) continue;

      // It expects a foe with a blade to run at it, and any other to show itself at one of its vantages.
      const vantages = threat.vantagesOn(at);
      let most = 0;
      let sum = 0;
      let mostDown = 0;
      let sumDown = 0;
      for (let v = 0; v < vantages.length; v++) {
        const line = vantages[v]!.outlook(at);
        if (!line) continue;
        const open = openChance(gun, 'standing', line.metres);
        const hit = open * pastCover(gun, line.near.standing, line.soak);
        if (hit < OVERWATCH.leastChance) continue;
        most = Math.max(most, hit);
        sum += hit;
        if (line.far.crouched < 1) continue;
        mostDown = Math.max(mostDown, hit);
        sumDown += hit;
      }
      if (gun.melee && harm.standing > 0) most = mostDown = openChance(gun, 'standing', 0);
      if (most === 0 || isBlocked(squad, actor.index, at, unit.at)) continue;
      const share = worths[n]! / (trace === 'visible' ? 2 : 3);
      watchUp = Math.max(watchUp, share * (most + sum / vantages.length));
      watchDown = Math.max(watchDown, share * (mostDown + sumDown / vantages.length));
    }
    const isClose = foes.some(
      ({ unit, trace }) => trace !== 'gone' && distance(unit.at, at) <= strike.metres,
    );
    const flank = role.flank * openingAt(spot) + (isClose ? closing * strike.damage : 0);
    const post = (stance: Stance, cost: number, watch: number): Post => ({
      spot,
      stance,
      place,
      flank,
      harms: harms[stance],
      exposure: -cost,
      watch: role.watch * watch,
      score: place.score + flank - cost,
    });
    return [post('standing', up, watchUp), post('crouched', down, watchDown)];
  };
}
