// All that a client may send. The server refuses whatever does not fit.
import * as z from 'zod/mini';
import { BASE_CONTENT } from '../content/base.ts';
import { crewClauses } from '../content/content.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import { mapCommandSchema } from '../rules/command-schema.ts';
import { ONLINE_LIMITS } from './limits.ts';
import { HERO_KINDS, SQUAD_SIZE } from './squads.ts';

export const ROOM_NAME = 'fight';
/** The one type of Colyseus message in use. A client's holds a request, as JSON. */
export const CHANNEL = 1;

export const ONLINE_MODES = ['versus', 'co-op'] as const;
export type OnlineMode = (typeof ONLINE_MODES)[number];
export const MOST_PLAYERS: Readonly<Record<OnlineMode, number>> = { versus: 2, 'co-op': 4 };
/** Seconds for a turn. 0 is no clock. */
export const TURN_CLOCKS = [0, 60, 120, 300] as const;
/** Stands for a new map from the generator, in place of a map's name. */
export const GENERATED = 'generated';

const mode = z.enum(ONLINE_MODES);
const map = z.string();
const name = z.string().check(z.maxLength(ONLINE_LIMITS.name));
/** They hold for each side that has players. */
const clauses = z.array(z.enum(crewClauses(BASE_CONTENT))).check(
  z.maxLength(MOST_CLAUSES),
  z.refine((names) => new Set(names).size === names.length),
);
const settings = z.object({ mode, map, clock: z.literal(TURN_CLOCKS), clauses });

/** Given to make a room or to join one. */
export const joinSchema = z.strictObject({
  /** The page's `RULES_VERSION`. */
  rules: z.int(),
  name,
  mode: z.optional(mode),
  map: z.optional(map),
  /** The player's secret, which is the same in all of a browser's tabs. */
  token: z.string().check(z.minLength(1)),
  /** When the tab came to the room, by the browser's clock. The latest tab has the seat. */
  opened: z.number(),
});

export type JoinOptions = z.infer<typeof joinSchema>;

const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('name'), name }),
  z.object({
    type: z.literal('squad'),
    place: z.int().check(z.gte(0), z.lt(SQUAD_SIZE)),
    kind: z.enum(HERO_KINDS),
  }),
  z.object({ type: z.literal('settings'), changes: z.partial(settings) }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  // Gives an absent player's seat to the AI, or frees it between fights.
  z.object({ type: z.literal('dismiss'), seat: z.int() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('concede'), concedes: z.boolean() }),
  z.object({ type: z.literal('ping'), at: z.object({ x: z.number(), y: z.number() }) }),
  // `step` is that of the last update, so that nobody acts on odds that an ally has since changed.
  z.object({ type: z.literal('command'), command: mapCommandSchema, step: z.int() }),
]);

/** The last heartbeat that the page had heard, by which a request that was held up on the way is known. */
const stamp = z.object({ beat: z.optional(z.int()) });

export type RoomRequest = z.infer<typeof requestSchema>;
export type RoomSettings = z.infer<typeof settings>;

/** Undefined for bytes that hold no request. */
export function requestIn(bytes: Uint8Array): (RoomRequest & z.infer<typeof stamp>) | undefined {
  try {
    const sent: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return { ...requestSchema.parse(sent), ...stamp.parse(sent) };
  } catch {
    return undefined;
  }
}
