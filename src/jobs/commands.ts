import * as z from 'zod/mini';
import { items, natural, readonlyList, string } from '../save/format/parts.ts';

const member = string;
const item = string;

/** Every command that a season takes. Members are given by name. */
export const seasonCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hire'), recruit: natural }),
  z.object({ type: z.literal('dismiss'), member }),
  z.object({ type: z.literal('heal'), member }),
  z.object({ type: z.literal('cure'), member, injury: string }),
  z.object({ type: z.literal('level'), member, perk: string }),
  // Gives a member something from the stash, or else from the shop.
  z.object({ type: z.literal('outfit'), member, item }),
  z.object({ type: z.literal('sell'), item }),
  z.object({
    type: z.literal('take'),
    offer: natural,
    squad: readonlyList(member),
    handicaps: readonlyList(string),
  }),
  z.object({ type: z.literal('rest') }),
  // Ends the job under way, with how each of its squad came out.
  z.object({
    type: z.literal('report'),
    result: z.enum(['won', 'lost', 'abandoned']),
    squad: readonlyList(z.object({ name: member, health: natural, supplies: items })),
  }),
]);

export type SeasonCommand = Readonly<z.infer<typeof seasonCommandSchema>>;
export type SeasonCommandOf<Type extends SeasonCommand['type']> = Extract<SeasonCommand, { type: Type }>;

export interface SeasonRefusal {
  readonly reason:
    | 'malformed'
    | 'bad-command'
    | 'season-over'
    | 'job-under-way'
    | 'not-enough-coin'
    | 'crew-full'
    | 'hands-full'
    | 'has-one';
}
