// How a job ends for the squad: its report, and each member's experience, wounds, injury or death.
import { Random } from '../generator/random.ts';
import { countOf } from '../rules/state/bag.ts';
import type { Stage } from '../rules/state/stage.ts';
import { isOver, type State } from '../rules/state/state.ts';
import type { Contract, CrewMember, Season, SeasonWeek } from '../save/format/season.ts';
import type { SeasonCommandOf } from './commands.ts';
import { crewUnit, traitOf } from './crew.ts';
import { houseChance } from './job-maps.ts';
import type { SeasonScenario } from './scenario.ts';

export type JobReport = SeasonCommandOf<'report'>;

/** The chance that someone who is down when a job ends dies. Otherwise they live with an injury. */
export const DEATH_CHANCE = { won: 0.2, lost: 0.5, abandoned: 0.5 } as const;
/** The share of their health with which they come home. */
const CARRIED_HOME = 0.25;
/** A win at less than this chance teaches more. */
export const LONG_ODDS = 0.5;
const XP = { abandoned: 0, lost: 1, won: 2, longOdds: 3 } as const;

export function xpForWin({ chance }: Pick<Contract, 'chance'>): number {
  return chance < LONG_ODDS ? XP.longOdds : XP.won;
}

/** A job that is not over has been cashed out, and a draw is a loss. */
export function jobReport({ rules }: SeasonScenario, stage: Stage, state: State): JobReport {
  const squad = state.units
    .filter(({ side }) => side === 'party')
    .map(({ name, health, bag = {} }) => {
      const supplies = rules.supplies.map((item) => [item, countOf(bag, item)] as const);
      return { name, health, supplies: supplies.filter(([, count]) => count > 0) };
    });
  const result = state.phase === 'won' ? 'won' : isOver(state) ? 'lost' : 'abandoned';
  return { type: 'report', result, chance: houseChance(stage, state), squad };
}

export interface MemberFate {
  readonly member: CrewMember;
  readonly died?: boolean;
  /** For someone who went, and lives. */
  readonly returned?: SeasonWeek['returned'][number];
}

/** Whoever stayed at home is healed. The dice belong to the week and the person, so no reload changes them. */
export function memberFate(
  scenario: SeasonScenario,
  season: Season,
  before: CrewMember,
  report?: JobReport,
): MemberFate {
  const { seed, weeks, job } = season;
  const went = report?.squad.find(({ name }) => name === before.name);
  if (!job || !report || !went) return { member: { ...before, wounds: 0 } };
  const trait = traitOf(scenario, before);
  const earned = report.result === 'won' ? xpForWin(job) : XP[report.result];
  const xp = earned && earned + (trait.xp ?? 0);
  const member = { ...before, xp: before.xp + xp, supplies: went.supplies };
  const random = new Random(seed, 'fates', weeks.length, member.id);
  const isDown = went.health === 0;
  if (isDown && random.chance(trait.death ?? DEATH_CHANCE[report.result])) return { member, died: true };
  const spared = Object.keys(scenario.rules.injuries).filter((injury) => !member.injuries.includes(injury));
  const gained = isDown ? random.shuffled(spared).slice(0, 1) : [];
  const injured = { ...member, injuries: [...member.injuries, ...gained] };
  const { maxHealth } = crewUnit(scenario, injured);
  const health = isDown ? Math.ceil(CARRIED_HOME * maxHealth) : went.health;
  const wounds = trait.heals ? 0 : Math.max(0, maxHealth - health);
  return { member: { ...injured, wounds }, returned: { name: member.name, xp, wounds, injury: gained[0] } };
}
