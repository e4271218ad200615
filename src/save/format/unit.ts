// A unit in a save. Its figures are worked out on loading, from the map and the content of that day.
// So are its side, stance, rounds, bag and orders where they are left out, as they are until play changes them.
import * as z from 'zod/mini';
import { amount, natural, trueOrAbsent, items, readonlyList, point, string } from './parts.ts';
import { growth } from './setup.ts';

const weapon = z.object({ item: string, ammo: z.optional(string), loaded: natural });

/** Someone who has been in the party can leave their map, so what that map set on them is saved. */
const character = z.object({
  kind: string,
  figure: z.optional(string),
  skill: amount,
  health: z.optional(natural),
  armour: z.optional(amount),
  ap: z.optional(natural),
  charges: z.optional(natural),
  fearless: z.optional(z.boolean()),
  /** Only in an adventure or a season. */
  growth: z.optional(growth),
  wears: z.optional(string),
});

export const savedUnit = z.object({
  /** Its map and its object in Tiled. Without one, it is known by its post or its name. */
  id: z.optional(string),
  /** What the rest of the save calls it. */
  name: string,
  side: z.optional(z.enum(['party', 'enemy', 'neutral'])),
  character: z.optional(character),
  at: point,
  facing: point,
  stance: z.optional(z.enum(['standing', 'crouched'])),
  tracks: z.optional(readonlyList(point)),
  /** Left out when unhurt. */
  health: z.optional(natural),
  ap: natural,
  /** The part of an AP that the last move left over. */
  change: amount,
  /** Abilities used in this turn. */
  uses: z.optional(natural),
  chargesUsed: natural,
  weapon,
  sidearm: z.optional(weapon),
  /** The party of an adventure has none, as it shares one. */
  bag: z.optional(items),
  statuses: readonlyList(z.object({ name: string, turns: natural })),
  /** Those that held for it, and the one that the story has made it the boss of. */
  clauses: z.optional(readonlyList(string)),
  clause: z.optional(string),
  watching: trueOrAbsent,
  cooldowns: z.optional(items),
  windUp: z.optional(z.object({ ability: string, at: point })),
  stress: z.optional(natural),
  broken: z.optional(z.enum(['ran', 'gave-up', 'knocked-out'])),
  alert: trueOrAbsent,
  wary: trueOrAbsent,
  suspicion: amount,
  holding: trueOrAbsent,
  hunts: z.optional(string),
  follows: z.optional(z.enum(['waiting', 'party', 'nobody'])),
  task: z.optional(
    z.object({
      type: z.enum(['listen', 'tracks', 'look', 'door', 'lamp', 'search', 'body', 'ring', 'shout']),
      about: z.optional(string),
      from: z.optional(point),
    }),
  ),
  dragging: z.optional(string),
  /** Where it was before a leap that nobody could follow on foot. */
  leaptFrom: z.optional(point),
  walk: z.optional(readonlyList(point)),
  duty: z.optional(
    z.object({
      post: point,
      /** The story gave them this post. Otherwise it is where the map placed them. */
      byStory: trueOrAbsent,
      facing: point,
      leg: natural,
      pause: natural,
      lookAt: z.optional(point),
    }),
  ),
});

export type SavedUnit = z.infer<typeof savedUnit>;
