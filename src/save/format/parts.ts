// Small pieces of the save format. None is tied to the rules' own types, so a change there cannot alter it.
import * as z from 'zod/mini';

export function readonlyList<Item extends z.ZodMiniType>(
  item: Item,
): z.ZodMiniReadonly<z.ZodMiniArray<Item>> {
  return z.readonly(z.array(item));
}

export const natural = z.int().check(z.minimum(0));
export const amount = z.number().check(z.minimum(0));
/** Left out when false. */
export const trueOrAbsent = z.optional(z.literal(true));
export const string = z.string();

export const point = z.object({ x: z.number(), y: z.number() });
export const point3 = z.extend(point, { z: z.number() });
export const side = z.enum(['party', 'enemy']);
export const difficulty = z.enum(['easy', 'normal', 'hard']);
export const skill = z.enum(['aim', 'talk', 'stealth', 'medicine']);
export const items = readonlyList(z.readonly(z.tuple([string, natural])));

/** Commands, and numbers of ticks in a row. The rules check each command as it is played. */
export const commandEntries = readonlyList(z.union([natural, z.looseObject({ type: string })]));

/** A season or a go at a ticket, in which nothing is taken back. */
export const scoredGame = z.object({
  /** Tells it from other goes at the same one. */
  id: string,
  /** All that it has carried out, in a season's jobs too. A save with fewer than another is an earlier one. */
  commands: natural,
  /** It has gone on from an earlier save, and sets no record. */
  rewound: trueOrAbsent,
});

export type ScoredGame = z.infer<typeof scoredGame>;

export function flagOf(value: unknown): true | undefined {
  return value ? true : undefined;
}
