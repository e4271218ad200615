// What a unit can do to the map: shoot a keg, break an opponent's cover, push a cart, or shut a door.
import { nearestOn } from '../geometry/outline.ts';
import { distance, type Point } from '../geometry/point.ts';
import { riskToFriends, tableFor } from '../rules/actions/aiming.ts';
import { cartsOf, reachesCart, runFrom, runsOf } from '../rules/actions/carts.ts';
import { reachesDoor } from '../rules/actions/doors.ts';
import { FIXTURE_AP, FIXTURE_REACH } from '../rules/actions/fixtures.ts';
import { spendRound, whyUnloaded } from '../rules/actions/gear.ts';
import { toughnessOf, wearFrom } from '../rules/actions/harm.ts';
import { breakCover } from '../rules/effects/effects.ts';
import { everyWay } from '../rules/forecast/ways.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import { unitNamed } from '../rules/state/state.ts';
import { soakOf } from '../shot/damage.ts';
import { shapesAlong } from '../world/nearby.ts';
import type { Shape } from '../world/shape.ts';
import { gunOf, MOST_RISK, openChance } from './gunnery.ts';
import { waysOf, type SetUp, type Trial } from './set-ups.ts';
import { isWithin, type Spot } from './spots.ts';
import type { Actor } from './squad.ts';
import { walkAp } from './walks.ts';

/** Metres from an opponent within which cover is theirs. */
const THEIR_COVER = 1.5;
/** Points that a shot at scenery must be worth, and shutting a door, which can be opened again. */
const KEEP = { shot: 2, door: 6 } as const;
/** Metres beyond a keg's blast within which an opponent may yet be put beside it, or another keg reach them. */
const CHAIN = 1;

/** A shot that breaks a shape with one hit, from the nearest spot that has a line on it and is `clear` metres off. */
function shotAt(actor: Actor, shape: Shape, aimFrom: (from: Point) => Point, clear: number): SetUp[] {
  const { situation, position, member, friend, from } = actor;
  const [{ stage }, { unit }] = [situation, friend];
  const gun = gunOf(stage, unit);
  const spare = actor.ap - gun.weapon.ap;
  const apTo = (spot: Spot): number => walkAp(unit.pace, unit.stance, member.metres(from, spot), 'standing');
  const spot = (clear > 0 ? actor.spots() : [from])
    .filter((one) => isWithin(from, one, spare / unit.pace) && apTo(one) <= spare)
    .sort((a, b) => apTo(a) - apTo(b))
    .find(({ at }) => {
      const line = position.lines.outlook(aimFrom(at))(at);
      return line && line.metres > clear && line.metres <= gun.weapon.range;
    });
  if (!spot) return [];
  const at = aimFrom(spot.at);
  const realChance = (before: Knowledge): number => {
    const shooter = unitNamed(before, unit.name)!;
    const table = tableFor(stage, before, shooter, at);
    if (!table.possible || riskToFriends(before, shooter, table) > MOST_RISK) return 0;
    const strikes = table.outcomes.filter((one) =>
      wearFrom(one, gun.round).some((worn) => worn.shape.id === shape.id),
    );
    return strikes.reduce((sum, { chance }) => sum + chance, 0);
  };
  const ways = (before: Knowledge, real: boolean): Iterable<Trial> => {
    const chance = real ? realChance(before) : openChance(gun, 'crouched', distance(spot.at, at));
    if (chance === 0) return [];
    return everyWay(
      stage,
      before,
      (draft) => {
        draft.update(unit.name, { ap: draft.unit(unit.name).ap - gun.weapon.ap });
        spendRound(draft, unit.name);
        if (draft.happens(chance)) breakCover(draft, [shape]);
      },
      { looks: false },
    );
  };
  const command = { type: 'fire-at', unit: unit.name, at } as const;
  return [
    {
      actor,
      spot,
      stance: 'standing',
      swaps: false,
      command,
      name: 'shot',
      at,
      isAttack: true,
      isRisky: true,
      kept: 0,
      keep: KEEP.shot,
      ways,
    },
  ];
}

