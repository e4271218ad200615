// The pages of Jobs. jobs-account.ts has what the Mutual writes afterwards.
import { BASE_CONTENT } from '../content/base.ts';
import { recordOf } from '../content/content.ts';
import type { Job } from '../generator/job.ts';
import { sortedBy } from '../generator/random.ts';
import { CREW_SIZE, MOST_SUPPLIES } from '../jobs/crew.ts';
import { DEATH_CHANCE } from '../jobs/fates.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import { capital, percent } from './numbers.ts';
import { effectWords, itemAbout } from './records.ts';
import { seasonName } from './saves.ts';

export const JOBS_TEXT = {
  menu: 'Menu',
  purse: 'Purse',
  wages: 'Wages',
  winnings: 'Winnings',
  lastJob: 'Last job',
  link: 'Link to this season',
  copy: 'Copy link',
  copied: 'Copied',
  inDebt: 'You are in arrears. If this week ends so too, the Mutual forecloses.',
  season: (seed: number): string => `Season ${seed}`,
  coins: (count: number): string => `${count} coin`,
  gain: (points: number): string => `${points < 0 ? '' : '+'}${points}%`,
  gainAbout: (title: string): string => `A percentage is what it adds to your chance at ${title}.`,
  badSeason: (typed: string): string =>
    `A season is "today" or a number of up to nine digits, not "${typed}".`,
} as const;

export const TAB_NAMES = { board: 'Board', crew: 'Crew', hire: 'Hire', shop: 'Shop' } as const;

export const FRONT_TEXT = {
  about: `The Frontier Mutual has work for a crew: ${LAST_WEEK} weeks of it, and then a last job. It quotes odds on you each time, and pays by them.`,
  newSeason: 'New season',
  today: "Today's season",
  todayAbout: 'The same for everyone, until midnight UTC',
  number: 'Season number',
  play: 'Play',
  best: 'Best winnings',
  noBest: 'The Mutual has nothing on file.',
  finished: 'Won the last job',
  unfinished: 'Fell short',
  again: 'Play again',
  season: seasonName,
} as const;

export const BOARD_TEXT = {
  squad: 'Who goes',
  squadAbout: `Up to ${CREW_SIZE.squad}. The rest heal.`,
  noCrew: 'Hire someone first.',
  handicaps: 'Lengthen the odds',
  take: 'Take the job',
  rest: 'Stay at home',
  chance: (chance: string): string => `${chance} to win`,
  xp: (points: number): string => `+${points} XP each`,
  smallPrint: `Whoever is down at the end dies ${percent(DEATH_CHANCE.won)} of the time if you win, and ${percent(DEATH_CHANCE.lost)} if not. The menu lets you walk away from a job, unpaid.`,
} as const;

export const CREW_TEXT = {
  about: 'Wounds last until you pay the doctor, or leave someone at home for a week.',
  nobody: 'You have no crew.',
  levelUp: 'A new level, with health and aim. Choose its perk:',
  dismiss: 'Dismiss',
  confirmDismiss: (name: string): string => `Dismiss ${name} for good`,
  hiring: (crew: readonly string[]): string =>
    crew.length === 0
      ? `Raise a crew. Up to ${CREW_SIZE.squad} go on a job, and what you do not spend here buys gear.`
      : `You have ${crew.length} of ${CREW_SIZE.most}: ${crew.join(', ')}.`,
  rank: (kind: string, level: number, xp: number, next?: number): string =>
    `${capital(kind)}, level ${level}${next === undefined ? '' : ` (${xp}/${next} XP)`}`,
  aim: (skill: number): string => `Aim ${skill}`,
  wage: (coin: number): string => `${coin} a week`,
  hire: (name: string): string => `Hire ${name}`,
  heal: (wounds: number): string => `Heal ${wounds}`,
  cure: (injury: string): string => `Treat: ${injury.toLowerCase()}`,
} as const;

export const OUTFIT_TEXT = {
  about: `Pick who gets it. Each carries up to ${MOST_SUPPLIES} supplies, and rounds are free.`,
  sell: 'Sell',
  spares: (count: number): string => (count > 1 ? `${count} of yours` : 'yours'),
  buy: (item: string, name: string): string => `Buy ${item} for ${name}`,
  give: (item: string, name: string): string => `Give ${item} to ${name}`,
} as const;

/** A bookmaker's prices, each as the larger number and the smaller. */
const PRICES = [
  [1, 1],
  [6, 5],
  [3, 2],
  [7, 4],
  [2, 1],
  [5, 2],
  [3, 1],
  [7, 2],
  [4, 1],
  [5, 1],
  [6, 1],
  [8, 1],
  [10, 1],
  [12, 1],
  [16, 1],
  [20, 1],
  [33, 1],
] as const;

/** The nearest price. */
export function oddsWords(chance: number): string {
  const favourite = Math.max(chance, 1 - chance);
  const [more, less] = sortedBy(PRICES, ([a, b]) => Math.abs(a / (a + b) - favourite))[0]!;
  return more === less ? 'Evens' : `${more} to ${less} ${chance > 0.5 ? 'on' : 'against'}`;
}

export function weekWords(weeksOver: number): string {
  return weeksOver >= LAST_WEEK ? 'The last job' : `Week ${weeksOver + 1} of ${LAST_WEEK}`;
}

export function whereInSeason({ weeks, job, ending }: Season): string {
  return ending ? 'The season is over' : (job?.title ?? weekWords(weeks.length));
}

export function fullName({ name, surname }: CrewMember): string {
  return `${name} ${surname}`;
}

export function goalWords({ goal, rounds, unit, unseen }: Job): string {
  switch (goal) {
    case 'reach':
      return 'Get everyone through';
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

export function circumstanceWords({ setting, night, unseen }: Job): string {
  return `${capital(setting)}, by ${night ? 'night' : 'day'}, ${unseen ? 'unseen' : 'under fire'}`;
}

export function enemyWords({ goal, squads, ai, skill }: Job): string {
  const count = (isLater: boolean): number =>
    squads.filter(({ arrives }) => (arrives !== undefined) === isLater).flatMap(({ kinds }) => kinds).length;
  const later = count(true) > 0 ? `, and ${count(true)} more to come` : '';
  return `${count(false) + Number(goal === 'defeat')} ${ai}s with aim ${skill}${later}`;
}

export function injuryWords(name: string): string {
  const names = { skill: 'aim', health: 'health', ap: 'AP' } as const;
  return Object.entries(recordOf(SEASON.injuries, name) ?? {})
    .map(([figure, points]) => `${points} ${names[figure as keyof typeof names]}`)
    .join(', ');
}

/** A supply is described by the ability that uses it up. */
export function wareWords(item: string): string {
  const { abilities } = BASE_CONTENT;
  const use = Object.keys(abilities).find((name) => abilities[name]!.item === item);
  if (use === undefined) return itemAbout(BASE_CONTENT, item);
  return capital(abilities[use]!.effects.map((effect) => effectWords(BASE_CONTENT, effect)).join('; '));
}
