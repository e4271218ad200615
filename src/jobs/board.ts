// The jobs on offer. They follow from the seed, the week and the difficulty, whatever the crew has done.
import { drawJob, JOB_GOALS, JOB_STRENGTH, type Job, type JobOptions } from '../generator/job.ts';
import { Random, sortedBy } from '../generator/random.ts';
import type { JobTables } from '../generator/tables.ts';
import type { Contract, Season } from '../save/format/season.ts';
import { asSquadMember } from './crew.ts';
import { SEASON } from './data.ts';
import { handicapped, type Matchup } from './handicaps.ts';
import { houseChance, jobPay, threatOfJob } from './odds.ts';

export const LAST_WEEK = SEASON.weeks.length - 1;

export interface JobOffer {
  readonly job: Job;
  readonly stake: number;
  /** An item that comes with the pay. */
  readonly spoils?: string;
}

/** What the player chooses. */
export type JobTerms = Pick<Contract, 'offer' | 'squad' | 'handicaps'>;

const STRENGTH_STEP = 0.5;
const STRENGTHS = Array.from(
  { length: 1 + (JOB_STRENGTH.most - JOB_STRENGTH.least) / STRENGTH_STEP },
  (_, step) => JOB_STRENGTH.least + step * STRENGTH_STEP,
);

/** Goals and squads differ in how hard they are, so the strength is whichever comes nearest to the threat. */
function jobOfThreat(tables: JobTables, seed: number, options: JobOptions, threat: number): Job {
  const jobs = STRENGTHS.map((strength) => drawJob(tables, seed, { ...options, strength }));
  return sortedBy(jobs, (job) => Math.abs(threatOfJob(job) - threat))[0]!;
}

function drawBoard(tables: JobTables, { seed, difficulty }: Season, week: number): JobOffer[] {
  const { stake, threats } = SEASON.weeks[week]!;
  const random = new Random(seed, 'board', week);
  const [goals, settings] = [random.shuffled(JOB_GOALS), random.shuffled(Object.keys(tables.settings))];
  // A setting's places are taken in turn, so that a season does not visit one twice.
  const titlesOf = (setting: string): string[] =>
    new Random(seed, 'titles').shuffled(tables.settings[setting]!.titles);
  const offers = threats.map((threat, n) => {
    const options = { goal: week === LAST_WEEK ? 'defeat' : goals[n], setting: settings[n] } as const;
    const job = jobOfThreat(
      tables,
      random.whole(0, 2 ** 31 - 1),
      options,
      threat * SEASON.difficulty[difficulty],
    );
    const spoils = SEASON.spoils[n] ?? [];
    const titles = titlesOf(job.setting);
    return {
      job: { ...job, title: titles[week % titles.length]! },
      stake,
      ...(spoils.length > 0 && { spoils: random.pick(spoils) }),
    };
  });
  // An easy goal may fall short of its threat at any strength, and the spoils must still go to the harder jobs.
  const rising = sortedBy(offers, ({ job }) => threatOfJob(job));
  return offers.map((offer, n) => ({ ...offer, job: rising[n]!.job }));
}

// Cached, as a page asks for a board with every quote.
const boards = new WeakMap<JobTables, Map<string, readonly JobOffer[]>>();

/** No two of a week share a goal or a setting. The last job is always to defeat someone. */
export function boardOf(tables: JobTables, season: Season, week = season.weeks.length): readonly JobOffer[] {
  if (!boards.has(tables)) boards.set(tables, new Map());
  const [known, key] = [boards.get(tables)!, `${season.seed} ${season.difficulty} ${week}`];
  if (!known.has(key)) known.set(key, drawBoard(tables, season, week));
  return known.get(key)!;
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
  return { offer, squad, handicaps, title: job.title, chance, pay: jobPay(stake, chance), spoils };
}