function shotsOf(actor: Actor): SetUp[][] {
  const { situation, position, friend } = actor;
  const [{ stage }, { known, lines }, { unit }] = [situation, position, friend];
  const { melee, round } = gunOf(stage, unit);
  if (melee || whyUnloaded(stage, known, unit)) return [];
  const foes = position.foes.filter(({ trace }) => trace === 'visible').map((foe) => foe.unit.at);
  const kegs = situation.kegs
    .filter(
      ({ shape, at, radius }) =>
        !known.terrain.broken.includes(shape.id) && foes.some((foe) => distance(foe, at) <= radius + CHAIN),
    )
    .flatMap(({ shape, at, radius }) => shotAt(actor, shape, () => at, radius));
  const isNearlyGone = (shape: Shape): boolean =>
    shape.kind === 'cover' &&
    toughnessOf(shape) - (known.wear[shape.id] ?? 0) <= Math.min(round.damage, soakOf(shape, round));
  const cover = foes
    .flatMap((foe) =>
      [...shapesAlong(lines.world, unit.at, foe)].filter(
        (shape) =>
          isNearlyGone(shape) && !shape.brittle && distance(nearestOn(shape.outline, foe), foe) < THEIR_COVER,
      ),
    )
    .flatMap((shape) => shotAt(actor, shape, (at) => nearestOn(shape.outline, at), 0));
  return [kegs, cover];
}

/** For each way that a cart would roll on to an opponent in sight, a push from the nearest spot that sends it there. */
function pushesOf(actor: Actor): SetUp[] {
  const { situation, position, member, friend, from } = actor;
  const [{ stage }, { known, foes }, { unit }] = [situation, position, friend];
  const metres = (actor.ap - FIXTURE_AP) / unit.pace;
  return cartsOf(stage, known)
    .filter(({ outline }) => distance(nearestOn(outline, unit.at), unit.at) <= metres + FIXTURE_REACH)
    .flatMap((cart) => {
      const runs = runsOf(stage, known, cart);
      const aimed = runs.filter(({ hits }) =>
        foes.some((foe) => foe.trace === 'visible' && hits(foe.unit.at)),
      );
      return aimed.flatMap((run): SetUp[] => {
        const [spot] = actor
          .spots()
          .filter((one) => isWithin(from, one, metres) && reachesCart(stage, known, one.at, cart))
          .filter(({ at }) => runFrom(runs, cart, at) === run)
          .sort((a, b) => member.metres(from, a) - member.metres(from, b));
        const command = { type: 'push', unit: unit.name, cart: cart.id } as const;
        return spot ? [byHand(actor, spot, command, KEEP.shot)] : [];
      });
    });
}

function byHand(actor: Actor, spot: Spot, command: UnitCommand, keep: number): SetUp {
  return {
    actor,
    spot,
    stance: actor.friend.unit.stance,
    swaps: false,
    command,
    name: command.type,
    at: spot.at,
    isAttack: false,
    isRisky: false,
    kept: 1,
    keep,
    ways: (before) => waysOf(actor, before, command),
  };
}

/** A list for each sort. */
export function sceneryOf(actor: Actor, isWanted: (name: string) => boolean): SetUp[][] {
  const { situation, position, friend, from } = actor;
  const [{ known }, { unit }] = [position, friend];
  const doors = known.terrain.openDoors
    .filter((door) => reachesDoor(situation.stage, known, unit.at, door))
    .map((door) => byHand(actor, from, { type: 'door', unit: unit.name, door, open: false }, KEEP.door));
  return [
    ...(isWanted('shot') ? shotsOf(actor) : []),
    isWanted('door') ? doors : [],
    isWanted('push') ? pushesOf(actor) : [],
  ];
}
