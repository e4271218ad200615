// What an opponent could do, in its next turn, to someone at a given place.
import { type Point, distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { OVERWATCH } from '../rules/actions/overwatch.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Foe } from './foes.ts';
import { estimate, realChance } from './gunnery.ts';
import type { Sightline } from './sightline.ts';
import { type AttackOdds, NO_ATTACK, worthOf } from './worth.ts';
import type { Person } from '../shot/person.ts';
import type { Stance } from '../world/measures.ts';

/** How much of a threat is believed, by what is known of the opponent. */
const PRESENCE = { visible: 1, hidden: 0.75, gone: 0.35 } as const;
/** Discounts an attack that needs a move first: it is less likely, and takes the attacker out of cover. */
const AFTER_MOVING = 0.5;
/** The share of the threat that is the average over its vantages, rather than the worst. */
const AVERAGE_SHARE = 0.25;
/** Discounts an ability's damage, as the opponent may be saving it. */
const BURST_LIKELY = 0.8;
/** The chance that an opponent has gone on overwatch since it was last seen. */
const MAY_BE_WATCHING = 0.3;

/** All that an estimate needs of someone. A whole unit is slow to copy to each of many places. */
export type Victim = Person & Pick<Unit, 'health'>;

export function victimAt({ name, armour, health }: Unit, at: Point, stance: Stance): Victim {
  return { name, at, stance, armour, health };
}

function oddsAlong({ gun }: Foe, line: Sightline | undefined, victim: Victim): AttackOdds {
  return line ? estimate(gun, victim, line.metres, line.far[victim.stance], line.soak) : NO_ATTACK;
}

function chargeOn({ unit, ap, gun, walks }: Foe, victim: Victim): number {
  const metres = Math.max(0, walks!.metresTo(victim.at) * 0.96 - gun.weapon.range);
  const blows = Math.floor((ap - Math.ceil(metres * unit.pace)) / gun.weapon.ap);
  return blows > 0 ? worthOf(estimate(gun, victim, 0, 1, 0), blows, victim) : 0;
}

/** The harm expected from one foe. `direct` is its real odds from where it stands, if they are known. */
export function threatFrom(foe: Foe, victim: Victim, direct?: AttackOdds): number {
  if (foe.unit.side === 'neutral') return 0;
  const presence = PRESENCE[foe.trace] * (foe.unit.alert ? 1 : PRESENCE.gone);
  if (foe.gun.melee) return presence * chargeOn(foe, victim);
  let worst = 0;
  let sum = 0;
  const vantages = foe.vantagesOn(victim.at);
  for (let n = 0; n < vantages.length; n++) {
    const { attacks, outlook } = vantages[n]!;
    const line = outlook(victim.at);
    let harm = worthOf(n === 0 && direct ? direct : oddsAlong(foe, line, victim), attacks, victim);
    if (foe.burst && line && line.metres < foe.burst.range)
      harm = Math.max(harm, worthOf({ hit: 1, damage: foe.burst.damage }, 1, victim) * BURST_LIKELY);
    worst = Math.max(worst, harm * (n === 0 ? 1 : AFTER_MOVING));
    sum += harm;
  }
  return presence * ((1 - AVERAGE_SHARE) * worst + (AVERAGE_SHARE * sum) / vantages.length);
}

export function realThreatFrom(stage: Stage, known: Knowledge, foe: Foe, victim: Unit): number {
  const { unit, gun } = foe;
  if (gun.melee || distance(unit.at, victim.at) > gun.weapon.range) return threatFrom(foe, victim);
  return threatFrom(foe, victim, realChance(stage, known, [], { ...unit, stance: 'standing' }, victim));
}

/** The harm from overwatch to someone who moves to a place, or acts there. */
export function fireDrawn(foes: readonly Foe[], victim: Victim): number {
  let harm = 0;
  for (const foe of foes) {
    const watching = foe.unit.watching ? 1 : foe.trace === 'hidden' ? MAY_BE_WATCHING : 0;
    if (watching === 0 || foe.unit.side === 'neutral' || foe.trace === 'gone') continue;
    const odds = oddsAlong(foe, foe.outlook(victim.at), victim);
    if (odds.hit >= OVERWATCH.leastChance) harm += watching * worthOf(odds, 1, victim);
  }
  return harm;
}
