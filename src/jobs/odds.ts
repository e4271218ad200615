// The house's odds: how often the game's own veteran wins a job. `npm run odds` fits the weights.
import fitted from '../../assets/jobs/odds.json' with { type: 'json' };
import { BASE_CONTENT } from '../content/base.ts';
import { recordOf } from '../content/content.ts';
import type { Job } from '../generator/job.ts';
import { clamp } from '../geometry/point.ts';
import { countOf } from '../rules/state/bag.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import type { SquadMember } from '../save/format/setup.ts';
import { asUnit } from './crew.ts';
import { SEASON } from './data.ts';
import type { Matchup } from './handicaps.ts';

/** Gives a weight by its name. `usual` is what the fit starts from, and serves for a record that it has not met. */
export type OddsWeights = (name: string, usual: number) => number;

const FITTED_WEIGHTS: OddsWeights = (name, usual) => recordOf<number>(fitted, name) ?? usual;

/** The house quotes nothing beyond these. */
const CHANCE = { least: 0.05, most: 0.97 } as const;
/** Like any bookmaker, it shades the long shots: it pays as if this share of the losses were wins. */
const MARGIN = 0.15;
/** The figures of someone whose power is 1. */
const USUAL = { health: 40, skill: 50, ap: 10 } as const;

/** Damage in a turn. AP that is left over counts for half, as it pays for moving and aiming. */
function damageRate({ damage, ap, spread }: ReturnType<typeof weaponNamed>, turnAp: number): number {
  return (damage * (turnAp / ap + Math.floor(turnAp / ap))) / Math.sqrt(spread || 1);
}

function aimFactor(skill: number, weight: number): number {
  return 1 + (weight * (skill - USUAL.skill)) / USUAL.skill;
}

/** By Lanchester's square law, fighters add up by the root of what each can take times what each can deal. */
export function memberPower(member: SquadMember, weight: OddsWeights = FITTED_WEIGHTS): number {
  const { kind, health, armour, skill, maxAp, pace, charges, weapon: held, sheet, bag = {} } = asUnit(member);
  const weapon = weaponNamed(BASE_CONTENT, held.item);
  const quality = damageRate(weapon, USUAL.ap) / damageRate(weaponNamed(BASE_CONTENT, weapon.name), USUAL.ap);
  const armed =
    weight(`weapon ${weapon.name}`, 1) *
    (1 + weight('better weapon', 0.7) * (quality - 1)) *
    (weapon.name === BASE_CONTENT.kinds[kind]!.weapon ? 1 : weight("another kind's weapon", 0.9));
  const takes = (health / USUAL.health) * (1 + weight('armour', 0.06) * armour);
  const attacks = armed * aimFactor(skill, weight('aim', 0.5)) * (maxAp / USUAL.ap);
  // Whoever has charges spends turns on them, and neither weapon nor aim adds to those.
  const deals =
    charges > 0
      ? weight('attacks beside charges', 0.5) * attacks + weight('charges', 0.6) * Math.sqrt(charges)
      : attacks;
  const supplies =
    weight('supplies', 0.012) *
    SEASON.supplies.reduce(
      (sum, item) => sum + weight(`supply ${item}`, 1) * Math.sqrt(countOf(bag, item)),
      0,
    );
  const speed = weight('speed', 0.2) * (BASE_CONTENT.kinds[kind]!.pace / pace - 1);
  const perks = weight('perk', 0.03) * (sheet.growth?.perks.length ?? 0);
  return weight(`crew ${kind}`, 1) * Math.sqrt(takes * deals) * (1 + supplies + speed + perks);
}

function enemyPower({ squads, goal, unit, skill, ai }: Job, weight: OddsWeights): number {
  const powerOf = (kind: string): number => weight(`enemy ${kind}`, 0.4);
  const inSquads = squads.reduce(
    (sum, { kinds, arrives }) =>
      sum + (arrives ? weight('reserve', 0.6) : 1) * kinds.reduce((all, kind) => all + powerOf(kind), 0),
    0,
  );
  const target = unit && goal === 'defeat' ? weight('target', 1.3) * powerOf(unit.kind) : 0;
  return (
    (inSquads + target) * weight(`level ${ai}`, 1) * Math.sqrt(aimFactor(skill, weight('enemy aim', 0.5)))
  );
}

/** The power of the squad that would win it half the time. */
export function threatOfJob(job: Job, weight: OddsWeights = FITTED_WEIGHTS): number {
  const { goal, unseen, night } = job;
  const start = unseen ? 'unseen' : 'under fire';
  return enemyPower(job, weight) * weight(`${goal} ${start}`, 1) * (night && unseen ? weight('night', 1) : 1);
}

/** Unrounded, and without the house's limits. Luck counts for less in a larger fight, and for more in some goals. */
export function modelChance({ job, party }: Matchup, weight: OddsWeights = FITTED_WEIGHTS): number {
  const ours = party.reduce((sum, member) => sum + memberPower(member, weight), weight('first move', 0.25));
  const slope = weight('slope', 4) * weight(`slope ${job.goal}`, 1);
  const lead = slope * (Math.sqrt(ours) - Math.sqrt(threatOfJob(job, weight)));
  // An S-curve with long tails, as no fight is ever quite safe.
  return (1 + lead / Math.sqrt(1 + lead * lead)) / 2;
}

/** In whole hundredths. */
export function houseChance(matchup: Matchup): number {
  return clamp(Math.round(100 * modelChance(matchup)) / 100, CHANCE.least, CHANCE.most);
}

export function jobPay(stake: number, chance: number): number {
  return Math.round(stake / (chance + MARGIN * (1 - chance)));
}
