// What the Mutual writes: a note on each week, and its account of the season.
import { isLastWeek } from '../jobs/board.ts';
import { LONG_ODDS } from '../jobs/fates.ts';
import { betsWon, formOf, scoreOf, stakedOn } from '../jobs/payout.ts';
import { formShare } from '../jobs/prices.ts';
import type { SeasonScenario } from '../jobs/scenario.ts';
import type { CrewMember, EndedJob, Season, SeasonWeek } from '../save/format/season.ts';
import { fullName } from './jobs.ts';
import { listWords, percent } from './numbers.ts';

type Ending = NonNullable<Season['ending']>;

export const REPORT_TEXT = {
  clerk: 'The clerk',
  before: (hadJob: boolean): string => (hadJob ? 'Before the stakes' : 'Before the premium'),
  fee: 'Fee',
  toWin: 'Your stake',
  cashedOut: 'Cashed out',
  premium: 'Premium',
  claim: (name: string): string => `Policy on ${name}`,
  refused: 'Refused',
  bet: (stake: number, price: string): string => `${stake} at ${price.toLowerCase()}`,
  profit: (coin: number): string => `${coin < 0 ? 'Down' : 'Up'} ${Math.abs(coin)} on the job`,
  purse: 'Purse',
  noted: 'Noted',
  died: (member: CrewMember): string => `${fullName(member)} is dead.`,
  returned: ({ xp = 0, wounds = 0, injury }: SeasonWeek['returned'][number]): string =>
    [
      xp > 0 && `+${xp} XP`,
      wounds > 0 ? `${wounds} short of full health` : !injury && 'unhurt',
      injury?.toLowerCase(),
    ]
      .filter(Boolean)
      .join(', '),
  levelDue: 'a new level',
} as const;

export const ACCOUNT_TEXT = {
  heading: 'The Frontier Mutual',
  signed: 'Errors and omissions excepted.',
  atHome: 'At home',
  score: 'Winnings',
  noRecord: 'Winnings, with reloads',
  resultAt: (result: string, price: string): string => `${result} at ${price}`,
  sharePicture: 'Share a picture',
  savePicture: 'Save a picture',
  another: 'Another season',
} as const;

export function jobResultWords({ result, cashedOut }: EndedJob): string {
  return { won: 'Won', lost: 'Lost', abandoned: cashedOut ? 'Cashed out' : 'Walked away' }[result];
}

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
    'I have checked the figure twice, and regret that it is correct.',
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
  cashedOut: [
    'A bird in the hand, less our commission on the bird.',
    'Sign here, to say that you could have won. And here, to say that you did not.',
    'We are always glad to buy back our own paper.',
  ],
  stakeLost: [
    'Your stake has been found a good home.',
    'I had it counted already. It saves time.',
    'The Mutual thanks you for your confidence, and keeps it.',
  ],
  rested: ['Nothing happened, at the usual rates.', 'The crew has rested. The premium has not.'],
} as const;

function moodOf(job?: EndedJob): keyof typeof REMARKS {
  if (!job) return 'rested';
  if (job.result === 'won') return job.chance < LONG_ODDS ? 'upset' : 'won';
  if (job.cashedOut) return 'cashedOut';
  return stakedOn(job) > 0 ? 'stakeLost' : job.result;
}

/** Of the week that has just ended. */
export function reportWords({ seed, weeks }: Season): [title: string, remark: string] {
  const { job } = weeks.at(-1)!;
  const remarks = REMARKS[moodOf(job)];
  const remark = remarks[Math.abs(seed + weeks.length) % remarks.length]!;
  return [job ? `${job.title}: ${jobResultWords(job).toLowerCase()}` : 'A week at home', remark];
}

/** What the clerk adds once the money is counted: the two things that matter most, if there are any. */
export function closingRemarks(scenario: SeasonScenario, season: Season): string[] {
  const { job, claims, died, inDebt } = season.weeks.at(-1)!;
  const [form, before] = [
    formOf(scenario, season),
    formOf(scenario, { ...season, weeks: season.weeks.slice(0, -1) }),
  ];
  const refused = claims.find(({ paid }) => paid === 0);
  const uninsured = died.find(({ insured }) => !insured);
  const remarks = [
    inDebt &&
      !season.ending &&
      !isLastWeek(season) &&
      'That leaves you in debt. We carry a debt for one week.',
    refused && `${refused.name} was felled by your own side. I refer you to the back of the policy.`,
    form > before &&
      !season.ending &&
      `Upstairs has noticed you. Your form is now ${form}, and our prices are ${percent(1 - formShare(form))} shorter.`,
    uninsured && `${uninsured.name} had no policy. We do sell them, you know.`,
    job && betsWon(job).some(({ side }) => side) && 'I did not think that anyone read the side bets.',
    job?.result === 'won' && stakedOn(job) === 0 && 'Nothing staked. The Mutual admires your modesty.',
  ];
  return remarks.flatMap((remark) => remark || []).slice(0, 2);
}

function openingOf({ ending, weeks }: Season): string {
  const last = weeks.at(-1)!.job;
  const price = last
    ? `at ${last.title}, where the house gave it ${percent(last.chance)}`
    : 'for want of people';
  switch (ending!) {
    case 'finished':
      return `The crew won its last job, ${price}. The Mutual has looked for grounds to dispute this, and closes the account.`;
    case 'beaten':
      return `The crew did not complete its last job, ${price}. No further claim arises.`;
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
  const paid = longest ? ` The longest odds were ${percent(longest.chance)}, at ${longest.title}.` : '';
  const score = scoreOf(season);
  const balance =
    score < 0
      ? `The crew left ${-score} coin with the house.`
      : `The crew took ${score} coin from the house.`;
  return `Of ${jobs.length} ${jobs.length === 1 ? 'job' : 'jobs'} it won ${won.length}, where the house expected ${expected.toFixed(1)}. ${verdict}${paid} ${balance}`;
}

function lossWords(weeks: readonly SeasonWeek[]): string {
  const losses = weeks.flatMap(({ job, died }) =>
    died.length > 0 ? `${listWords(died.map(fullName))} at ${job!.title}` : [],
  );
  return losses.length === 0
    ? 'Nobody died. The letters of condolence will keep until next season.'
    : `Written off: ${losses.join('; ')}. Their names were struck out neatly.`;
}

function survivorWords({ crew, weeks }: Season): string[] {
  const jobsOf = ({ name }: CrewMember): number =>
    weeks.filter(({ job }) => job?.squad.includes(name)).length;
  const [longest] = crew.toSorted((a, b) => jobsOf(b) - jobsOf(a));
  if (!longest || jobsOf(longest) < 2) return [];
  return [
    `${fullName(longest)} went on ${jobsOf(longest)} jobs and is still alive. The premium has been raised accordingly.`,
  ];
}

/** Paragraphs, for a season that is over. */
export function accountOf(season: Season): string[] {
  return [openingOf(season), recordWords(season), lossWords(season.weeks), ...survivorWords(season)];
}
