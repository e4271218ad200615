// The end of a week: the payout, claims and the premium, and whether the season goes on.
import { flagOf } from '../save/format/parts.ts';
import type { CrewMember, EndedJob, Season, SeasonWeek } from '../save/format/season.ts';
import { drawBoard, isLastWeek } from './board.ts';
import { worthOf } from './crew.ts';
import { memberFate, type JobReport } from './fates.ts';
import { cashOutOffer, payoutOf } from './payout.ts';
import type { SeasonScenario } from './scenario.ts';
import { listWith, meansOf, withGearOf } from './shop.ts';

/** What a policy costs each week, as a share of what it pays. */
const POLICY_RATE = 0.1;

export function policyCost(scenario: SeasonScenario, member: CrewMember): number {
  return Math.ceil(POLICY_RATE * worthOf(scenario, member));
}

/** What falls due as this week ends, with the crew's policies. */
export function premiumOf(scenario: SeasonScenario, { crew, board }: Season): number {
  return crew.reduce(
    (sum, member) => sum + (member.insured ? policyCost(scenario, member) : 0),
    board.premium,
  );
}

/** Whether the last week ended in debt. Nothing that is sold since changes that. */
export function isInArrears({ weeks }: Season): boolean {
  return weeks.at(-1)?.inDebt ?? false;
}

/** Whether ending this week with so much coin ends the season. The Mutual carries a debt for one week, and the last job settles it. */
export function forecloses(season: Season, coin: number): boolean {
  return coin < 0 && isInArrears(season) && !isLastWeek(season);
}

function endingOf(scenario: SeasonScenario, before: Season, after: Season): Season['ending'] {
  if (isLastWeek(before)) return after.weeks.at(-1)!.job?.result === 'won' ? 'finished' : 'beaten';
  if (forecloses(before, after.coin)) return 'foreclosed';
  const canHire = after.board.recruits.some(({ fee }) => fee <= meansOf(scenario, after));
  return after.crew.length === 0 && !canHire ? 'disbanded' : undefined;
}

function endedJob({ job }: Season, report?: JobReport): EndedJob | undefined {
  if (!job || !report) return undefined;
  const { result, chance } = report;
  return { ...job, result, ...(result === 'abandoned' && { cashedOut: cashOutOffer(job, chance) }) };
}

/** Without a report, everyone stayed at home. The gear of the dead comes back only from a job that is won. */
export function endWeek(scenario: SeasonScenario, season: Season, report?: JobReport): Season {
  const job = endedJob(season, report);
  const fates = season.crew.map((member) => memberFate(scenario, season, member, report));
  const died = fates.filter((fate) => fate.died).map(({ member }) => member);
  const claims = season.crew
    .filter(({ insured }, n) => insured && fates[n]!.died)
    .map((member) => ({
      name: member.name,
      paid: job!.record.byOwnSide.includes(member.name) ? 0 : worthOf(scenario, member),
    }));
  const premium = premiumOf(scenario, season);
  const coin = claims.reduce(
    (sum, { paid }) => sum + paid,
    season.coin + (job ? payoutOf(job) : 0) - premium,
  );
  const returned = fates.flatMap((fate) => fate.returned ?? []);
  const week: SeasonWeek = { job, died, returned, claims, premium, inDebt: flagOf(coin < 0) };
  const ended: Season = {
    ...season,
    crew: fates.filter((fate) => !fate.died).map(({ member }) => member),
    coin,
    stash:
      job?.result === 'won' ? died.reduce(withGearOf, listWith(season.stash, job.spoils, 1)) : season.stash,
    weeks: [...season.weeks, week],
    job: undefined,
  };
  const after = isLastWeek(season) ? ended : { ...ended, board: drawBoard(scenario, ended) };
  return { ...after, ending: endingOf(scenario, season, after) };
}
