// A whole playthrough as one file: its name, its slots and, for a designer's adventure, its maps.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import type { StoredFiles } from './database.ts';
import { seal, unseal } from './envelope.ts';
import { readonlyList, string } from './format/parts.ts';
import { type Playthrough, slotSchema } from './slots.ts';

export const playthroughSchema = z.object({
  name: z.optional(string),
  slots: readonlyList(z.omit(slotSchema, { id: true, playthrough: true, files: true })).check(z.minLength(1)),
  adventure: z.optional(
    z.object({ path: string, files: readonlyList(z.readonly(z.tuple([string, z.base64()]))) }),
  ),
});

export function writePlaythrough({ name, slots }: Playthrough, stored?: StoredFiles): string {
  const files = stored?.files.map(([path, bytes]) => [path, btoa(strFromU8(bytes, true))]);
  return seal(
    'playthrough',
    playthroughSchema.parse({ name, slots, adventure: stored && { ...stored, files } }),
  );
}

/** It takes the new `id`, so it can never replace what is already kept. Throws `Unreadable`. */
export function readPlaythrough(file: string, id: string): Playthrough & { readonly stored?: StoredFiles } {
  const { name, slots, adventure } = unseal('playthrough', playthroughSchema, file).body;
  const stored = adventure && {
    id,
    path: adventure.path,
    files: adventure.files.map(([path, bytes]) => [path, strToU8(atob(bytes), true)] as const),
  };
  const own = slots.map((slot, n) => ({ ...slot, id: `${id}-${n}`, playthrough: id, files: stored?.id }));
  return { id, name, slots: own, stored };
}
