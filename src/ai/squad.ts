// The light state on which a squad's turn is played out, and one of it about to choose.
import type { Point } from '../geometry/point.ts';
import { isUp } from '../rules/state/unit.ts';
import type { Check } from './checks.ts';
import { standsBetween } from './gunnery.ts';
import { memberOf, type Member } from './member.ts';
import type { Friend, Position } from './position.ts';
import type { Spot } from './spots.ts';
import type { Situation } from './situation.ts';
import { meanOf, type HealthOdds } from './worth.ts';

/** The light state. Its lists go by the position's foes or friends. */
export interface Squad {
  readonly health: HealthOdds[];
  /** How much of each foe's threat is left. */
  readonly danger: number[];
  /** Where each friend is, and after them each bystander. */
  readonly bodies: Point[];
  readonly hasActed: boolean[];
  /** For each friend, what each foe would do to it. */
  readonly harms: (readonly number[])[];
  /** Metres within which one of the foes' blasts can reach two people. */
  readonly blast: number;
}

/** The most that a foe could do to one of some friends, and the sum over them all. */
export interface Targets {
  readonly most: number;
  readonly sum: number;
}

/** One unit about to choose its turn. */
export interface Actor {
  readonly situation: Situation;
  readonly position: Position;
  readonly squad: Squad;
  readonly member: Member;
  readonly friend: Friend;
  /** Among the position's friends. */
  readonly index: number;
  readonly from: Spot;
  /** The first is `from`. */
  readonly spots: () => readonly Spot[];
  /** With the leftover of its last move. */
  readonly ap: number;
  /** For each foe: its other targets, and what it would do if this unit stood where it is. */
  readonly others: readonly Targets[];
  readonly menace: readonly number[];
  readonly checks: readonly Check[];
  /** Once its checks have run out, it keeps to what it has checked. */
  readonly onlyChecked?: boolean;
}

/** The caution of someone who is not being planned for. */
const USUAL_CAUTION = 0.6;

/** A foe has one turn, and mostly spends it on its best target. */
export function pressureOf(spread: number, { most, sum }: Targets, harm: number): number {
  return (1 - spread) * Math.max(most, harm) + spread * (sum + harm);
}

/** `waiting` are the names of those who have yet to act. */
export function squadOf(
  situation: Situation,
  { known, foes, friends }: Position,
  waiting: readonly string[],
): Squad {
  const { yetToMove } = situation.mind.weights;
  const bystanders = known.units.filter((unit) => isUp(unit) && situation.bystanders.has(unit.name));
  return {
    health: foes.map(({ health }) => health),
    danger: foes.map(({ health, danger }) => meanOf(health, danger)),
    bodies: [...friends.map(({ unit }) => unit), ...bystanders].map(({ at }) => at),
    hasActed: friends.map(({ unit }) => !waiting.includes(unit.name)),
    harms: friends.map(({ unit, victim }) => {
      const share = situation.caution * USUAL_CAUTION * (waiting.includes(unit.name) ? yetToMove : 1);
      return foes.map(({ threat }) => share * threat.on(victim, unit.at)[unit.stance]);
    }),
    blast: 2 * Math.max(0, ...foes.map(({ threat }) => threat.burst?.radius ?? 0)),
  };
}

export function targetsFor({ harms }: Squad, foe: number, except?: number): Targets {
  let [most, sum] = [0, 0];
  for (let n = 0; n < harms.length; n++) {
    if (n === except) continue;
    most = Math.max(most, harms[n]![foe]!);
    sum += harms[n]![foe]!;
  }
  return { most, sum };
}

/** With a `shortlist`, it keeps to those spots and the one that it is on. */
export function nextToAct(
  situation: Situation,
  position: Position,
  squad: Squad,
  index: number,
  shortlist?: readonly Spot[],
): Actor {
  const friend = position.friends[index]!;
  const { name, at, ap, leftoverAp } = friend.unit;
  const member = memberOf(situation, name);
  const among = at === member.origin.at ? member.origin : member.spots.find((spot) => spot.at === at);
  const from = among ?? { at, metres: 0, index: -1 };
  let spots: Spot[] | undefined;
  const others = position.foes.map((_, foe) => targetsFor(squad, foe, index));
  return {
    situation,
    position,
    squad,
    member,
    friend,
    index,
    from,
    spots: () => (spots ??= [from, ...(shortlist ?? member.spots).filter((spot) => spot !== from)]),
    ap: ap + leftoverAp,
    others,
    menace: position.foes.map(({ threat }, foe) => {
      const own = member.role.caution * threat.on(friend.victim, at).standing;
      return pressureOf(situation.mind.weights.spread, others[foe]!, own) + threat.progress;
    }),
    checks: [],
  };
}

/** Whether anyone but the friend at `index` stands in a line of fire. */
export function isBlocked({ bodies }: Squad, index: number, from: Point, to: Point): boolean {
  for (let n = 0; n < bodies.length; n++) if (n !== index && standsBetween(from, to, bodies[n]!)) return true;
  return false;
}
