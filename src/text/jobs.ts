// The pages of Jobs. bets.ts has the words of betting, and jobs-account.ts what the Mutual writes afterwards.
import { recordOf, type Content } from '../content/content.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import type { Job } from '../generator/job.ts';
import { type JobTables, lightOf } from '../generator/tables.ts';
import { isLastWeek } from '../jobs/board.ts';
import { MOST_IN_CREW, MOST_SUPPLIES } from '../jobs/crew.ts';
import { DEATH_CHANCE } from '../jobs/fates.ts';
import { coinPerForm, coinToNextForm } from '../jobs/payout.ts';
import { MOST_WON } from '../jobs/prices.ts';
import type { SeasonRules, StartingCrew } from '../jobs/rules.ts';
import { startingCrewOf, tiersOf } from '../jobs/terms.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import { abilityAbout } from './abilities.ts';
import { capital, listWords, percent } from './numbers.ts';
import { itemAbout } from './records.ts';
import { seasonName } from './saves.ts';

export const JOBS_TEXT = {
  menu: 'Menu',
  purse: 'Purse',
  premium: 'Premium',
  winnings: 'Winnings',
  form: 'Form',
  terms: 'How it works',
  link: 'Link to this season',
  copy: 'Copy link',
  copied: 'Copied',
  inDebt: 'Last week ended in debt. If this one does too, the Mutual forecloses.',
  rewound: 'This season went on from an earlier save, so it sets no record.',
  season: (seed: number): string => `Season ${seed}`,
  coins: (count: number): string => `${count} coin`,
  badUnlocked: (typed: string): string => `A season's "unlocked" is a number, not "${typed}".`,
  badSeason: (typed: string): string =>
    `A season is "today" or a number of up to nine digits, not "${typed}".`,
} as const;

export const TAB_NAMES = {
  board: 'Board',
  clauses: 'Clauses',
  crew: 'Crew',
  hire: 'Hire',
  shop: 'Shop',
} as const;

export function termsWords(rules: SeasonRules, season: Season): [name: string, about: string][] {
  const [form, crew] = [coinPerForm(rules, season), startingCrewOf(rules, season)];
  return [
    ...(crew ? [[season.startingCrew!, FRONT_TEXT.crewAbout(crew)] as [string, string]] : []),
    ...tiersOf(rules, season)
      .slice(1)
      .map(({ name, about }): [string, string] => [name, about]),
    [
      JOBS_TEXT.winnings,
      'Your score: the fees and bets that you have won, less the stakes that you have lost. Spending does not lower it.',
    ],
    [
      JOBS_TEXT.premium,
      'It falls due as each week ends, and rises. End two weeks running in debt, and the season is over.',
    ],
    [
      'Your edge',
      'The house prices your crew on the real map, but never reads your clauses. The better they fit, the more a bet is worth.',
    ],
    [
      'The limit',
      `It rises each week, and is lower at prices longer than ${MOST_WON} to 1. A side bet's stake is a set share of it.`,
    ],
    [
      JOBS_TEXT.form,
      `A point for every ${form} coin that the house pays out on winning bets or for cashing out at a profit, stakes included. Each takes a tenth off its prices, for good, so do not waste it on short ones. The next is ${coinToNextForm(rules, season)} coin away.`,
    ],
    [
      'The fallen',
      `Whoever is down at the end of a job dies ${percent(DEATH_CHANCE.won)} of the time if you win, and ${percent(DEATH_CHANCE.lost)} if not.`,
    ],
    ['No going back', 'Every order is saved. An earlier save still plays, but sets no record.'],
  ];
}

export const FRONT_TEXT = {
  about: (weeks: number): string =>
    `The Frontier Mutual has work for a crew: ${weeks} ${weeks === 1 ? 'week' : 'weeks'} of it, and then a last job. It takes bets on you, and never reads the small print. Find an edge, and back it before the house catches up.`,
  tier: 'Tier',
  tierAbout: ({ tiers }: SeasonRules, tier: number, highest: number): string =>
    [
      `${tiers[tier - 1]!.name}. ${tiers[tier - 1]!.about}`,
      tier > 2 && 'The rules of the tiers below hold too.',
      tier === highest && tier < tiers.length && 'Finish it to open the next.',
    ]
      .filter(Boolean)
      .join(' '),
  crew: 'Starting crew',
  ownCrew: 'Your own',
  crewAbout: (crew?: StartingCrew): string =>
    crew
      ? `${crew.about}${crew.clauses.length > 0 ? ` They always hold ${listWords(crew.clauses)}.` : ''}`
      : 'Hire whom you like.',
  ledgerAbout: 'What you have done, and what is left to open',
  newSeason: 'New season',
  today: "Today's season",
  todayAbout: 'The same for everyone, on the first tier',
  number: 'Season number',
  play: 'Play',
  best: 'Best winnings',
  noBest: 'No season has ended with any yet.',
  finished: 'Won the last job',
  unfinished: 'Fell short',
  again: 'Play again',
  season: seasonName,
} as const;

export const BOARD_TEXT = {
  squad: 'Who goes',
  squadAbout: (size: number): string => `Up to ${size}. The rest heal.`,
  noCrew: 'Hire someone first.',
  atHome: 'at home',
  lastJob: 'Boss to come',
  lastJobPrice: (price: string): string => `${price} today`,
  toPick: 'You have a free clause to pick',
  open: 'See the ticket',
  fee: 'fee',
  enemies: 'Who is against you',
  later: (count: number): string => `${count} ${count === 1 ? 'comes' : 'come'} later`,
  health: (health: number): string => `${health} health`,
  rest: 'Stay at home',
  restTitle: 'Stay at home this week?',
  restAbout: (premium: number): string =>
    `Health comes back, but injuries stay until they are treated. There is no fee and no new clause, and the premium of ${premium} still falls due.`,
  restForecloses: 'That would be a second week in debt, and the end of the season.',
  giveUpAbout: 'With nobody to send on the last job, the season is over.',
  back: 'Back',
  chance: (chance: string): string => `${chance} to win`,
  xp: (points: number): string => `+${points} XP each`,
} as const;

