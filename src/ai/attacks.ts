// The attacks that could be made from a spot: at whom, with what, and how AP are split between aim and shots.
import { distance } from '../geometry/point.ts';
import { AIM_SCALE } from '../rules/actions/aiming.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { BEST_CHANCE, baseChance } from '../shot/aim.ts';
import { type Part, markOn } from '../shot/mark.ts';
import type { Foe } from './foes.ts';
import { type Chance, type Gun, MOST_RISK, estimate, gunOf, realChance, standsBetween } from './gunnery.ts';
import { type Loadout, loadoutsOf } from './loadouts.ts';
import { type Tactic, type Spot, apOnArriving, arriving } from './plan.ts';
import type { Situation } from './situation.ts';
import { type AttackOdds, FELLING, fellChance, worthOf } from './worth.ts';
import { roundsLeft } from '../rules/actions/gear.ts';
import { worthOnHit } from './abilities.ts';
import { PART_AP } from '../rules/actions/attack.ts';
import { facedFrom } from '../rules/state/shield.ts';
import { STRESS, breakChance } from '../rules/state/stress.ts';
import { opposing } from '../rules/state/state.ts';

/** The chance that someone out of sight is still where they were. */
const STILL_THERE = 0.5;
/** No shot is taken at a lower chance than this. */
const LEAST_CHANCE = 0.04;
/** Points that striking a friend costs. */
const FRIENDLY_HIT = 70;
/** Head shots are tried only while distance × spread is below this many metres. */
const HEAD_RANGE = 0.3;
/** Weights the bonus for wounding a target that the rest of the squad can finish this turn. */
const FOLLOWED_UP = 0.5;
/** Multiplies the worth of what a leg shot does to someone who is about to charge. */
const STOPS_A_CHARGE = 2.5;

/** Estimates an aimed attack's chance: the unaimed one, scaled by what aiming would gain with no cover. */
function aimed(odds: Chance, gun: Gun, target: Unit, part: Part, metres: number, aim: number): Chance {
  if (aim === 0) return odds;
  const mark = markOn(target, part);
  const gain = baseChance(mark, gun.spread * AIM_SCALE[aim]!, metres) / baseChance(mark, gun.spread, metres);
  return { ...odds, hit: Math.min(BEST_CHANCE, odds.hit * gain) };
}

/** The legs are for someone who has to come close, and has not yet. */
function partsOf({ mind }: Situation, gun: Gun, foe: Foe, metres: number): Part[] {
  const parts: Part[] = ['body'];
  if (gun.melee) return parts;
  if (mind.calledShots && metres * gun.spread < HEAD_RANGE) parts.push('head');
  if (foe.gun.melee && metres > foe.gun.weapon.range && metres * foe.unit.pace < foe.ap + 2)
    parts.push('legs');
  return parts;
}

function estimated({ known }: Situation, shooter: Unit, gun: Gun, foe: Foe, part: Part): Chance | undefined {
  const line = foe.outlook(shooter.at);
  if (!line) return undefined;
  const blocks = (other: Unit): boolean =>
    other.side !== opposing(known.side) &&
    other.name !== foe.unit.name &&
    other.name !== shooter.name &&
    isUp(other) &&
    standsBetween(shooter.at, foe.unit.at, other.at);
  if (!gun.melee && known.units.some(blocks)) return undefined;
  const { hit, damage } = estimate(
    gun,
    facedFrom(foe.unit, shooter.at),
    line.metres,
    line.near[foe.unit.stance],
    line.soak,
    part,
  );
  return { hit, damage, risk: 0 };
}

function worthAgainst({ foes, squad }: Situation, foe: number, odds: AttackOdds, count: number): number {
  const { unit, trace, weight } = foes[foe]!;
  const worth = weight * worthOf(odds, count, unit) * (trace === 'visible' ? 1 : STILL_THERE);
  if (!squad) return worth;
  const dealt = Math.min(unit.health, odds.hit * odds.damage * count);
  const finish = Math.min(1, (dealt + squad.support[foe]!) / unit.health);
  const shaken = { ...unit, stress: unit.stress + (STRESS.wound * dealt) / unit.maxHealth };
  const breaking = FELLING * (breakChance(shaken) - breakChance(unit));
  return (
    worth +
    breaking +
    (FOLLOWED_UP * (FELLING + squad.elsewhere[foe]!) * finish * finish * dealt) / unit.health
  );
}

