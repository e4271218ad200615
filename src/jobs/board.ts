// The jobs on offer. They follow from the seed, the week and the difficulty, whatever the crew has done.
import { type Job, drawJob } from '../generator/job.ts';
import { Random } from '../generator/random.ts';
import type { JobTables } from '../generator/tables.ts';
import { GOALS } from '../rules/state/names.ts';
import type { Contract, Season } from '../save/format/season.ts';
import { asSquadMember } from './crew.ts';
import { SEASON } from './data.ts';
import { type Matchup, handicapped } from './handicaps.ts';
import { houseChance, payFor } from './odds.ts';

export const LAST_WEEK = SEASON.weeks.length - 1;

export interface JobOffer {
  readonly job: Job;
  readonly stake: number;
  /** An item that comes with the pay. */
  readonly spoils?: string;
}

/** What the player chooses. */
export type JobTerms = Pick<Contract, 'offer' | 'squad' | 'handicaps'>;

/** No two of a week share a goal or a setting. The last job is always to defeat someone. */
export function boardOf(tables: JobTables, season: Season, week = season.weeks.length): JobOffer[] {
  const { stake, strengths } = SEASON.weeks[week]!;
  const random = new Random(season.seed, 'board', week);
  const [goals, settings] = [random.shuffled(GOALS), random.shuffled(Object.keys(tables.settings))];
  return strengths.map((strength, n) => {
    const job = drawJob(tables, random.whole(0, 2 ** 31 - 1), {
      goal: week === LAST_WEEK ? 'defeat' : goals[n],
      setting: settings[n],
      strength: strength + SEASON.difficulty[season.difficulty],
    });
    const spoils = SEASON.spoils[n] ?? [];
    return { job, stake, ...(spoils.length > 0 && { spoils: random.pick(spoils) }) };
  });
}

export function matchupOf(tables: JobTables, season: Season, terms: JobTerms, week?: number): Matchup {
  const party = season.crew.filter(({ name }) => terms.squad.includes(name)).map(asSquadMember);
  return handicapped(
    tables,
    { job: boardOf(tables, season, week)[terms.offer]!.job, party },
    terms.handicaps,
  );
}

export function quoteFor(tables: JobTables, season: Season, terms: JobTerms, week?: number): Contract {
  const { offer, squad, handicaps } = terms;
  const { job, stake, spoils } = boardOf(tables, season, week)[offer]!;
  const chance = houseChance(matchupOf(tables, season, terms, week));
  return { offer, squad, handicaps, title: job.title, chance, pay: payFor(stake, chance), spoils };
}
