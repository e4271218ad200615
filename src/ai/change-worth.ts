// What the changes that an ability makes are worth to its user's side, in points of health.
import { effectWorth, zoneWorth } from '../content/worth.ts';
import { type Point, distance } from '../geometry/point.ts';
import type { Change, ChangeOf } from '../rules/effects/change.ts';
import { isInZone } from '../rules/effects/ground.ts';
import { type PlacedZone, unitNamed } from '../rules/state/state.ts';
import { breakChance } from '../rules/state/stress.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { isSmokeBetween } from '../visibility/smoke.ts';
import { fireOn, groundWorth, threatOn } from './places.ts';
import { type Situation, isHurt } from './situation.ts';
import { threatFrom } from './threat.ts';
import { FELLING, stayChance, worthOf } from './worth.ts';
import { isTarget } from '../rules/objectives/targets.ts';

/** Multiplies the worth of harm done to a friend or a bystander. */
const OWN_WOUND = 3;
/** Healing is not used while more than this share of it would be wasted. */
const MOST_WASTED = 0.2 + 1e-9;
/** Points for ending an opponent's overwatch, and their wind-up. */
const INTERRUPTING = { watch: 5, windUp: 10 } as const;
/** Points for each metre that an opponent is put from where they chose to be, and the most metres that count. */
const PUSHED = { points: 1.2, metres: 4 } as const;
/** The share of the fire on an opponent's new place that is counted on. */
const FOLLOWED_UP = 0.5;
/** The share of a threat that smoke is worth stopping. It also blinds its own side, so it is mostly for the hurt. */
const SMOKED = { fit: 0.15, hurt: 0.7 } as const;

/** `gain` is what it is worth to `other`. */
function forSide({ stage, known, foes }: Situation, other: Unit, gain: number): number {
  if (isTarget(stage, known, known.side, other))
    return -gain * (foes.find((foe) => foe.unit.name === other.name)?.weight ?? 1);
  return gain < 0 ? OWN_WOUND * gain : other.side === known.side ? gain : 0;
}

function interruptWorth(situation: Situation, other: Unit): number {
  return forSide(
    situation,
    other,
    -(other.windUp ? INTERRUPTING.windUp : other.watching ? INTERRUPTING.watch : 0),
  );
}

function smokeWorth({ stage, known, unit, friends, foes }: Situation, { name, at }: PlacedZone): number {
  const world = { ...stage.world(known), clouds: [{ at, radius: stage.content.zones[name]!.radius }] };
  let worth = 0;
  for (const friend of [unit, ...friends]) {
    const blinded = foes.filter((foe) => !foe.gun.melee && isSmokeBetween(world, foe.unit.at, friend.at));
    for (const foe of blinded) worth += SMOKED[isHurt(friend) ? 'hurt' : 'fit'] * threatFrom(foe, friend);
  }
  return worth;
}

/** Nothing for those who already stand in one of its name, unless that is the one being `moved`. */
function zoneWorthAt(situation: Situation, zone: PlacedZone, moved?: PlacedZone): number {
  const { stage, known } = situation;
  const { hides, bursts } = stage.content.zones[zone.name]!;
  const alike = known.zones.filter((other) => other.name === zone.name && other !== moved);
  const isIn =
    (other: Unit) =>
    (one: PlacedZone): boolean =>
      isInZone(stage, known, one, other);
  return known.units
    .filter((other) => isUp(other) && isIn(other)(zone) && !alike.some(isIn(other)))
    .reduce(
      (sum, other) =>
        sum +
        forSide(situation, other, zoneWorth(stage.content, zone.name) * (bursts ? stayChance(other) : 1)),
      hides && !moved ? smokeWorth(situation, zone) : 0,
    );
}

function moveWorth(situation: Situation, other: Unit, { to }: ChangeOf<'move'>): number {
  const { known, unit, role, quarry, foes } = situation;
  const gain = (worthAt: (at: Point) => number): number => worthAt(to) - worthAt(other.at);
  const ground = forSide(
    situation,
    other,
    gain((at) => groundWorth(situation, other, at)),
  );
  if (other.side !== known.side) {
    const lost =
      PUSHED.points * Math.min(PUSHED.metres, distance(other.at, to)) +
      FOLLOWED_UP * gain((at) => fireOn(situation, { ...other, at }));
    return ground + interruptWorth(situation, other) + forSide(situation, other, -lost);
  }
  const safety = -role.caution * gain((at) => threatOn(situation, { ...other, at }));
  if (other.name !== unit.name) return ground + safety + interruptWorth(situation, other);
  // It may cross what cannot be walked over, so what is left is measured straight to the nearest opponent.
  const left = Math.min(quarry.metresFrom(to), ...foes.map((foe) => distance(to, foe.unit.at)));
  const beyond = (metres: number): number => Math.max(0, metres - quarry.range);
  return ground + Math.max(0, safety) + quarry.pull * (beyond(quarry.metresFrom(unit.at)) - beyond(left));
}

function changeWorth(situation: Situation, change: Change): number {
  const { stage, known } = situation;
  const { content } = stage;
  if (change.type === 'zone') return zoneWorthAt(situation, change.zone);
  if (change.type === 'drift') {
    const { zone, to } = change;
    return zoneWorthAt(situation, { ...zone, at: to }, zone) - zoneWorthAt(situation, zone, zone);
  }
  if (!('unit' in change)) return 0;
  const other = unitNamed(known, change.unit)!;
  switch (change.type) {
    case 'harm':
      return forSide(situation, other, -worthOf({ hit: 1, damage: change.damage }, 1, other));
    case 'heal': {
      const { health, wasted } = change;
      return wasted > MOST_WASTED
        ? 0
        : forSide(situation, other, health + (FELLING * health) / (other.health + health));
    }
    case 'status': {
      const { turns, interrupts, armour } = content.statuses[change.status]!;
      const left = other.statuses.find(({ name }) => name === change.status)?.turns;
      const fresh = left === undefined ? 1 : turns && 1 - left / turns;
      // Armour is only worth having under fire.
      const need =
        armour && other.side === known.side ? Math.min(1, threatOn(situation, other) / other.health) : 1;
      const worth = forSide(situation, other, fresh * need * effectWorth(content, change));
      return worth + (interrupts ? interruptWorth(situation, other) : 0);
    }
    case 'stress': {
      const more = breakChance({ ...other, stress: other.stress + change.points }) - breakChance(other);
      return forSide(situation, other, -FELLING * more);
    }
    case 'move':
      return moveWorth(situation, other, change);
  }
}

export function changesWorth(situation: Situation, changes: readonly Change[]): number {
  return changes.reduce((sum, change) => sum + changeWorth(situation, change), 0);
}