/**
 * Tries every target, aim and number of attacks with one loadout and stance. `best[ap]` keeps the best that
 * leaves `ap`.
 */
function volleys(
  situation: Situation,
  spot: Spot,
  loadout: Loadout,
  shooter: Unit,
  gun: Gun,
  real: boolean,
  best: Tactic[],
): void {
  const { stage, known, foes } = situation;
  const rounds = roundsLeft(stage, known, shooter);
  foes.forEach((foe, index) => {
    const target = foe.unit;
    const metres = distance(spot.at, target.at);
    if (foe.trace === 'gone' || metres > gun.weapon.range || (foe.trace === 'hidden' && spot.metres === 0))
      return;
    for (const part of partsOf(situation, gun, foe, metres)) {
      const chance = real
        ? realChance(stage, known, known.units, shooter, target, { part })
        : estimated(situation, shooter, gun, foe, part);
      if (!chance || chance.hit === 0) {
        if (part === 'body') return;
        continue;
      }
      const extra =
        (gun.hasPassives || part === 'legs') && foe.trace === 'visible'
          ? worthOnHit(situation, shooter, target, part) * (part === 'legs' ? STOPS_A_CHARGE : 1)
          : 0;
      for (let aim = 0; aim < (gun.melee ? 1 : AIM_SCALE.length); aim++) {
        const each = gun.weapon.ap + aim + PART_AP[part];
        if (each > shooter.ap) break;
        // Aiming changes the risk to friends too, so with any risk the real odds are needed.
        const odds =
          chance.risk > 0
            ? realChance(stage, known, known.units, shooter, target, { aim, part })
            : aimed(chance, gun, target, part, metres, aim);
        if (odds.risk > MOST_RISK) continue;
        for (
          let count = 1;
          count <= rounds && count * each <= shooter.ap && odds.hit >= LEAST_CHANCE;
          count++
        ) {
          const ap = shooter.ap - count * each;
          const offence = worthAgainst(situation, index, odds, count) + odds.hit * extra + loadout.score;
          const crossfire = -FRIENDLY_HIT * odds.risk * count;
          const rival = best[ap]?.scores;
          if (offence + crossfire <= (rival ? rival.offence! + rival.crossfire! : 0)) continue;
          const weapon =
            gun.weapon.magazine > 0 ? { ...shooter.weapon, loaded: rounds - count } : shooter.weapon;
          best[ap] = {
            spot,
            after: { ...shooter, ap, weapon },
            ready: loadout.ready,
            command: { type: 'attack', unit: shooter.name, target: target.name, aim, part },
            purpose: spot.metres === 0 ? 'attack' : gun.melee ? 'charge' : 'flank',
            scores: { offence, crossfire },
            fells: {
              foe: index,
              chance: foe.trace === 'visible' ? fellChance(odds, count, target.health) : 0,
            },
          };
        }
      }
    }
  });
}

export function attacksOf(situation: Situation): (spot: Spot, real: boolean) => Tactic[] {
  const { stage, known, unit } = situation;
  const options = loadoutsOf(stage, known, unit).flatMap((loadout) =>
    (['standing', 'crouched'] as const).map((stance) => ({
      loadout,
      stance,
      gun: gunOf(stage, known, loadout.unit, stance),
    })),
  );
  return (spot, real) => {
    const best: Tactic[] = [];
    for (const { loadout, stance, gun } of options) {
      // Crouched attacks are tried only without moving, and after a reload or swap only if already crouched.
      const stays = spot.metres === 0;
      if (loadout.onTheSpot && !stays) continue;
      if (stance === 'crouched' && (!stays || (loadout.ready && unit.stance !== stance))) continue;
      if (apOnArriving(loadout.unit, spot, stance) >= gun.weapon.ap)
        volleys(situation, spot, loadout, arriving(loadout.unit, spot, stance), gun, real, best);
    }
    return best.filter(() => true);
  };
}
