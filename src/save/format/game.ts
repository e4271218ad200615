// A game at one moment, and the save that holds it. A change here needs a migration: see docs/saves.md.
import * as z from 'zod/mini';
import { savedMap } from './map.ts';
import { amount, count, difficulty, flag, items, list, side, skill, text } from './parts.ts';

const controller = z.enum(['human', 'ai']);
const status = z.enum(['open', 'done', 'failed']);

const saying = z.discriminatedUnion('type', [
  z.object({ type: z.literal('line'), speaker: z.optional(text), text }),
  z.object({ type: z.literal('got'), item: text, count: z.int() }),
  z.object({ type: z.literal('quest'), title: text, step: text, status }),
  z.object({ type: z.literal('xp'), points: count }),
  z.object({ type: z.literal('level'), level: count }),
  z.object({ type: z.literal('joined'), name: text }),
  z.object({ type: z.literal('check'), skill, chance: amount, passed: z.boolean() }),
  z.object({ type: z.literal('story-fault'), message: text }),
  z.object({ type: z.literal('empty') }),
  z.object({ type: z.literal('rested') }),
]);

const choice = z.object({ text, check: z.optional(z.object({ skill, chance: amount, by: text })) });

export const savedGame = z.object({
  difficulty,
  dice: list(z.int32()).check(z.length(4)),
  tick: count,
  leader: text,
  /** The map that the party is on, and those that it has left. */
  here: savedMap,
  left: list(savedMap),
  bag: items,
  xp: count,
  journal: list(z.object({ title: text, steps: list(text), status })),
  dead: list(text),
  /** Ink's own saved state, and the digest of the story that it belongs to. */
  story: z.optional(z.object({ state: text, digest: text })),
  /** Knots that are waiting for the one under way. */
  knots: list(text),
  talk: z.optional(z.object({ knot: text, sayings: list(saying), choices: list(choice) })),
  passed: flag,
  hint: z.optional(text),
  shops: list(z.object({ knot: text, stock: items })),
  shop: z.optional(text),
  ending: z.optional(text),
});

export const save = z.object({
  /** The first map of the game, as `?map=` names it. */
  map: text,
  /** Where the party is, in words. */
  where: text,
  /** Milliseconds: since 1970, and of play. */
  time: count.check(z.maximum(8.64e15)),
  played: count,
  game: savedGame,
  /** The last calm moment before the latest fight. */
  checkpoint: z.optional(savedGame),
  controllers: z.object({ party: controller, enemy: controller }),
  /** `runs` is the map's width in squares, then the lengths of alternate unseen and seen runs of them. */
  explored: list(z.object({ map: text, side, runs: list(count) })),
});

export type SavedGame = z.infer<typeof savedGame>;
export type Save = z.infer<typeof save>;
