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
  z.object({ type: z.literal('insure'), member, insured: z.boolean() }),
  // Takes a clause from the picks, or else from the shop.
  z.object({ type: z.literal('sign'), clause: string }),
  z.object({ type: z.literal('sell-clause'), clause: string }),
  z.object({
    type: z.literal('take'),
    offer: natural,
    squad: readonlyList(member),
    stake: natural,
    sideBets: readonlyList(string),
  }),
  z.object({ type: z.literal('rest') }),
  // Ends the job under way, with the win chance as it stood and how each of its squad came out.
  z.object({
    type: z.literal('report'),
    result: z.enum(['won', 'lost', 'abandoned']),
    chance: z.number().check(z.minimum(0), z.maximum(1)),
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
    | 'over-the-limit'
    | 'crew-full'
    | 'hands-full'
    | 'has-one';
}

export const BAD_COMMAND: SeasonRefusal = { reason: 'bad-command' };

export type Stakes = Pick<SeasonCommandOf<'take'>, 'stake' | 'sideBets'>;
