// The attacks that a unit could make: from where, at whom, with what, and how AP are split between aim and shots.
import { spreadScale } from '../rules/actions/aiming.ts';
import { PART_AP } from '../rules/actions/attack.ts';
import { isInFront } from '../rules/state/shield.ts';
import { AIM_SCALE } from '../shot/aim.ts';
import type { Part } from '../shot/mark.ts';
import { modifiedChance } from '../shot/modified.ts';
import type { Stance } from '../world/measures.ts';
import { checkOf, type Firing } from './checks.ts';
import { openChance, pastCover } from './gunnery.ts';
import { hitsOn, type HitsFrom } from './hits.ts';
import type { Sightline } from './sightline.ts';
import { isWithin, type Spot } from './spots.ts';
import { isBlocked, type Actor } from './squad.ts';
import { walkAp } from './walks.ts';
import { lossOver, type Wound } from './worth.ts';

/** Some attacks in a row, from one spot. */
export interface Salvo extends Firing {
  readonly aim: number;
  readonly count: number;
  /** Each attack's chance without modifiers and with them, and what a hit does. */
  readonly plain: number;
  readonly hit: number;
  readonly wound: Wound;
  /** AP that are left. */
  readonly left: number;
  readonly offence: number;
  readonly crossfire: number;
  readonly relief: number;
  /** All three together, before it is known where the unit will end. */
  readonly rank: number;
}

/** The chance that someone out of sight is still where they were. */
const STILL_THERE = 0.5;
/** No shot is taken at a lower chance than this. */
export const LEAST_CHANCE = 0.08;
/** Points that striking a friend costs. */
const FRIENDLY_HIT = 70;
/** Head shots are tried only while distance × spread is below this many metres. */
const HEAD_RANGE = 0.3;
const STANCES = ['standing', 'crouched'] as const;

/** A shot that could be taken, before its aim and its number are chosen. `ap` are left on arriving at its spot. */
interface Shot extends Firing {
  readonly ap: number;
  readonly line: Sightline;
}

/** Tries each aim and number of attacks. `best` keeps the best salvo for each number of AP that it takes. */
function tryAims(actor: Actor, shot: Shot, hitsFrom: HitsFrom, best: Salvo[]): void {
  const { spot, stance, loadout, foe, part, line } = shot;
  const { unit: target, trace } = actor.position.foes[foe]!;
  const { gun } = loadout;
  const check = actor.checks.length > 0 ? checkOf(actor.checks, shot) : undefined;
  if (!check && actor.onlyChecked) return;
  const own = stance === 'crouched' ? line.far.crouched : 1;
  const cover = check?.cover ?? own * pastCover(gun, line.near[target.stance], line.soak, part);
  const sure = trace === 'visible' ? 1 : STILL_THERE;
  const ap = shot.ap - loadout.ap;
  for (let aim = 0; aim < (gun.melee ? 1 : AIM_SCALE.length) && cover >= LEAST_CHANCE; aim++) {
    const each = gun.weapon.ap + aim + PART_AP[part];
    if (each > ap) break;
    const plain = cover * openChance(gun, target.stance, line.metres, spreadScale(stance, aim), part);
    const hits = plain < LEAST_CHANCE ? undefined : hitsFrom(spot.at, stance, plain);
    if (!hits) continue;
    const hit = modifiedChance(plain, hits.changes);
    const most = Math.min(loadout.rounds, hits.worth.length - 1, Math.floor(ap / each));
    for (let count = 1; count <= most; count++) {
      const offence =
        sure * (lossOver(hits.worth, hit, count) + count * (1 - hit) * hits.miss) + loadout.score;
      const relief = sure * lossOver(hits.relief, hit, count);
      const crossfire = -FRIENDLY_HIT * (check?.risk ?? 0) * count;
      const spent = loadout.ap + count * each;
      const rank = offence + crossfire + relief * actor.menace[foe]!;
      if (rank <= (best[spent]?.rank ?? 0)) continue;
      const { wound } = hits;
      const left = shot.ap - spent;
      best[spent] = {
        spot,
        stance,
        loadout,
        foe,
        part,
        aim,
        count,
        plain,
        hit,
        wound,
        left,
        offence,
        crossfire,
        relief,
        rank,
      };
    }
  }
}

/** The best salvo for each spot, stance and number of AP that it takes. */
export function salvosOf(actor: Actor): Salvo[] {
  const { situation, position, squad, member, friend, from } = actor;
  const { unit } = friend;
  const loadouts = member.loadouts(position.known, unit);
  const cheapest = Math.min(...loadouts.map(({ ap, gun }) => ap + gun.weapon.ap));
  const parts: Part[] = situation.mind.thorough ? ['body', 'legs', 'head'] : ['body', 'legs'];
  const tables: (HitsFrom | undefined)[] = [];

  const tryFoe = (spot: Spot, stance: Stance, ap: number, foe: number, best: Salvo[]): void => {
    const { unit: target, trace, threat } = position.foes[foe]!;
    // Someone out of sight can only be found by going elsewhere.
    const line =
      trace === 'visible' || (trace === 'hidden' && spot !== from) ? threat.outlook(spot.at) : undefined;
    if (!line || (stance === 'crouched' && line.far.crouched < 1 && spot !== from)) return;
    const shielded = target.shield > 0 && isInFront(target, spot.at);
    for (let held = 0; held < loadouts.length; held++) {
      const loadout = loadouts[held]!;
      const { weapon, melee, spread } = loadout.gun;
      if (ap < loadout.ap + weapon.ap || line.metres > weapon.range || (loadout.onTheSpot && spot !== from))
        continue;
      if (
        melee
          ? stance === 'crouched' && stance !== unit.stance
          : isBlocked(squad, actor.index, spot.at, target.at)
      )
        continue;
      for (let n = 0; n < (melee ? 1 : parts.length); n++) {
        const part = parts[n]!;
        if (part === 'head' && line.metres * spread > HEAD_RANGE) continue;
        const slot = ((foe * loadouts.length + held) * parts.length + n) * 2 + Number(shielded);
        tables[slot] ??= hitsOn(actor, loadout, foe, part, shielded);
        tryAims(actor, { spot, stance, loadout, foe, part, ap, line }, tables[slot], best);
      }
    }
  };

  const salvos: Salvo[] = [];
  for (const spot of actor.spots()) {
    if (!isWithin(from, spot, (actor.ap - cheapest) / unit.pace)) continue;
    for (const stance of STANCES) {
      const ap = actor.ap - walkAp(unit.pace, unit.stance, member.metres(from, spot), stance);
      const best: Salvo[] = [];
      for (let foe = 0; foe < position.foes.length && ap >= cheapest; foe++)
        tryFoe(spot, stance, ap, foe, best);
      // One that takes more AP must be worth more.
      let least = 0;
      for (const salvo of best) {
        if (!salvo || salvo.rank <= least) continue;
        salvos.push(salvo);
        least = salvo.rank;
      }
    }
  }
  return salvos;
}
