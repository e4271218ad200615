// The best turn for one unit: go somewhere and attack, then go somewhere and wait.
import { direction } from '../geometry/point.ts';
import { nextAmmo, RELOAD_AP, roundsLeft } from '../rules/actions/gear.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Stance } from '../world/measures.ts';
import { salvosOf, type Salvo } from './attacks.ts';
import { leastExposure, placeAt, postsOf, type Post } from './posts.ts';
import { isWithin, type Spot } from './spots.ts';
import { pressureOf, type Actor } from './squad.ts';
import { walkAp } from './walks.ts';

export interface Turn {
  readonly salvo: Salvo | undefined;
  readonly post: Post;
  /** What it does with the AP that are left, and the worth of that. */
  readonly last: 'overwatch' | 'reload' | undefined;
  readonly lastWorth: number;
  /** Points, for the overwatch that it draws, for walking, and for the threat that the salvo takes away. */
  readonly drawn: number;
  readonly effort: number;
  readonly reply: number;
  readonly score: number;
}

/** Points that any move must gain, and the most extra for one that doubles back. */
const MOVE_PENALTY = 0.5;
const BACKTRACK_PENALTY = 3;
/** Points for reloading an empty weapon. A part-full one is worth the square of its empty share. */
const RELOADING = 6;
/** Points that overwatch or a reload must be worth, as each order costs the player time. */
const LEAST_WORTH = 0.5;
/** The chance that an opponent has gone on overwatch since it was last seen. */
const MAY_BE_WATCHING = 0.3;

/** The harm from overwatch to someone who walks from one spot to another, or stirs on one. */
export function drawnOn({ situation, position, squad, member, friend }: Actor, from: Spot, to: Spot): number {
  let harm = 0;
  for (let n = 0; n < position.foes.length; n++) {
    const { unit, trace, threat } = position.foes[n]!;
    const watching = trace === 'gone' ? 0 : unit.watching ? 1 : trace === 'hidden' ? MAY_BE_WATCHING : 0;
    if (watching === 0) continue;
    let worst = Math.max(threat.watchOn(friend.victim, from.at), threat.watchOn(friend.victim, to.at));
    if (worst === 0 && unit.watching)
      for (const at of member.passes(from, to)) worst ||= threat.watchOn(friend.victim, at);
    harm += watching * squad.danger[n]! * worst;
  }
  return situation.mind.weights.drawn * member.role.caution * harm;
}

/** So that nobody paces to and fro. A unit faces the way that it last walked, unless it has attacked since. */
function backtrackOf({ friend: { unit }, position }: Actor): (to: Spot) => number {
  const ahead = (to: Unit['at']): number => {
    const way = direction(unit.at, to);
    return way.x * unit.facing.x + way.y * unit.facing.y;
  };
  const attacked = position.foes.some((foe) => ahead(foe.unit.at) > 1 - 1e-9);
  return ({ at }) => (attacked ? 0 : BACKTRACK_PENALTY * Math.max(0, -ahead(at)));
}

/** How things stand with a unit after its salvo, or with none. */
interface Midway {
  readonly salvo: Salvo | undefined;
  readonly spot: Spot;
  readonly stance: Stance;
  readonly ap: number;
  /** The AP that overwatch takes, or Infinity if it cannot be set, and the worth of a reload. */
  readonly watchAp: number;
  readonly reloading: number;
  /** Points so far: for the salvo, and lost to walking and to overwatch. */
  readonly worth: number;
  readonly effort: number;
  readonly drawn: number;
}

function midwayAfter(actor: Actor, salvo?: Salvo): Midway {
  const { situation, position, member, friend, from } = actor;
  const [{ stage, mind }, { unit }] = [situation, friend];
  const holder = salvo?.loadout.unit ?? unit;
  const weapon = weaponOf(stage, holder);
  const rounds = salvo ? salvo.loadout.rounds - salvo.count : roundsLeft(stage, position.known, unit);
  const empty =
    weapon.magazine > 0 && nextAmmo(stage, position.known, holder) ? 1 - rounds / weapon.magazine : 0;
  const { spot, stance } = salvo ?? { spot: from, stance: unit.stance };
  const metres = member.metres(from, spot);
  return {
    salvo,
    spot,
    stance,
    ap: salvo?.left ?? actor.ap,
    watchAp: rounds > 0 && holder.weapon.item === unit.weapon.item ? weapon.ap : Infinity,
    reloading: RELOADING * empty * empty,
    worth: salvo ? salvo.offence + salvo.crossfire : 0,
    effort: mind.weights.effort * (metres + Number(stance !== unit.stance)) + (metres > 0 ? MOVE_PENALTY : 0),
    drawn: salvo ? drawnOn(actor, from, spot) : 0,
  };
}

