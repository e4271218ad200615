// What an opponent could do, in its next turn, to someone at a given place.
import type { Modifier } from '../content/schema/modifiers.ts';
import { clamp, distance, type Point } from '../geometry/point.ts';
import { RELOAD_AP, SWAP_AP } from '../rules/actions/gear.ts';
import { OVERWATCH } from '../rules/actions/overwatch.ts';
import { attackFacts, modifierApplies, modifiersBetween } from '../rules/passives/modifiers.ts';
import type { Unit } from '../rules/state/unit.ts';
import { AIM_SCALE } from '../shot/aim.ts';
import { modifiedChance } from '../shot/modified.ts';
import type { Stance } from '../world/measures.ts';
import type { Burst } from './bursts.ts';
import type { FireLines } from './fire-lines.ts';
import { floodFrom } from './flood.ts';
import { gunOf, openChance, pastCover, woundBy, type Gun } from './gunnery.ts';
import { runnerWorth } from './runners.ts';
import type { Outlook } from './sightline.ts';
import type { Situation } from './situation.ts';
import { mobilityIn } from './urgency.ts';
import { vantagesOf, type Vantage } from './vantages.ts';
import { lossesTo, lossOver, modifiedWound, MOST_ATTACKS, type Life } from './worth.ts';

/** One of the side, as a target. */
export interface Victim {
  readonly unit: Unit;
  readonly life: Life;
}

/** Points that a victim can expect to lose. */
export type HarmByStance = Record<Stance, number>;

/** A weapon, and the AP that it takes to have it in hand and loaded. */
interface Arm {
  readonly gun: Gun;
  readonly ready: number;
}

/** What is worked out once for each victim: its losses to each arm by the number of hits, and to the burst. */
interface Reckoning {
  readonly losses: readonly (readonly number[])[];
  readonly burst: number;
  readonly places: Map<Point, HarmByStance>;
}

/** The share of the threat that is the average over its vantages, rather than the worst. */
const AVERAGE_SHARE = 0.55;
/** The share of a shield that is counted on to face the attack. */
const SHIELDED = 0.7;
/** The chance at which modifiers are tested, for what they do to a wound. */
const USUAL_CHANCE = 0.5;
/** A flood's metres are up to 8% too long. */
const FLOOD_SCALE = 0.96;

function edged(chance: number, edge: number): number {
  return chance > 0 ? clamp(chance + edge, 0, 1) : 0;
}

function armsOf({ stage }: Situation, foe: Unit): Arm[] {
  return [foe.weapon, foe.sidearm].flatMap((weapon, n) => {
    if (!weapon) return [];
    const gun = gunOf(stage, n === 0 ? foe : { ...foe, weapon });
    return { gun, ready: n * SWAP_AP + (gun.weapon.magazine > 0 && weapon.loaded === 0 ? RELOAD_AP : 0) };
  });
}

export class Threat {
  readonly outlook: Outlook;
  /** The weapon in its hand. */
  readonly gun: Gun;
  readonly burst: Burst | undefined;
  /** Points for how near it could get to its goal. */
  readonly progress: number;
  /** The places from which it might attack someone at `at`. The first is where it stands. */
  readonly vantagesOn: (at: Point) => readonly Vantage[];
  private readonly situation: Situation;
  private readonly unit: Unit;
  private readonly ap: number;
  private readonly arms: readonly Arm[];
  private readonly victims = new Map<Victim, Reckoning>();

  /** `ap` is what it will have once it is on its feet. */
  constructor(situation: Situation, lines: FireLines, unit: Unit, ap: number, burst: Burst | undefined) {
    [this.situation, this.unit, this.ap, this.burst] = [situation, unit, ap, burst];
    this.arms = armsOf(situation, unit);
    this.gun = this.arms[0]!.gun;
    this.progress = runnerWorth(situation.stage, situation.known, unit, ap);
    this.outlook = lines.outlook(unit.at);
    const spare = ap - this.arms[0]!.ready - this.gun.weapon.ap;
    this.vantagesOn = vantagesOf(situation, lines, unit.at, Math.max(0, spare) / unit.pace);
  }

  on(victim: Victim, at: Point): HarmByStance {
    const reckoning = this.reckon(victim);
    let harm = reckoning.places.get(at);
    if (!harm) reckoning.places.set(at, (harm = this.harmAt(reckoning, at, this.edgeAt(victim, at))));
    return harm;
  }

  /** What its overwatch would do to someone who stands at a place. */
  watchOn(victim: Victim, at: Point): number {
    const line = this.outlook(at);
    const { gun } = this;
    const hit = line
      ? openChance(gun, 'standing', line.metres) * pastCover(gun, line.far.standing, line.soak)
      : 0;
    return hit < OVERWATCH.leastChance ? 0 : hit * this.reckon(victim).losses[0]![1]!;
  }

