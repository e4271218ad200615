// The ways in which a unit could use its abilities: at what, and from where.
import { areaRadiusOf, effectOf, isHostile, NEVER_WORTH } from '../content/ability-traits.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { direction, distance } from '../geometry/point.ts';
import { abilitiesOf, whyUnusable } from '../rules/actions/abilities.ts';
import { SWAP_AP } from '../rules/actions/gear.ts';
import { whyOutOfReach } from '../rules/actions/use.ts';
import { isPointed } from '../rules/effects/scope.ts';
import { aimsOf, type AbilityAim } from './aims.ts';
import { swapped } from './loadouts.ts';
import { waysOf, type SetUp } from './set-ups.ts';
import { isWithin, type Spot } from './spots.ts';
import type { Actor } from './squad.ts';
import { walkAp } from './walks.ts';

/** Two places to stand count as one while the cosine between their bearings from the aim is above this. */
const SAME_SIDE = 0.75;
/** The share of its gain that a throw keeps when it misses its spot. */
const KEPT_ASTRAY = 0.7;

/** The nearest spot from which it reaches. Where the side that it comes from matters, the nearest on each. */
function standsFor(actor: Actor, ability: Ability, { at, target }: AbilityAim, ap: number): Spot[] {
  const { situation, position, member, friend, from } = actor;
  const [{ stage }, { unit }] = [situation, friend];
  const isSelf = ability.aim === 'self';
  if (target === unit.name || (isSelf && !isHostile(stage.content, ability))) return [from];
  const range = isSelf ? ability.radius : ability.range;
  const reaches = (spot: Spot): boolean =>
    isSelf || isPointed(ability)
      ? position.lines.outlook(at)(spot.at) !== undefined
      : !whyOutOfReach(stage, position.known, spot.at, ability, at);
  if (distance(from.at, at) > range + ap / unit.pace) return [];
  const sides = isPointed(ability) || effectOf(ability, 'push') ? Infinity : 1;
  if (sides === 1 && distance(from.at, at) <= range && reaches(from)) return [from];
  const near = actor
    .spots()
    .filter((spot) => isWithin(from, spot, ap / unit.pace) && distance(spot.at, at) <= range)
    .map((spot) => ({ spot, metres: member.metres(from, spot) }))
    .filter(({ spot, metres }) => spot === from || walkAp(unit.pace, unit.stance, metres, 'standing') <= ap)
    .sort((a, b) => a.metres - b.metres);
  const stands: Spot[] = [];
  for (const { spot } of near) {
    const way = direction(at, spot.at);
    const isNew = stands.every((other) => {
      const taken = direction(at, other.at);
      return way.x * taken.x + way.y * taken.y < SAME_SIDE;
    });
    if (isNew && reaches(spot) && stands.push(spot) >= sides) break;
  }
  return stands;
}

/** A list for each ability, the most promising first. */
export function usesOf(actor: Actor, isWanted: (name: string) => boolean): SetUp[][] {
  const { situation, position, friend, from } = actor;
  const [{ stage, mind }, { known }, { unit }] = [situation, position, friend];
  const named = new Set<string>();
  return [unit, ...(unit.sidearm ? [swapped(unit)] : [])].flatMap((holder) =>
    abilitiesOf(stage, known, holder).flatMap((name): SetUp[][] => {
      const [ability, swaps] = [stage.content.abilities[name]!, holder !== unit];
      const spare = actor.ap - ability.ap - (swaps ? SWAP_AP : 0);
      if (
        spare < 0 ||
        ability.ai.keep >= NEVER_WORTH ||
        named.has(name) ||
        !isWanted(name) ||
        whyUnusable(stage, known, holder, name)
      )
        return [];
      named.add(name);
      const spread = areaRadiusOf(stage.content, ability) + ability.scatter;
      const isAttack = isHostile(stage.content, ability);
      const mayMiss =
        ability.spread !== undefined ||
        ability.scatter > areaRadiusOf(stage.content, ability) ||
        !!effectOf(ability, 'attack');
      const uses = aimsOf(actor, ability)
        .sort((a, b) => b.promise - a.promise || 0)
        .flatMap((aim) => standsFor(actor, ability, aim, spare).map((spot, side) => ({ aim, spot, side })))
        .sort((a, b) => a.side - b.side)
        .map(({ aim: { at, target }, spot }): SetUp => {
          const aimed = ability.aim === 'self' ? {} : target === undefined ? { at } : { target };
          const command = { type: 'use', unit: unit.name, ability: name, ...aimed } as const;
          const stance = spot === from ? unit.stance : 'standing';
          const isRisky =
            isAttack && (mayMiss || actor.squad.bodies.some((body) => distance(body, at) <= spread));
          const keep = mind.weights.keep * ability.ai.keep;
          return {
            actor,
            spot,
            stance,
            swaps,
            command,
            name,
            at,
            isAttack,
            isRisky,
            kept: KEPT_ASTRAY,
            keep,
            ways: (before) => waysOf(actor, before, command),
          };
        });
      return [uses];
    }),
  );
}
