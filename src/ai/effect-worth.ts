// What an ability's effects are worth to its user's side, in points of health.
import { effectsWorth } from '../content/effect-traits.ts';
import { distance, type Point } from '../geometry/point.ts';
import { touchedIn } from '../rules/effects/effects.ts';
import { isInZone } from '../rules/effects/ground.ts';
import { newZones } from '../rules/forecast/results.ts';
import { everyWay } from '../rules/forecast/ways.ts';
import { isTarget } from '../rules/objectives/targets.ts';
import type { MapDraft } from '../rules/state/draft.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { unitNamed, type PlacedZone, type State } from '../rules/state/state.ts';
import { breakChance } from '../rules/state/stress.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { isSmokeBetween } from '../visibility/smoke.ts';
import { fireOn, groundWorth, threatOn } from './places.ts';
import { isHurt, type Situation } from './situation.ts';
import { threatFrom } from './threat.ts';
import { FELLING, stayChance, worthOf } from './worth.ts';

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

/** Nothing for those who already stand in one of its name, unless that is `gone`. Smoke counts only when it is new. */
function zoneWorthAt(
  situation: Situation,
  zone: PlacedZone,
  gone: readonly PlacedZone[],
  share: (other: Unit) => number,
): number {
  const { stage, known } = situation;
  const { hides, bursts } = stage.content.zones[zone.name]!;
  const alike = known.zones.filter((other) => other.name === zone.name && !gone.includes(other));
  const worth = effectsWorth(stage.content, [{ type: 'zone', zone: zone.name }]);
  const isIn =
    (other: Unit) =>
    (one: PlacedZone): boolean =>
      isInZone(stage, known, one, other);
  return known.units
    .filter((other) => isUp(other) && isIn(other)(zone) && !alike.some(isIn(other)))
    .reduce(
      (sum, other) =>
        sum + share(other) * forSide(situation, other, worth * (bursts ? stayChance(other) : 1)),
      hides && gone.length === 0 ? smokeWorth(situation, zone) : 0,
    );
}

function moveWorth(situation: Situation, other: Unit, to: Point): number {
  const { known, unit, role, destination, foes } = situation;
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
  const left = Math.min(destination.metresFrom(to), ...foes.map((foe) => distance(to, foe.unit.at)));
  const beyond = (metres: number): number => Math.max(0, metres - destination.range);
  return (
    ground + Math.max(0, safety) + destination.pull * (beyond(destination.metresFrom(unit.at)) - beyond(left))
  );
}

function eventWorth(situation: Situation, event: GameEvent, other: Unit, after: State): number {
  const { stage, known } = situation;
  const { content } = stage;
  switch (event.type) {
    case 'hurt':
      return forSide(situation, other, -worthOf({ hit: 1, damage: event.damage }, 1, other));
    case 'healed': {
      const { health, wasted } = event;
      return wasted > MOST_WASTED * (health + wasted)
        ? 0
        : forSide(situation, other, health + (FELLING * health) / (other.health + health));
    }
    case 'status': {
      const { turns, interrupts, armour } = content.statuses[event.status]!;
      const left = other.statuses.find(({ name }) => name === event.status)?.turns;
      const fresh = left === undefined ? 1 : turns && 1 - left / turns;
      // Armour is only worth having under fire.
      const need =
        armour && other.side === known.side ? Math.min(1, threatOn(situation, other) / other.health) : 1;
      const worth = forSide(situation, other, fresh * need * effectsWorth(content, [event]));
      return worth + (interrupts ? interruptWorth(situation, other) : 0);
    }
    case 'stress': {
      const more = breakChance({ ...other, stress: other.stress + event.points }) - breakChance(other);
      return forSide(situation, other, -FELLING * more);
    }
    case 'fell':
      return forSide(situation, other, -other.health - FELLING);
    case 'displaced':
      return moveWorth(situation, other, unitNamed(after, other.name)!.at);
    default:
      return 0;
  }
}

/**
 * What the effects of `play` are worth on average, by the real rules. `share` is how much of what falls on
 * someone is counted on.
 */
export function forecastWorth(
  situation: Situation,
  play: (draft: MapDraft) => void,
  share: (other: Unit) => number = () => 1,
): number {
  const { stage, known } = situation;
  let sum = 0;
  for (const { chance, state, events } of everyWay(stage, known, play)) {
    for (const { event } of events) {
      const other = unitNamed(known, touchedIn(event) ?? '');
      if (other) sum += chance * share(other) * eventWorth(situation, event, other, state);
    }
    if (state.zones === known.zones) continue;
    const gone = newZones(state, known);
    for (const zone of newZones(known, state)) sum += chance * zoneWorthAt(situation, zone, gone, share);
    for (const zone of gone) sum -= chance * zoneWorthAt(situation, zone, gone, share);
  }
  return sum;
}
