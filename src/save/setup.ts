// Puts chosen squads on a map, in the place of its own.
import { Scenario } from '../adventure/scenario.ts';
import { recordOf } from '../content/content.ts';
import { NO_FEATURES } from '../rules/state/features.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import { startingBag } from '../rules/state/spawn.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { Unreadable } from './envelope.ts';
import type { GameSetup, SquadMember } from './format/setup.ts';

/** The places of the map's own units of that side. A side with none starts at a Start, or in a corner. */
function placesOf({ units, features, bounds }: Level, side: PlayingSide): Pick<Placement, 'at' | 'facing'>[] {
  const own = units.filter((unit) => unit.side === side && unit.arrives === undefined);
  if (own.length > 0) return own.map(({ at, facing }) => ({ at, facing }));
  if (side === 'enemy') return [{ at: { x: bounds.right - 1, y: bounds.bottom - 1 } }];
  return [{ at: features?.starts[0]?.at ?? { x: bounds.left + 1, y: bounds.top + 1 } }];
}

/** With more members than places, some share one, and the rules move them apart. */
function placed(level: Level, side: PlayingSide, squad: readonly SquadMember[]): Placement[] {
  const { kinds, perks, items } = level.content;
  const places = placesOf(level, side);
  return squad.map(({ supplies, growth, weapon, ...member }, n) => {
    if (!recordOf(kinds, member.kind)) throw new Unreadable(`There is no kind "${member.kind}".`);
    return {
      ...member,
      ...places[n % places.length]!,
      side,
      stance: 'standing',
      wait: 0,
      weapon: recordOf(items, weapon)?.kind === 'weapon' ? weapon : undefined,
      growth: growth && { ...growth, perks: growth.perks.filter((perk) => recordOf(perks, perk)) },
      // Both squads carry a party's rounds, and not the endless ones of a map's enemies.
      supplies: startingBag(level.content, {
        side: 'party',
        kind: member.kind,
        supplies: supplies && Object.fromEntries(supplies),
      }),
    };
  });
}

/**
 * With a squad it is a single fight on the first map. With the enemy's, the map's neutrals and objectives go too,
 * as they may name units that are no longer there.
 */
export function setUpScenario(scenario: Scenario, { party, enemy }: GameSetup = {}): Scenario {
  if (!party && !enemy) return scenario;
  const level = scenario.levels.get(scenario.first)!;
  const { title, hint } = scenario.features(scenario.first);
  const units = [
    ...(party ? placed(level, 'party', party) : level.units.filter(({ side }) => side === 'party')),
    ...(enemy ? placed(level, 'enemy', enemy) : level.units.filter(({ side }) => side !== 'party')),
  ];
  const features = { ...NO_FEATURES, title, hint: scenario.isAdventure ? undefined : hint };
  const objectives = enemy ? [] : level.objectives;
  return new Scenario(scenario.first, new Map([[scenario.first, { ...level, units, features, objectives }]]));
}
