// Finds and scores the ways to use a unit's abilities, from their effects. Raising cover is scored in posts.ts.
import { areaRadiusOf, isHostile, movesUser } from '../content/ability-traits.ts';
import type { Ability } from '../content/schema/abilities.ts';
import { between, direction, distance, moved, type Point } from '../geometry/point.ts';
import { abilitiesOf, abilitiesOnHit, whyUnusable } from '../rules/actions/abilities.ts';
import { metresFor } from '../rules/actions/move.ts';
import { release, whyOutOfReach } from '../rules/actions/use.ts';
import { runAbility } from '../rules/effects/effects.ts';
import { isPointed } from '../rules/effects/scope.ts';
import type { MapCommandOf } from '../rules/state/commands.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Part } from '../shot/mark.ts';
import { forecastWorth } from './effect-worth.ts';
import { apOnArriving, arriving, type Spot, type Tactic } from './plan.ts';
import type { Situation } from './situation.ts';
import { stayChance } from './worth.ts';

interface Use {
  readonly command: MapCommandOf<'use'>;
  readonly at: Point;
  readonly worth: number;
}

/** Leap lengths to try, as shares of the longest leap towards an opponent. */
const LEAPS = [1, 0.75, 0.5];
/** Metres short of the opponent at which the longest leap lands. */
const LEAP_GAP = 1;

/** The abilities for which the unit has enough AP, charges and items. */
export function usableBy({
  stage,
  known,
  unit,
}: Pick<Situation, 'stage' | 'known' | 'unit'>): [name: string, ability: Ability][] {
  return abilitiesOf(stage, known, unit)
    .map((name): [string, Ability] => [name, stage.content.abilities[name]!])
    .filter(([name, { ap }]) => ap <= unit.ap && !whyUnusable(stage, known, unit, name));
}

/** Spots to aim an ability at: each possible target, and midway between any two that it could hit together. */
function spotsFor({ stage, known, unit, foes }: Situation, ability: Ability): Point[] {
  const { range, ap } = ability;
  const seen = foes.filter(({ trace }) => trace === 'visible').map((foe) => foe.unit);
  if (movesUser(ability)) {
    const far = ({ at }: Unit): number => Math.min(range - 1e-6, distance(unit.at, at) - LEAP_GAP);
    return seen.flatMap((foe) =>
      LEAPS.map((share) => moved(unit.at, direction(unit.at, foe.at), share * far(foe))),
    );
  }
  const near = (isHostile(stage.content, ability) ? seen : fighters(known, known.side))
    .map(({ at }) => at)
    .filter((at) => distance(at, unit.at) < range + unit.ap - ap);
  const width = isPointed(ability) ? range / 2 : 2 * areaRadiusOf(stage.content, ability);
  return near.flatMap((a, n) =>
    near.slice(n).flatMap((b) => (distance(a, b) <= width ? [between(a, b, 0.5)] : [])),
  );
}

/** Whether the result depends on where the user stands. Such an ability is tried only from the unit's own place. */
function isOnTheSpot(ability: Ability): boolean {
  return movesUser(ability) || ability.aim === 'self' || isPointed(ability);
}

/** Whether it only sets statuses on its user. Such a one is also weighed together with the attack that follows it. */
export function isPreparation({ aim, radius, windUp, effects }: Ability): boolean {
  return aim === 'self' && radius === 0 && !windUp && effects.every(({ type }) => type === 'status');
}

/** The uses of one ability that score above 0, best first. */
function usesOf(situation: Situation, name: string, ability: Ability): Use[] {
  const { stage, known, unit } = situation;
  const aims: { readonly at: Point; readonly target?: string }[] =
    ability.aim === 'self'
      ? [{ at: unit.at }]
      : ability.aim === 'unit'
        ? known.units
            .filter(
              (other) =>
                distance(unit.at, other.at) <= ability.range + (isOnTheSpot(ability) ? 0 : metresFor(unit)),
            )
            .map((other) => ({ at: other.at, target: other.name }))
        : spotsFor(situation, ability).map((at) => ({ at }));
  // The user will walk clear of its own burst first. Of a wind-up, only what falls on those who stay is counted.
  const stepsOut = !isOnTheSpot(ability) && isHostile(stage.content, ability);
  const share = (other: Unit): number =>
    stepsOut && other.name === unit.name ? 0 : ability.windUp ? stayChance(other) : 1;
  return aims
    .map(({ at, target }): Use => {
      const command = {
        type: 'use',
        unit: unit.name,
        ability: name,
        ...(target === undefined ? { at } : { target }),
      } as const;
      const aimed = ability.aim === 'self' ? unit.name : target;
      const worth = forecastWorth(situation, (draft) => release(draft, unit.name, name, at, aimed), share);
      return { command, at, worth: worth - ability.ai.keep };
    })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth);
}

/** The places of the units that it would have to walk up to, to use an ability by touch. */
export function touchTargets(situation: Situation): Point[] {
  return usableBy(situation)
    .filter(([, { touch }]) => touch)
    .flatMap(([name, ability]) => usesOf(situation, name, ability).map(({ at }) => at));
}

export function usesAt(situation: Situation): (spot: Spot) => Tactic[] {
  const { stage, known, unit } = situation;
  const options = usableBy(situation).map(([name, ability]) => ({
    ability,
    hostile: isHostile(stage.content, ability),
    uses: usesOf(situation, name, ability),
  }));
  return (spot) =>
    options.flatMap(({ ability, hostile, uses }): Tactic[] => {
      const stays = spot.metres === 0;
      if (uses.length === 0 || (!stays && isOnTheSpot(ability))) return [];
      const stance = stays ? unit.stance : 'standing';
      const works = ({ at, command }: Use): boolean =>
        command.target === unit.name
          ? stays
          : (!hostile || isOnTheSpot(ability) || distance(spot.at, at) > ability.radius) &&
            !whyOutOfReach(stage, known, spot.at, ability, at);
      const use = apOnArriving(unit, spot, stance) >= ability.ap ? uses.find(works) : undefined;
      if (!use) return [];
      const there = arriving(unit, spot, stance);
      const after = {
        ...there,
        ap: ability.windUp ? 0 : there.ap - ability.ap,
        charges: unit.charges - ability.charges,
      };
      return [
        {
          spot,
          after,
          command: use.command,
          purpose: 'ability',
          scores: hostile ? { offence: use.worth } : { aid: use.worth },
        },
      ];
    });
}

/** What its passive abilities add to each hit on a target. */
export function worthOnHit(situation: Situation, shooter: Unit, target: Unit, part: Part): number {
  const { stage, known } = situation;
  const passives = abilitiesOnHit(stage, known, shooter, part);
  if (passives.length === 0) return 0;
  return forecastWorth(situation, (draft) => {
    for (const name of passives) runAbility(draft, shooter.name, name, target);
  });
}
