// A unit in a save. Its figures are worked out on loading, from the map and the content of that day.
import * as z from 'zod/mini';
import { amount, count, flag, items, list, point, skill, text } from './parts.ts';

const weapon = z.object({ item: text, ammo: z.optional(text), loaded: count });

/** Someone who has been in the party outlives their map, so they keep what it set on them. */
const character = z.object({
  kind: text,
  skill: amount,
  health: z.optional(count),
  armour: z.optional(amount),
  ap: z.optional(count),
  charges: z.optional(count),
  /** Only in an adventure. */
  growth: z.optional(
    z.object({ level: count.check(z.minimum(1)), points: z.partialRecord(skill, count), perks: list(text) }),
  ),
  wears: z.optional(text),
});

export const savedUnit = z.object({
  name: text,
  side: z.enum(['party', 'enemy', 'neutral']),
  character: z.optional(character),
  at: point,
  facing: point,
  crouched: flag,
  /** Left out when unhurt. */
  health: z.optional(count),
  ap: count,
  /** The part of an AP that the last move left over. */
  change: amount,
  chargesUsed: count,
  weapon,
  sidearm: z.optional(weapon),
  /** Left out for the party of an adventure, which shares one bag. */
  bag: z.optional(items),
  statuses: list(z.object({ name: text, turns: count })),
  watching: flag,
  alert: flag,
  wary: flag,
  suspicion: amount,
  holding: flag,
  walk: z.optional(list(point)),
  duty: z.optional(
    z.object({ post: point, facing: point, leg: count, pause: count, lookAt: z.optional(point) }),
  ),
});

export type SavedUnit = z.infer<typeof savedUnit>;
