// What the Mutual writes: a note on each week, and its account of the season.
import { LONG_ODDS } from '../jobs/fates.ts';
import { scoreOf } from '../jobs/payout.ts';
import type { CrewMember, Season, SeasonWeek } from '../save/format/season.ts';
import { fullName, oddsWords } from './jobs.ts';
import { listWords } from './numbers.ts';

type Ending = NonNullable<Season['ending']>;

export const REPORT_TEXT = {
  pay: 'Pay',
  wages: 'Wages',
  purse: 'Purse',
  noted: 'Noted',
  died: (member: CrewMember): string => `${fullName(member)} is dead.`,
  injured: (name: string, injury: string): string => `${name} will live: ${injury.toLowerCase()}.`,
} as const;

export const ACCOUNT_TEXT = {
  heading: 'The Frontier Mutual',
  signed: 'Errors and omissions excepted.',
  atHome: 'At home',
  score: 'Winnings',
  another: 'Another season',
} as const;

export const RESULT_WORDS = { won: 'Won', lost: 'Lost', abandoned: 'Walked away' } as const;

export const ENDING_TITLES: Readonly<Record<Ending, string>> = {
  finished: 'Paid in full',
  beaten: 'Claim denied',
  foreclosed: 'Foreclosed',
  disbanded: 'Written off',
};

const REMARKS = {
  won: [
    'The outcome was as forecast. The Mutual does not congratulate people on the expected.',
    'Payment is enclosed. Please count it elsewhere.',
    'The work was adequate, which is our highest grade.',
    'The client is satisfied, and has been charged for it.',
  ],
  upset: [
    'The Mutual pays, and has had a word with its actuary.',
    'The clerk has checked the figure twice, and regrets that it is correct.',
    'Your survival had not been budgeted for. Payment is nonetheless enclosed.',
  ],
  lost: [
    'The Mutual extends its sympathy, which is not redeemable.',
    'The letters of condolence were ready in good time.',
    'The possibility was set out on the ticket.',
  ],
  abandoned: [
    'Prudence is a virtue that the Mutual admires and does not pay for.',
    'The crew is recorded as having attended.',
  ],
  rested: ['Nothing happened, at the usual rates.', 'The crew is rested. Wages were not.'],
} as const;

/** Of the week that has just ended. */
export function reportWords({ seed, weeks }: Season): [title: string, remark: string] {
  const { job } = weeks.at(-1)!;
  const remarks =
    REMARKS[job?.result === 'won' && job.chance < LONG_ODDS ? 'upset' : (job?.result ?? 'rested')];
  const remark = remarks[Math.abs(seed + weeks.length) % remarks.length]!;
  return [job ? `${job.title}: ${RESULT_WORDS[job.result].toLowerCase()}` : 'A week at home', remark];
}

function openingOf({ ending, weeks }: Season): string {
  const last = weeks.at(-1)!.job;
  const price = last && `at ${last.title}, at ${oddsWords(last.chance).toLowerCase()}`;
  switch (ending!) {
    case 'finished':
      return `The crew won its last job ${price}. The Mutual has looked for grounds to dispute this, and closes the account.`;
    case 'beaten':
      return `The crew did not complete its last job ${price}. No further claim arises.`;
    case 'foreclosed':
      return `In week ${weeks.length} the crew was in arrears for a second week. The Mutual has foreclosed, and will send for the boots.`;
    case 'disbanded':
      return `In week ${weeks.length} the crew ceased to have members, which the Mutual treats as notice.`;
  }
}

function recordWords(season: Season): string {
  const jobs = season.weeks.flatMap(({ job }) => job ?? []);
  const won = jobs.filter(({ result }) => result === 'won');
  if (jobs.length === 0) return 'It took no jobs, and so has a perfect record.';
  const expected = jobs.reduce((sum, { chance }) => sum + chance, 0);
  const lead = won.length - expected;
  const verdict =
    lead > 1
      ? 'The difference is being looked into.'
      : lead < -1
        ? 'The Mutual keeps the difference.'
        : 'The tables stand.';
  const [longest] = won.toSorted((a, b) => a.chance - b.chance);
  const paid = longest
    ? ` It was paid ${scoreOf(season)} coin, and its longest price was ${oddsWords(longest.chance).toLowerCase()}, at ${longest.title}.`
    : '';
  return `Of ${jobs.length} ${jobs.length === 1 ? 'job' : 'jobs'} it won ${won.length}, where the house expected ${expected.toFixed(1)}. ${verdict}${paid}`;
}

function lossWords(weeks: readonly SeasonWeek[]): string {
  const losses = weeks.flatMap(({ job, died }) =>
    died.length > 0 ? `${listWords(died.map(fullName))} at ${job!.title}` : [],
  );
  return losses.length === 0
    ? 'Nobody died. The letters of condolence will keep until next season.'
    : `Written off: ${losses.join('; ')}. Their wages were stopped promptly.`;
}

function survivorWords({ crew, weeks }: Season): string[] {
  const jobsOf = ({ name }: CrewMember): number =>
    weeks.filter(({ job }) => job?.squad.includes(name)).length;
  const [longest] = crew.toSorted((a, b) => jobsOf(b) - jobsOf(a));
  if (!longest || jobsOf(longest) < 2) return [];
  return [
    `${fullName(longest)} went out ${jobsOf(longest)} times and is still alive. The premium has been raised accordingly.`,
  ];
}

/** Paragraphs, for a season that is over. */
export function accountOf(season: Season): string[] {
  return [openingOf(season), recordWords(season), lossWords(season.weeks), ...survivorWords(season)];
}
