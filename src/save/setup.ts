// Puts chosen squads on a map, in the place of its own.
import { Scenario } from '../adventure/scenario.ts';
import { kindsFor, recordOf } from '../content/content.ts';
import { heading } from '../geometry/exact.ts';
import { direction, distance, moved, type Point } from '../geometry/point.ts';
import { initialDraft } from '../rules/start.ts';
import { NO_FEATURES } from '../rules/state/features.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { startingBag } from '../rules/state/spawn.ts';
import { opposing, type PlayingSide } from '../rules/state/state.ts';
import { canWalk } from '../world/ground.ts';
import type { GameSetup, SquadMember } from './format/setup.ts';

type Place = Pick<Placement, 'at' | 'facing'>;

/** Metres between members for whom the map has no place and anyone else, so that each figure can be seen and picked. */
const SPACING = 1.25;
/** Degrees from the way to the other side, in the order in which they are tried. Abreast, nobody is in the line of fire. */
const TURNS = [90, -90, 135, -135, 180, 45, -45, 0];

/** The places of the map's own units of that side. A side with none starts at a Start, or in a corner. */
function placesOf({ units, features, bounds }: Level, side: PlayingSide): Place[] {
  const own = units.filter((unit) => unit.side === side && unit.arrives === undefined);
  if (own.length > 0) return own.map(({ at, facing }) => ({ at, facing }));
  if (side === 'enemy') return [{ at: { x: bounds.right - 1, y: bounds.bottom - 1 } }];
  return [{ at: features?.starts[0]?.at ?? { x: bounds.left + 1, y: bounds.top + 1 } }];
}

/** At least `count`. More are found a step from those that there are; where there is no room, some are shared. */
function enoughPlaces(scenario: Scenario, side: PlayingSide, count: number): Place[] {
  const level = scenario.levels.get(scenario.first)!;
  const places = placesOf(level, side);
  if (places.length >= count) return places;
  const ground = { world: initialDraft(scenario.stage(scenario.first), 0, []).world, bodies: [] };
  const ahead = direction(places[0]!.at, placesOf(level, opposing(side))[0]!.at);
  const ways = TURNS.map(heading).map(({ x, y }) => ({
    x: ahead.x * x - ahead.y * y,
    y: ahead.x * y + ahead.y * x,
  }));
  const isClear = (at: Point): boolean =>
    [...places, ...level.units].every((other) => distance(other.at, at) > SPACING - 0.01);
  for (let n = 0; places.length < count; n++) {
    const steps = places.flatMap((place) =>
      ways.map((way) => ({ place, at: moved(place.at, way, SPACING) })),
    );
    const step = steps.find(({ place, at }) => isClear(at) && canWalk(ground, place.at, at));
    places.push(step ? { ...step.place, at: step.at } : places[n]!);
  }
  return places;
}

function placed(scenario: Scenario, side: PlayingSide, squad: readonly SquadMember[]): Placement[] {
  const { content } = scenario;
  const { kinds, perks, items } = content;
  const places = enoughPlaces(scenario, side, squad.length);
  return squad.map(({ supplies, growth, weapon, ...member }, n) => {
    const kind = recordOf(kinds, member.kind) ? member.kind : kindsFor(content, 'party')[0]!;
    return {
      ...member,
      kind,
      ...places[n]!,
      side,
      stance: 'standing',
      wait: 0,
      weapon: recordOf(items, weapon)?.kind === 'weapon' ? weapon : undefined,
      growth: growth && { ...growth, perks: growth.perks.filter((perk) => recordOf(perks, perk)) },
      // Both squads carry a party's rounds, and not the endless ones of a map's enemies.
      supplies: startingBag(content, {
        side: 'party',
        kind,
        supplies: supplies && Object.fromEntries(supplies),
      }),
    };
  });
}

/**
 * With a squad it is a single fight on the first map. With the enemy's, the map's neutrals and objectives go too,
 * as they may name units that are no longer there.
 */
export function setUpScenario(
  scenario: Scenario,
  { party, enemy, clauses: chosen }: GameSetup = {},
): Scenario {
  if (!party && !enemy) return scenario;
  const level = scenario.levels.get(scenario.first)!;
  const { title, hint, practice } = scenario.features(scenario.first);
  const units = [
    ...(party ? placed(scenario, 'party', party) : level.units.filter(({ side }) => side === 'party')),
    ...(enemy ? placed(scenario, 'enemy', enemy) : level.units.filter(({ side }) => side !== 'party')),
  ];
  // Those hints are about a story, or about heroes who have been replaced.
  const features = { ...NO_FEATURES, title, hint: scenario.rules.progression || practice ? undefined : hint };
  const clauses = Object.fromEntries(
    Object.entries(chosen ?? {}).map(([side, names]) => [
      side,
      names.filter((name) => recordOf(level.content.clauses, name)),
    ]),
  );
  const objectives = enemy ? [] : level.objectives;
  return new Scenario(
    scenario.first,
    new Map([[scenario.first, { ...level, units, features, objectives, ...(chosen && { clauses }) }]]),
  );
}
