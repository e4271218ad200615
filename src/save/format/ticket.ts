// The first try at a daily ticket.
import * as z from 'zod/mini';
import { isDay } from '../days.ts';
import { amount, commandEntries, natural, scoredGame, string } from './parts.ts';
import { jobRecord } from './season.ts';

export const ticketDay = string.check(z.refine(isDay));

export const ticketGo = z.extend(scoredGame, {
  day: ticketDay,
  /** When it began, in milliseconds since 1970, and under which version of the ticket. */
  began: natural.check(z.maximum(8.64e15)),
  version: string,
  /** The house's. */
  chance: amount,
  record: jobRecord,
  /** All since the start, from which its link and its form book are made. */
  entries: commandEntries,
});

export type TicketGo = z.infer<typeof ticketGo>;
