// What a player has done, which outlasts any one game. Unlocks, streaks and best scores are worked out from it.
import * as z from 'zod/mini';
import { natural, string } from './parts.ts';
import { seasonChoice } from './season.ts';
import { ticketDay, ticketGo } from './ticket.ts';

const seasonEntry = z.extend(seasonChoice, {
  type: z.literal('season'),
  id: string,
  score: z.int(),
  finished: z.boolean(),
});

/** The first try, which has no result until it is over. `go` is as its link has it. */
const ticketEntry = z.object({
  type: z.literal('ticket'),
  day: ticketDay,
  id: string,
  began: ticketGo.shape.began,
  result: z.optional(z.object({ won: z.boolean(), rounds: natural, go: z.optional(string) })),
});

/** A deed that has been done, a clause that has been held in a win, or a boss who has been beaten. */
const namedEntry = z.object({ type: z.enum(['deed', 'clause', 'boss']), name: string });

export const ledgerEntry = z.union([seasonEntry, ticketEntry, namedEntry]);

export type LedgerEntry = z.infer<typeof ledgerEntry>;
export type SeasonEntry = z.infer<typeof seasonEntry>;
export type TicketEntry = z.infer<typeof ticketEntry>;
export type NamedEntry = z.infer<typeof namedEntry>;
