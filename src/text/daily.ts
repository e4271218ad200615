// The daily ticket, and the result that is pasted from it.
import type { FormBook } from '../game/form-book.ts';
import type { GoFault } from '../jobs/daily/go.ts';
import type { DayTicket } from '../jobs/daily/tickets.ts';
import { priceFor } from '../jobs/prices.ts';
import { unitNamed } from '../rules/state/state.ts';
import { SHORT_ODDS } from '../save/job-record.ts';
import { oddsWords } from './bets.ts';
import { BOOK_TEXT, splitOf } from './form-book.ts';
import { percent } from './numbers.ts';
import { TITLE_TEXT } from './title.ts';

export type AttackMark = 'hit' | 'long-shot' | 'miss';

const EMOJI: Readonly<Record<AttackMark, string>> = { hit: '🟩', 'long-shot': '⭐', miss: '⬜' };
/** More would not fit on two lines of a phone's chat. */
const MOST_MARKS = 24;

export const DAILY_TEXT = {
  title: TITLE_TEXT.daily,
  ticket: 'Ticket',
  crew: 'The crew',
  aim: (skill: number): string => `aim ${skill}`,
  price: (chance: number): string =>
    `The house puts your chance at ${percent(chance)}, without your clauses.`,
  stages: {
    open: { button: 'Take the ticket', about: 'The same for everyone. Only your first try counts.' },
    begun: { button: 'Carry on', about: 'Your first try is under way.' },
    gone: { button: 'Practise', about: 'Your first try was not finished, and its save is not here.' },
    over: { button: 'Practise', about: 'A new ticket comes at midnight UTC.' },
  },
  late: 'Only your first try counts. A day that has passed adds nothing to your streak.',
  early: 'This day has not come yet. If you take its ticket now, that is your first try.',
  firstTry: 'First try',
  noRecord: 'Sets no record',
  yourResult: 'Your result',
  attacks: 'Your attacks',
  marks: { hit: 'Hit', 'long-shot': `Hit at under ${percent(SHORT_ODDS)}`, miss: 'Missed' },
  linkAbout: 'Its link lets a friend play this ticket, and then watch your go.',
  formBook: BOOK_TEXT.title,
  friendsGo: "A friend's go",
  checking: 'Checking the orders…',
  checked: 'Checked, by playing it again.',
  watchOwn: 'Watch your go',
  watchTheirs: 'Watch their go',
  watchLater: 'Watch it after your own try',
  notInExport: 'This game has no daily ticket.',
  badDay: (typed: string): string => `A ticket is "today" or a date such as 2027-03-14, not "${typed}".`,
} as const;

export const GO_FAULTS: Readonly<Record<GoFault, string>> = {
  version:
    'It was played on another version of Long Odds, so it cannot be checked or watched here. You can still play the ticket.',
  damaged: 'It does not play out to an end. The link may have been cut short. You can still play the ticket.',
};

export const CALENDAR_TEXT = {
  title: 'Calendar',
  earlier: 'The month before',
  later: 'The month after',
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  statuses: { open: '', begun: ', begun', won: ', won', lost: ', lost' },
} as const;

export const SHARE_TEXT = {
  share: 'Share',
  copy: 'Copy the result',
  copied: 'Copied',
  byHand: 'The result, to copy by hand',
} as const;

export function dayWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function monthWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

interface GoResult {
  readonly won: boolean;
  readonly rounds: number;
}

export function outcomeWords({ chance }: DayTicket, { won, rounds }: GoResult): string {
  const price = oddsWords(priceFor(chance)).toLowerCase();
  return `${won ? 'Won' : 'Lost'} at ${price}, in ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;
}

export function attackMarks({ moments, side }: FormBook): AttackMark[] {
  return moments
    .flatMap(({ events }) => events)
    .flatMap(({ event, state }) => {
      if (event.type !== 'landed' || event.impact.target === undefined) return [];
      const { end, hit } = event.impact;
      if (unitNamed(state, event.unit)?.side !== side) return [];
      return end !== 'target' ? 'miss' : hit < SHORT_ODDS ? 'long-shot' : 'hit';
    });
}

function emojiRow(marks: readonly AttackMark[]): string {
  const shown = marks.slice(0, MOST_MARKS).map((mark) => EMOJI[mark]);
  return shown.join('') + (marks.length > MOST_MARKS ? '…' : '');
}

export function luckWords(book: FormBook): string {
  const [, luck, play] = splitOf(book);
  return `Luck ${luck!.figure}%, play ${play!.figure}%`;
}

/** They name no enemy, place or order. */
export function resultLines(ticket: DayTicket, result: GoResult, book?: FormBook): string[] {
  const lines = [
    `${TITLE_TEXT.name}, ${dayWords(ticket.day)}`,
    outcomeWords(ticket, result),
    book && luckWords(book),
    book && emojiRow(attackMarks(book)),
  ];
  return lines.flatMap((line) => line || []);
}
