// The end of a week: pay, wounds, deaths and wages, and whether the season goes on.
import { Random } from '../generator/random.ts';
import { countOf } from '../rules/state/bag.ts';
import { isOver, type State } from '../rules/state/state.ts';
import { flagOf } from '../save/format/parts.ts';
import type { Contract, CrewMember, Season, SeasonWeek } from '../save/format/season.ts';
import { LAST_WEEK } from './board.ts';
import type { SeasonCommandOf } from './commands.ts';
import { crewUnit, wageOf } from './crew.ts';
import { SEASON } from './data.ts';
import { recruitsOf } from './recruits.ts';
import { listWith } from './shop.ts';

type JobReport = SeasonCommandOf<'report'>;

/** The chance that someone who is down when a job ends dies. Otherwise they live with an injury. */
export const DEATH_CHANCE = { won: 0.2, lost: 0.5, abandoned: 0.5 } as const;
/** The share of their health with which they come home. */
const CARRIED_HOME = 0.25;
/** A win at less than this chance teaches more. */
export const LONG_ODDS = 0.6;
const XP = { abandoned: 0, lost: 1, won: 2, longOdds: 3 } as const;

export function xpForWin({ chance }: Pick<Contract, 'chance'>): number {
  return chance < LONG_ODDS ? XP.longOdds : XP.won;
}

export function wagesOf({ crew }: Season): number {
  return crew.reduce((sum, member) => sum + wageOf(member), 0);
}

/** All that the house has paid out. */
export function scoreOf({ weeks }: Season): number {
  return weeks.reduce((sum, { job }) => sum + (job?.result === 'won' ? job.pay : 0), 0);
}

/** A job that is not over has been walked away from, and a draw is a loss. */
export function jobReport(state: State): JobReport {
  const squad = state.units
    .filter(({ side }) => side === 'party')
    .map(({ name, health, bag = {} }) => {
      const supplies = SEASON.supplies.map((item) => [item, countOf(bag, item)] as const);
      return { name, health, supplies: supplies.filter(([, count]) => count > 0) };
    });
  return {
    type: 'report',
    result: state.phase === 'won' ? 'won' : isOver(state) ? 'lost' : 'abandoned',
    squad,
  };
}

function withHealth(member: CrewMember, health: (most: number) => number): CrewMember {
  const { maxHealth } = crewUnit(member);
  return { ...member, wounds: Math.max(0, maxHealth - health(maxHealth)) };
}

interface Fate {
  readonly member: CrewMember;
  readonly died?: boolean;
  readonly injury?: string;
}

/** Whoever stayed at home is healed. The dice belong to the week and the person, so no reload changes them. */
function fateOf({ seed, weeks, job }: Season, before: CrewMember, report?: JobReport): Fate {
  const went = report?.squad.find(({ name }) => name === before.name);
  if (!job || !report || !went) return { member: { ...before, wounds: 0 } };
  const xp = before.xp + (report.result === 'won' ? xpForWin(job) : XP[report.result]);
  const member = { ...before, xp, supplies: went.supplies };
  if (went.health > 0) return { member: withHealth(member, () => went.health) };
  const random = new Random(seed, 'fates', weeks.length, member.id);
  const spared = Object.keys(SEASON.injuries).filter((injury) => !member.injuries.includes(injury));
  if (random.chance(DEATH_CHANCE[report.result]) || spared.length === 0) return { member, died: true };
  const injury = random.pick(spared);
  const injured = { ...member, injuries: [...member.injuries, injury] };
  return { member: withHealth(injured, (most) => Math.ceil(CARRIED_HOME * most)), injury };
}

/** Whether the last week ended in debt. Nothing that is sold since changes that. */
export function isInArrears({ weeks }: Season): boolean {
  return weeks.at(-1)?.inDebt ?? false;
}

/** The Mutual carries a debt for one week. */
function endingOf(before: Season, after: Season): Season['ending'] {
  if (before.weeks.length === LAST_WEEK)
    return after.weeks.at(-1)!.job?.result === 'won' ? 'finished' : 'beaten';
  if (isInArrears(before) && isInArrears(after)) return 'foreclosed';
  const canHire = recruitsOf(after).some(({ fee }) => fee <= after.coin);
  return after.crew.length === 0 && !canHire ? 'disbanded' : undefined;
}

/** Without a report, everyone stayed at home. The gear of the dead comes back only from a job that is won. */
export function endWeek(season: Season, report?: JobReport): Season {
  const job = season.job && report && { ...season.job, result: report.result };
  const won = job?.result === 'won' ? job : undefined;
  const fates = season.crew.map((member) => fateOf(season, member, report));
  const crew = fates.filter(({ died }) => !died).map(({ member }) => member);
  const wages = wagesOf({ ...season, crew });
  const coin = season.coin + (won?.pay ?? 0) - wages;
  const week: SeasonWeek = {
    job,
    died: fates.filter(({ died }) => died).map(({ member }) => member),
    injured: fates.flatMap(({ member: { name }, injury }) => (injury ? [{ name, injury }] : [])),
    wages,
    inDebt: flagOf(coin < 0),
  };
  const gained = won ? [won.spoils, ...week.died.flatMap(({ weapon, wears }) => [weapon, wears])] : [];
  const after: Season = {
    ...season,
    crew,
    coin,
    stash: gained.reduce((stash, item) => listWith(stash, item, 1), season.stash),
    weeks: [...season.weeks, week],
    hired: [],
    bought: [],
    job: undefined,
  };
  return { ...after, ending: endingOf(season, after) };
}