export const CLAUSE_SHOP_TEXT = {
  about:
    'Clauses hold for the whole crew. The house does not read them, so they are your edge on its prices.',
  picks: 'Pick one, free',
  full: `You hold ${MOST_CLAUSES}. Sell one to make room.`,
  forSale: 'For sale',
  held: (count: number): string => `Yours: ${count} of ${MOST_CLAUSES}`,
  fits: (group: string, count: number): string => (count > 0 ? `${group}, like ${count} of yours` : group),
  pick: (name: string): string => `Pick ${name}`,
  buy: (name: string): string => `Buy ${name}`,
  sell: (name: string): string => `Sell ${name}`,
  bound: 'For good',
} as const;

export const CREW_TEXT = {
  about:
    'Wounds are lost health, which a week at home or the doctor heals. Only the doctor treats an injury. A policy does not pay for what the crew did itself.',
  nobody: 'You have no crew.',
  levelUp: 'A new level, with health and aim. Choose its perk:',
  dismiss: 'Dismiss',
  confirmDismiss: (name: string): string => `Dismiss ${name}, and keep the gear`,
  hiring: (crew: readonly string[], size: number): string =>
    crew.length === 0
      ? `Raise a crew. Up to ${size} go on a job. What you do not spend, you can stake.`
      : `You have ${crew.length} of ${MOST_IN_CREW}: ${crew.join(', ')}.`,
  rank: (kind: string, level: number, xp: number, next?: number): string =>
    `${capital(kind)}, level ${level}${next === undefined ? '' : ` (${xp}/${next} XP)`}`,
  aim: (skill: number): string => `Aim ${skill}`,
  ap: (points: number): string => `${points} AP`,
  hire: (name: string): string => `Hire ${name}`,
  heal: (wounds: number): string => `Heal ${wounds}`,
  cure: (injury: string): string => `Treat injury: ${injury.toLowerCase()}`,
  insure: (isInsured: boolean): string => (isInsured ? 'Insured' : 'Insure'),
  policy: (cost: number, pays: number): string => `${cost} a week. Pays ${pays} if they die`,
} as const;

export const OUTFIT_TEXT = {
  about: `Pick who gets it. Each carries up to ${MOST_SUPPLIES} supplies, and rounds are free.`,
  sell: 'Sell',
  spares: (count: number): string => (count > 1 ? `${count} of yours` : 'yours'),
  buy: (item: string, name: string): string => `Buy ${item} for ${name}`,
  give: (item: string, name: string): string => `Give ${item} to ${name}`,
} as const;

export function weekWords({ weeks }: SeasonRules, season: Season): string {
  const week = season.weeks.length + 1;
  return isLastWeek(season) ? 'The last job' : `Week ${week} of ${Math.max(week, weeks.length)}`;
}

export function whereInSeason(rules: SeasonRules, season: Season): string {
  return season.ending ? 'The season is over' : (season.job?.title ?? weekWords(rules, season));
}

export function fullName({ name, surname }: CrewMember): string {
  return `${name} ${surname}`;
}

export function goalWords({ goal, rounds, unit, unseen }: Job): string {
  switch (goal) {
    case 'reach':
      return unseen ? 'Get the crew through' : 'Take ground, and clear it';
    case 'hold':
      return `${unseen ? 'Take ground and hold it' : 'Hold your ground'} for ${rounds} rounds`;
    case 'fetch':
      return 'Fetch a strongbox, and get out';
    case 'survive':
      return `Last ${rounds} rounds`;
    case 'protect':
      return `Get ${unit!.name} there alive`;
    case 'defeat':
      return `Defeat ${unit!.name}`;
  }
}

const LIGHT_WORDS = { day: 'by day', night: 'by night', dark: 'in the dark' } as const;

export function circumstanceWords(job: Job, tables: JobTables): string {
  return `${capital(job.setting)}, ${LIGHT_WORDS[lightOf(job, tables)]}, ${job.unseen ? 'unseen' : 'under fire'}`;
}

export function enemyWords({ goal, squads, ai, skill }: Job): string {
  const count = (isLater: boolean): number =>
    squads.filter(({ arrives }) => (arrives !== undefined) === isLater).flatMap(({ kinds }) => kinds).length;
  const later = count(true) > 0 ? `, and ${count(true)} more to come` : '';
  return `${count(false) + Number(goal === 'defeat')} ${ai}s with aim ${skill}${later}`;
}

export function injuryWords({ injuries }: SeasonRules, name: string): string {
  const names = { skill: 'aim', health: 'health', ap: 'AP' } as const;
  return Object.entries(recordOf(injuries, name) ?? {})
    .map(([figure, points]) => `${points} ${names[figure as keyof typeof names]}`)
    .join(', ');
}

/** A supply is described by the ability that uses it up. */
export function wareWords(content: Content, item: string): string {
  const { abilities } = content;
  const use = Object.keys(abilities).find((name) => abilities[name]!.item === item);
  if (use === undefined) return itemAbout(content, item);
  return abilityAbout(content, use);
}