/** Undefined if there are not the AP for it. `penalty` is for the walk, and the overwatch on it is looked for only above the score `least`. */
function turnTo(actor: Actor, midway: Midway, post: Post, penalty: number, least: number): Turn | undefined {
  const { situation, position, member, friend, others } = actor;
  const { salvo, spot, stance } = midway;
  const { spread, effort: perMetre } = situation.mind.weights;
  const metres = member.metres(spot, post.spot);
  const left = midway.ap - walkAp(friend.unit.pace, stance, metres, post.stance);
  if (left < 0) return undefined;
  const watching = left >= midway.watchAp ? post.watch : 0;
  const best = Math.max(watching, left >= RELOAD_AP ? midway.reloading : 0);
  const last = best < LEAST_WORTH ? undefined : best === watching ? 'overwatch' : 'reload';
  const lastWorth = last ? best : 0;
  const pressure = salvo ? pressureOf(spread, others[salvo.foe]!, post.harms[salvo.foe]!) : 0;
  const reply = salvo ? salvo.relief * (pressure + position.foes[salvo.foe]!.threat.progress) : 0;
  const effort =
    midway.effort + perMetre * (metres + Number(post.stance !== stance)) + (metres > 0 ? penalty : 0);
  const unwatched = midway.worth + post.score + lastWorth + reply - effort;
  const stirs = metres > 0 || (stance === 'crouched' && post.stance === 'standing');
  const drawn =
    stirs && unwatched - midway.drawn > least
      ? Math.max(midway.drawn, drawnOn(actor, spot, post.spot))
      : midway.drawn;
  return { salvo, post, last, lastWorth, drawn: -drawn, effort: -effort, reply, score: unwatched - drawn };
}

/** `scores` is given the best score of any turn that acts or ends on each spot. */
export function bestTurn(actor: Actor, scores?: Map<Spot, number>): Turn {
  const { member, friend } = actor;
  const [postsAt, backtrack] = [postsOf(actor), backtrackOf(actor)];
  const ends = actor
    .spots()
    .map((spot) => ({
      spot,
      place: placeAt(actor, spot),
      exposure: 0,
      posts: undefined as readonly Post[] | undefined,
    }))
    .sort((a, b) => b.place.score - a.place.score);
  const note = (spot: Spot, score: number): void => {
    if (scores && score > (scores.get(spot) ?? -Infinity)) scores.set(spot, score);
  };
  let best: Turn | undefined;
  // The most that any post so far has promised for later. Places that could not win even with that are not examined.
  let mostAdded = 0;
  for (const salvo of [...salvosOf(actor).sort((a, b) => b.rank - a.rank), undefined]) {
    const midway = midwayAfter(actor, salvo);
    const hope = (salvo?.rank ?? 0) - midway.effort - midway.drawn + midway.reloading;
    const farthest = midway.ap / friend.unit.pace;
    for (const end of ends) {
      const { spot, place } = end;
      if (best && hope + place.score + mostAdded <= best.score) break;
      if (!isWithin(midway.spot, spot, farthest) || member.metres(midway.spot, spot) > farthest) continue;
      const spare = hope + place.score + mostAdded - (best?.score ?? -Infinity);
      if (end.exposure <= spare && !end.posts) end.exposure = leastExposure(actor, spot, spare);
      if (end.exposure > spare) {
        note(spot, hope + place.score - end.exposure);
        continue;
      }
      for (const post of (end.posts ??= postsAt(spot, place))) {
        const penalty = MOVE_PENALTY + (salvo ? 0 : backtrack(spot));
        const turn = turnTo(actor, midway, post, penalty, best?.score ?? -Infinity);
        if (!turn) continue;
        mostAdded = Math.max(mostAdded, post.flank + post.watch);
        note(spot, turn.score);
        if (salvo) note(salvo.spot, turn.score);
        if (!best || turn.score > best.score) best = turn;
      }
    }
  }
  return best!;
}
