// What an ability is worth aiming at, told from its shape and its effects. The search finds out what comes of each.
import { areaRadiusOf, effectOf, isHostile, movesUser } from '../content/ability-traits.ts';
import { recordOf } from '../content/content.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { between, direction, distance, moved, type Point } from '../geometry/point.ts';
import { metresFor } from '../rules/actions/move.ts';
import { isAffected, isPointed, LINE_WIDTH } from '../rules/effects/scope.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { memberOf } from './member.ts';
import type { Actor } from './squad.ts';

export interface AbilityAim {
  readonly at: Point;
  readonly target?: string;
  /** A rough measure of its promise, by which the first are picked for trial. */
  readonly promise: number;
}

/** Metres ahead of someone at which cover is raised for them. */
const COVER_AHEAD = 0.9;
/** Metres short of an opponent at which a leap lands. */
const LEAP_GAP = 1;
/** The share of its radius by which an area may be put off its target, to reach farther or to spare a friend. */
const OFF_CENTRE = 0.6;
/** Points of threat from which someone is worth sheltering. */
const THREATENED = 4;
/** Healing is not used while more than this share of it would be wasted. */
const MOST_WASTED = 0.2 + 1e-9;

/** Each friend under fire, with the foe who is most to be feared. With `ahead`, also where they are about to pass. */
function underFire(
  { situation, position: { friends, foes }, squad }: Actor,
  ahead = false,
): { at: Point; from: Point; harm: number }[] {
  return friends.flatMap(({ unit, victim }, n) => {
    const isGoing = ahead && !squad.hasActed[n] && !memberOf(situation, unit.name).destination.range;
    const onward = isGoing
      ? memberOf(situation, unit.name)
          .destination.along(metresFor(unit) / 2)
          .slice(-1)
      : [];
    return [unit.at, ...onward].flatMap((at) => {
      const [worst] = foes
        .filter(({ threat }) => !threat.gun.melee)
        .map((foe) => ({ at, from: foe.unit.at, harm: foe.threat.on(victim, at).standing }))
        .sort((a, b) => b.harm - a.harm);
      return worst && worst.harm >= THREATENED ? worst : [];
    });
  });
}

function atPeople(actor: Actor, ability: Ability): AbilityAim[] {
  const { situation, position, friend, menace } = actor;
  const { unit } = friend;
  const isHarmful = isHostile(situation.stage.content, ability);
  const heal = ability.effects.every(({ type }) => type !== 'status') ? effectOf(ability, 'heal') : undefined;
  const needs = ({ health, maxHealth }: Unit): boolean =>
    !heal || maxHealth - health >= (1 - MOST_WASTED) * (heal.health + unit.healing);
  const foes = position.foes.flatMap(({ unit: { name, at }, trace }, n) =>
    isHarmful && trace === 'visible' ? { at, target: name, promise: menace[n]! } : [],
  );
  const friends = position.known.units
    .filter((other) => other.side === unit.side && isAffected(ability, unit, other))
    .filter((other) => (isHarmful ? movesUser(ability) && other !== unit && isUp(other) : needs(other)))
    .map(({ name, at, health, maxHealth }) => ({ at, target: name, promise: maxHealth - health }));
  return [...foes, ...friends];
}

/** Midway between any two that are within `metres` of each other. */
function pairsOf(places: readonly Point[], metres: number): Point[] {
  return places.flatMap((a, n) =>
    places.slice(n + 1).flatMap((b) => (distance(a, b) <= metres ? between(a, b, 0.5) : [])),
  );
}

