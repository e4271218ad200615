// Prices, side bets, the ticket and cashing out.
import { DEATH_CHANCE } from '../jobs/fates.ts';
import type { Price } from '../jobs/prices.ts';
import type { JobRecord, SideBet } from '../save/format/season.ts';
import { listWords, percent } from './numbers.ts';

export function oddsWords([won, staked]: Price): string {
  if (won === staked) return 'Evens';
  return won > staked ? `${won} to ${staked}` : `${staked} to ${won} on`;
}

export function sideBetWords({ name, count }: SideBet): string {
  switch (name) {
    case 'nobody-falls':
      return 'Nobody falls';
    case 'by-round':
      return `Win by round ${count}`;
    case 'body-count':
      return `Fell ${count} enemies`;
    case 'big-turn':
      return `Fell ${count} in one round`;
    case 'long-shot':
      return `A killing hit at under ${count}%`;
    case 'unseen':
      return 'Win without a fight';
  }
}

/** How far an open one has got, where that is a count. */
export function sideBetProgress({ name, count }: SideBet, record: JobRecord): string | undefined {
  const counts: Partial<Record<SideBet['name'], number>> = {
    'by-round': record.turns,
    'body-count': record.felled,
    'big-turn': record.thisTurn,
  };
  return name in counts ? `(${counts[name]}/${count})` : undefined;
}

export const SLIP_TEXT = {
  stake: 'Stake',
  stakeOn: (price: string): string => `Stake at ${price}`,
  noStake: 'Nothing staked',
  pays: ([won, staked]: Price): string => `You win ${won} for every ${staked}, and get your stake back.`,
  wins: (stake: number, winnings: number): string => `${stake} wins ${winnings}`,
  limit: (limit: number): string => `limit ${limit}`,
  unread: (clauses: number): string =>
    clauses === 1 ? 'The price ignores your clause.' : `The price ignores your ${clauses} clauses.`,
  shortened: (from: string): string => `Shortened from ${from.toLowerCase()}, for your form.`,
  sideBets: 'Side bets',
  sideBetsAbout: 'They pay only if you win the job too.',
  ifWon: 'If you win',
  ifLost: 'If you lose',
  withSideBets: (coin: number): string => `${coin} with side bets`,
  purseAfter: (premium: number): string =>
    premium > 0 ? `Your purse, after the premium of ${premium}:` : 'Your purse:',
  formRises: (form: number): string => `If every bet wins, form rises to ${form}: shorter prices.`,
  formStays: (form: number): string => `If every bet wins, form stays at ${form}.`,
  forecloses: 'foreclosed',
  take: 'Take the job',
} as const;

export const TICKET_TEXT = {
  sideBets: 'Bets',
  title: 'Ticket',
  fee: 'Fee',
  toWin: 'Your stake',
  pays: 'If you win, it pays',
  rides: (coin: number): string => `Pays ${coin}`,
  chance: (chance: number, opening: number): string =>
    `The house now gives you ${percent(chance)}. It gave you ${percent(opening)} at the start.`,
  offer: (coin: number): string => (coin > 0 ? `Cash out ${coin}` : 'Walk away'),
  about: (down: readonly string[], isLast: boolean): string =>
    [
      'Its offer moves with that chance once a fight has begun. Leave, and the job is over, with no fee, experience or side bets.',
      down.length > 0 &&
        `${listWords(down)} would be left down, and ${percent(DEATH_CHANCE.abandoned)} of those die.`,
      isLast && 'It is the last job, so the season would end unfinished.',
    ]
      .filter(Boolean)
      .join(' '),
  notNow: 'The house deals only on your turn.',
  playOn: 'Play on',
} as const;