  private changesOn(target: Unit): Modifier[] {
    const { stage, known } = this.situation;
    const facts = attackFacts(this.unit, target, USUAL_CHANCE);
    return modifiersBetween(stage, this.unit, target)
      .map(({ modifier }) => modifier)
      .filter((modifier) => modifierApplies(stage, known, modifier, this.unit, target, facts));
  }

  /** What is added to its chance on someone at a place. Only an environment makes that differ much from place to place. */
  private edgeAt({ unit }: Victim, at: Point): number {
    if (!this.situation.stage.environment?.modifiers) return 0;
    return modifiedChance(USUAL_CHANCE, this.changesOn({ ...unit, at })) - USUAL_CHANCE;
  }

  private reckon(victim: Victim): Reckoning {
    let reckoning = this.victims.get(victim);
    if (reckoning) return reckoning;
    const { life, unit } = victim;
    const { name, at, stance, health } = unit;
    const armour = unit.armour + SHIELDED * unit.shield;
    const changes = this.changesOn(unit);
    const losses = this.arms.map(({ gun }) =>
      lossesTo(
        [{ health, chance: 1 }],
        life,
        modifiedWound(woundBy(gun, { name, at, stance, armour }), changes),
        this.attacks(gun, this.ap) + 1,
      ),
    );
    const lands = this.burst?.warns ? this.situation.mind.weights.stays : 1;
    const burst = lands * (life(health) - life(health - Math.max(0, (this.burst?.damage ?? 0) - armour)));
    this.victims.set(victim, (reckoning = { losses, burst, places: new Map() }));
    return reckoning;
  }

  private attacks({ weapon }: Gun, ap: number): number {
    return Math.max(0, Math.min(MOST_ATTACKS, Math.floor(ap / weapon.ap)));
  }

  private blowsAt({ gun, ready }: Arm, losses: readonly number[], at: Point): number {
    const { situation, unit } = this;
    const walk = (this.ap - ready - gun.weapon.ap) / unit.pace + gun.weapon.range;
    if (distance(unit.at, at) > walk) return 0;
    const onFoot = floodFrom(situation.ways, unit.at, unit.maxAp / unit.pace).metresTo(at) * FLOOD_SCALE;
    const count = this.attacks(gun, this.ap - ready - Math.max(0, onFoot - gun.weapon.range) * unit.pace);
    return lossOver(losses, openChance(gun, 'standing', 0), count);
  }

  private harmAt({ losses, burst: burstLoss }: Reckoning, at: Point, edge: number): HarmByStance {
    const { arms, burst, unit } = this;
    const { afterMoving, bursts } = this.situation.mind.weights;
    const vantages = burst || arms.some(({ gun }) => !gun.melee) ? this.vantagesOn(at) : [];
    const mobility = mobilityIn(this.situation.known);
    let worstUp = 0;
    let worstDown = 0;
    let sumUp = 0;
    let sumDown = 0;
    for (let n = 0; n < vantages.length; n++) {
      const line = vantages[n]!.outlook(at);
      if (!line) continue;
      const ap = this.ap - vantages[n]!.metres * unit.pace;
      const reaches = burst && ap >= burst.ap && line.metres <= burst.range + (ap - burst.ap) / unit.pace;
      let up = reaches ? bursts * burstLoss : 0;
      let down = up;
      for (let arm = 0; arm < arms.length; arm++) {
        const { gun, ready } = arms[arm]!;
        const count = gun.melee ? 0 : this.attacks(gun, ap - ready);
        if (count === 0) continue;
        const scale =
          AIM_SCALE[Math.min(AIM_SCALE.length - 1, Math.floor((ap - ready) / count) - gun.weapon.ap)];
        const standing = pastCover(gun, line.far.standing, line.soak);
        const crouched = pastCover(gun, line.far.crouched, line.soak);
        if (standing > 0)
          up = Math.max(
            up,
            lossOver(
              losses[arm]!,
              edged(standing * openChance(gun, 'standing', line.metres, scale), edge),
              count,
            ),
          );
        if (crouched > 0)
          down = Math.max(
            down,
            lossOver(
              losses[arm]!,
              edged(crouched * openChance(gun, 'crouched', line.metres, scale), edge),
              count,
            ),
          );
      }
      if (n > 0) {
        up *= mobility;
        down *= mobility;
      }
      const likely = n === 0 ? 1 : afterMoving;
      worstUp = Math.max(worstUp, likely * up);
      worstDown = Math.max(worstDown, likely * down);
      sumUp += up / vantages.length;
      sumDown += down / vantages.length;
    }
    let blows = 0;
    for (let arm = 0; arm < arms.length; arm++)
      if (arms[arm]!.gun.melee) blows = Math.max(blows, this.blowsAt(arms[arm]!, losses[arm]!, at));
    return {
      standing: Math.max(blows, (1 - AVERAGE_SHARE) * worstUp + AVERAGE_SHARE * sumUp),
      crouched: Math.max(blows, (1 - AVERAGE_SHARE) * worstDown + AVERAGE_SHARE * sumDown),
    };
  }
}