/** At each of `marks`, between any two that it could reach together, and short of each. */
function atAreas(
  { situation, position, friend: { unit } }: Actor,
  ability: Ability,
  marks: readonly Point[],
  spared: readonly Point[],
): AbilityAim[] {
  const { content } = situation.stage;
  const isLine = ability.aim === 'line';
  const radius = isLine
    ? LINE_WIDTH
    : isPointed(ability)
      ? ability.range / 4
      : areaRadiusOf(content, ability);
  const aside = marks.flatMap((at) => {
    const near = spared.find((other) => distance(other, at) <= radius);
    if (near) return moved(at, direction(near, at), OFF_CENTRE * radius);
    const short = distance(unit.at, at) - ability.range + 1e-6;
    if (short <= 0) return [];
    // What drifts may be left as near as it can be thrown, for someone to blow on.
    const drifts = recordOf(content.zones, effectOf(ability, 'zone')?.zone)?.drifts && short < 3 * radius;
    return [OFF_CENTRE * radius, ...(drifts ? [short] : [])].map((metres) =>
      moved(at, direction(at, unit.at), metres),
    );
  });
  // A keg beside a mark, or a zone that may be blown on to one, is a way to get at it.
  const things = [
    ...situation.kegs.filter((keg) => marks.some((at) => distance(at, keg.at) <= keg.radius)),
    ...position.known.zones.filter(({ name }) => effectOf(ability, 'push') && content.zones[name]!.drifts),
  ].map(({ at }) => at);
  const reached = (people: readonly Point[], at: Point): number =>
    people.reduce(
      (sum, other) => sum + (distance(at, other) <= radius ? 1 - distance(at, other) / (4 * radius + 1) : 0),
      0,
    );
  return [...pairsOf(marks, 2 * radius), ...marks, ...(isPointed(ability) ? [] : aside), ...things].map(
    (at) => ({
      at,
      promise: reached([...marks, ...things], at) - reached(spared, at) - distance(unit.at, at) / 100,
    }),
  );
}

export function aimsOf(actor: Actor, ability: Ability): AbilityAim[] {
  const { situation, position, friend, member } = actor;
  const [{ content }, { unit }] = [situation.stage, friend];
  if (ability.aim === 'unit') return atPeople(actor, ability);
  const foes = position.foes.filter(({ trace }) => trace !== 'gone').map((foe) => foe.unit.at);
  const friends = position.friends.map((one) => one.unit.at);
  const isHarmful = isHostile(content, ability);
  if (ability.aim === 'self') {
    if (isHarmful) return foes.map((at) => ({ at, promise: -distance(unit.at, at) }));
    return foes.length > 0 ? [{ at: unit.at, promise: 0 }] : [];
  }
  if (movesUser(ability)) {
    const onward = member.spots.filter(({ at }) => distance(at, unit.at) <= ability.range);
    const [farthest] = onward.toSorted((a, b) => member.advanceAt(b.at) - member.advanceAt(a.at));
    return [
      ...pairsOf(foes, 2 * ability.radius).map((at) => ({ at, promise: 0 })),
      ...foes.flatMap((at) =>
        [1, -1].map((side) => ({
          at: moved(at, direction(at, unit.at), side * LEAP_GAP),
          promise: side - distance(unit.at, at),
        })),
      ),
      ...foes
        .filter((at) => distance(unit.at, at) > ability.range + LEAP_GAP)
        .map((at) => ({
          at: moved(unit.at, direction(unit.at, at), ability.range - 1e-6),
          promise: -distance(unit.at, at),
        })),
      ...(farthest && member.advanceAt(farthest.at) > 0 ? [{ at: farthest.at, promise: -Infinity }] : []),
    ];
  }
  if (effectOf(ability, 'cover'))
    return underFire(actor).map(({ at, from, harm }) => ({
      at: moved(at, direction(at, from), COVER_AHEAD),
      promise: harm,
    }));
  if (recordOf(content.zones, effectOf(ability, 'zone')?.zone)?.hides)
    return underFire(actor, true).flatMap(({ at, from, harm }) => [
      {
        at: moved(from, direction(from, at), Math.max(0, distance(at, from) - ability.range + 1)),
        promise: harm,
      },
      { at: moved(at, direction(at, from), areaRadiusOf(content, ability) / 2), promise: harm / 2 },
    ]);
  if (!isHarmful) return atAreas(actor, ability, friends, []);
  return atAreas(
    actor,
    ability,
    foes,
    ability.affects === 'all' ? friends.filter((at) => at !== unit.at) : [],
  );
}
