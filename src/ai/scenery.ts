// What a unit can do to the map from where it is: shoot a keg, break cover, shut a door, or raise cover for a friend.
import { effectOf } from '../content/ability-traits.ts';
import { burstAbilityOf } from '../content/content.ts';
import { squareAt } from '../geometry/box.ts';
import { centreOf, nearestOn } from '../geometry/outline.ts';
import { direction, distance, moved, type Point } from '../geometry/point.ts';
import { isMelee, riskToFriends, roundOf, tableFor } from '../rules/actions/aiming.ts';
import { reachesDoor, withDoor } from '../rules/actions/doors.ts';
import { fire, wearFrom } from '../rules/actions/fire.ts';
import { toughnessOf } from '../rules/actions/harm.ts';
import { isRefusal, plan } from '../rules/apply.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { OutcomeTable } from '../shot/outcome.ts';
import { shapesAlong, shapesIn } from '../world/nearby.ts';
import type { Shape } from '../world/shape.ts';
import { usableBy } from './abilities.ts';
import { forecastWorth } from './effect-worth.ts';
import { MOST_RISK, realChance } from './gunnery.ts';
import { fireOn, threatOn } from './places.ts';
import type { Scores, Spot, Tactic } from './plan.ts';
import { COVER_AHEAD, withTerrainAfter } from './posts.ts';
import type { Situation } from './situation.ts';
import { worthOf } from './worth.ts';

/** Metres from an opponent within which a keg, and their cover, are worth a thought. */
const NEAR = { keg: 3, cover: 1.5 } as const;
/** Points below which none of this is worth the trouble. */
const LEAST_WORTH = 2;
/** The share of a threat that a door or raised cover is counted on to stop: opponents can open it, or go round. */
const HOLDS = { door: 0.5, cover: 0.7 } as const;

type Option = readonly [command: UnitCommand, scores: Scores];

function shotAt(
  { stage, known, unit }: Situation,
  at: Point,
  worth: (table: OutcomeTable) => number,
): Option[] {
  const table = tableFor(stage, known, unit, at);
  if (!table.possible || riskToFriends(known, unit, table) > MOST_RISK) return [];
  return [[{ type: 'fire-at', unit: unit.name, at }, { offence: worth(table) }]];
}

/** Only the keg that is nearest to the opponent, and only the likeliest way to strike it: each may set off all the others. */
function kegShots(situation: Situation, foe: Unit): Option[] {
  const { stage, known, unit } = situation;
  const [keg] = [...shapesIn(stage.world(known), squareAt(foe.at, NEAR.keg))]
    .filter(({ material }) => burstAbilityOf(stage.content, material))
    .map((shape) => ({ shape, at: centreOf(shape.outline) }))
    .sort((a, b) => distance(a.at, foe.at) - distance(b.at, foe.at));
  if (!keg) return [];
  return shotAt(situation, keg.at, (table) => {
    const strikes = table.outcomes
      .filter(({ through, shape }) => [...through, shape].includes(keg.shape))
      .sort((a, b) => b.chance - a.chance);
    const chance = strikes.reduce((sum, outcome) => sum + outcome.chance, 0);
    const outcomes = strikes.slice(0, 1).map((outcome) => ({ ...outcome, chance }));
    return (
      chance &&
      forecastWorth(situation, (draft) => fire(draft, unit.name, keg.at, { ...table, outcomes }, {}))
    );
  });
}

/** A shot is worth its share of what is left to wear away. */
function coverShots(situation: Situation, foe: Unit): Option[] {
  const { stage, known, unit } = situation;
  const round = roundOf(stage, unit);
  const share = (shape: Shape, damage: number): number =>
    Math.min(1, damage / Math.max(1, toughnessOf(shape) - (known.wear[shape.id] ?? 0)));
  const cover = [...shapesAlong(stage.world(known), unit.at, foe.at)].find(
    (shape) =>
      toughnessOf(shape) < Infinity && distance(nearestOn(shape.outline, foe.at), foe.at) < NEAR.cover,
  );
  const gain = cover ? fireOn(situation, foe, true) - fireOn(situation, foe) : 0;
  if (!cover || gain * share(cover, Math.min(round.damage, cover.soak * round.soakScale)) < LEAST_WORTH)
    return [];
  return shotAt(situation, nearestOn(cover.outline, unit.at), ({ outcomes }) =>
    outcomes.reduce((sum, outcome) => {
      const worn = wearFrom(outcome, round).find(({ shape }) => shape.id === cover.id);
      return sum + outcome.chance * gain * share(cover, worn?.damage ?? 0);
    }, 0),
  );
}

/** The harm that opponents could do to someone from where they are, less what they could do in `after`. */
function harmSpared({ stage, known, foes }: Situation, friend: Unit, after: State): number {
  return foes.reduce((sum, { unit, gun, ap, trace }) => {
    if (gun.melee || trace !== 'visible') return sum;
    const harmIn = (state: State): number =>
      worthOf(
        realChance(stage, state, [], { ...unit, stance: 'standing' }, friend),
        Math.floor(ap / gun.weapon.ap),
        friend,
      );
    return sum + harmIn(known) - harmIn(after);
  }, 0);
}

function doorsToShut(situation: Situation): Option[] {
  const { stage, known, unit, role } = situation;
  return known.terrain.openDoors
    .filter((door) => reachesDoor(stage, known, unit.at, door))
    .map((door) => {
      const spared = harmSpared(situation, unit, { ...known, ...withDoor(known, door, false) });
      return [
        { type: 'door', unit: unit.name, door, open: false },
        { aid: HOLDS.door * role.caution * spared },
      ];
    });
}

/** For the friend in the most danger, towards the nearest opponent who shoots. */
function coverForFriends(situation: Situation): Option[] {
  const { stage, known, unit, friends, foes } = situation;
  return usableBy(situation)
    .filter(([, ability]) => effectOf(ability, 'cover'))
    .flatMap(([ability, { range, ai }]): Option[] => {
      const [friend] = friends
        .filter(({ at }) => distance(at, unit.at) < range)
        .sort((a, b) => threatOn(situation, b) - threatOn(situation, a));
      const foe = foes.find(({ gun, trace }) => !gun.melee && trace === 'visible');
      if (!friend || !foe) return [];
      const at = moved(friend.at, direction(friend.at, foe.unit.at), COVER_AHEAD);
      const command = { type: 'use', unit: unit.name, ability, at } as const;
      const after = withTerrainAfter(stage, known, command);
      return after ? [[command, { aid: HOLDS.cover * harmSpared(situation, friend, after) - ai.keep }]] : [];
    });
}

export function sceneryTactics(situation: Situation, spot: Spot): Tactic[] {
  const { stage, known, unit, foes } = situation;
  if (spot.metres > 0) return [];
  const targets = isMelee(stage, unit) ? [] : foes.filter(({ trace }) => trace === 'visible');
  return [
    ...targets.flatMap((foe) => [...kegShots(situation, foe.unit), ...coverShots(situation, foe.unit)]),
    ...doorsToShut(situation),
    ...coverForFriends(situation),
  ].flatMap(([command, scores]): Tactic[] => {
    const planned = (scores.offence ?? scores.aid!) >= LEAST_WORTH && plan(stage, known, command);
    if (!planned || isRefusal(planned)) return [];
    const purpose = command.type === 'fire-at' ? 'attack' : command.type === 'use' ? 'ability' : 'take-cover';
    return [{ spot, after: { ...unit, ap: unit.ap - planned.ap }, command, purpose, scores }];
  });
}
