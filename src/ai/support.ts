// Deeds other than attacks: blasts, medkits, and seeing to one's weapon.
import { type Point, between, distance } from '../geometry/point.ts';
import { weaponOf } from '../rules/aiming.ts';
import { RELOAD_AP } from '../rules/gear.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { MEDKIT, medkitGives } from '../rules/medkit.ts';
import { BLAST, previewBlast } from '../rules/spells.ts';
import { opposing, unitNamed } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { MELEE_REACH, stopsBlow } from '../shot/melee.ts';
import { fullCheck } from '../visibility/full-check.ts';
import { glance } from '../visibility/glance.ts';
import { MAIN_WEAPON, spareRounds, swapped } from './loadouts.ts';
import { type Deed, type Spot, arriving } from './plan.ts';
import { mainWeapon } from './roles.ts';
import type { Situation } from './situation.ts';
import { FELLING, worthOf } from './worth.ts';

/** Points that a charge, and a medkit, are worth if kept. */
export const CHARGE = 5;
const KEPT_MEDKIT = 4;
/** A medkit is not opened for less than this share of what it can heal. */
const WORTH_HEALING = 0.8;
/** Points for reloading an empty weapon. A part-full one is worth the square of its empty share. */
const RELOADING = 8;
/** Multiplies the worth of a wound that a blast gives a friend. */
const OWN_WOUND = 3;

export function patientsOf(known: Knowledge, unit: Unit): Unit[] {
  if (!unit.pack.medkit) return [];
  return known.units.filter(
    (other) =>
      other.side === unit.side &&
      (isUp(other) ? medkitGives(other) >= WORTH_HEALING * MEDKIT.heals : other.side === 'party'),
  );
}

/** At each opponent in sight, and between any two who stand close. */
function blastPoints({ stage, known, unit, foes }: Situation): { at: Point; worth: number }[] {
  if (unit.charges === 0 || unit.ap < BLAST.ap) return [];
  const near = foes
    .filter(
      (foe) => foe.trace === 'visible' && distance(foe.unit.at, unit.at) < BLAST.range + unit.ap - BLAST.ap,
    )
    .map((foe) => foe.unit.at);
  const points = near.flatMap((a, n) =>
    near.slice(n).flatMap((b) => (distance(a, b) < 2 * BLAST.radius ? [between(a, b, 0.5)] : [])),
  );
  const worthAt = (at: Point): number =>
    previewBlast(stage, known, unit, at).wounds.reduce((sum, { name, damage }) => {
      const victim = unitNamed(known, name)!;
      const side = victim.side === opposing(known.team) ? 1 : name === unit.name ? 0 : -OWN_WOUND;
      return sum + side * worthOf({ hit: 1, damage }, 1, victim);
    }, -CHARGE);
  return points.map((at) => ({ at, worth: worthAt(at) })).sort((a, b) => b.worth - a.worth);
}

function upkeep({ stage, unit }: Situation, spot: Spot): Deed[] {
  const deeds: Deed[] = [];
  const { magazine } = weaponOf(stage, unit);
  if (spareRounds(stage, unit)) {
    const empty = 1 - unit.arm.loaded / magazine;
    const after = { ...unit, ap: unit.ap - RELOAD_AP, arm: { ...unit.arm, loaded: magazine } };
    const order = { type: 'reload', unit: unit.name } as const;
    deeds.push({ spot, after, order, intent: 'reload', scores: { aid: RELOADING * empty * empty } });
  }
  if (unit.arm.weapon !== mainWeapon(stage, unit)) {
    const order = { type: 'swap', unit: unit.name } as const;
    deeds.push({ spot, after: swapped(unit), order, intent: 'reload', scores: { aid: MAIN_WEAPON } });
  }
  return deeds;
}

export function supportOf(situation: Situation): (spot: Spot) => Deed[] {
  const { stage, known, unit } = situation;
  const world = stage.world(known);
  const blasts = blastPoints(situation).filter(({ worth }) => worth > 0);
  const patients = patientsOf(known, unit);
  return (spot) => {
    const stays = spot.metres === 0;
    const deeds = stays ? upkeep(situation, spot) : [];
    if (blasts.length + patients.length === 0) return deeds.filter(({ after }) => after.ap >= 0);
    const there = arriving(unit, spot, stays ? unit.stance : 'standing');
    const blast = blasts.find(({ at }) => {
      const metres = distance(spot.at, at);
      return (
        there.ap >= BLAST.ap && metres > BLAST.radius && metres <= BLAST.range && glance(world, spot.at, at)
      );
    });
    if (blast) {
      const after = { ...there, ap: there.ap - BLAST.ap, charges: unit.charges - 1 };
      const order = { type: 'blast', unit: unit.name, at: blast.at } as const;
      deeds.push({ spot, after, order, intent: 'blast', scores: { offence: blast.worth } });
    }
    for (const patient of patients) {
      const touches = (): boolean =>
        distance(spot.at, patient.at) <= MELEE_REACH &&
        fullCheck(world, spot.at, patient.at, stopsBlow).verdict !== 'wall';
      if (patient.name === unit.name ? !stays : !touches()) continue;
      const gives = medkitGives(patient);
      const aid = gives + (FELLING * gives) / (patient.health + gives) - KEPT_MEDKIT;
      const order = { type: 'heal', unit: unit.name, target: patient.name } as const;
      deeds.push({
        spot,
        after: { ...there, ap: there.ap - MEDKIT.ap },
        order,
        intent: 'heal',
        scores: { aid },
      });
    }
    return deeds.filter(({ after }) => after.ap >= 0);
  };
}
