// A whole playthrough as one file: its name, its slots and, for a designer's adventure, its maps.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { seal, unseal } from './envelope.ts';
import { readonlyList, string } from './format/parts.ts';
import { type Slot, slotSchema } from './slots.ts';
import type { StoredFiles } from './stores.ts';

const exportedSlot = z.extend(z.omit(slotSchema, { playthrough: true, files: true }), {
  id: z.optional(string),
});

/** By its ids, a browser knows the playthrough and the slots that it has already. Format 2 wrote none. */
export const playthroughSchema = z.object({
  id: z.optional(string),
  name: z.optional(string),
  slots: readonlyList(exportedSlot).check(z.minLength(1)),
  adventure: z.optional(
    z.object({ path: string, files: readonlyList(z.readonly(z.tuple([string, z.base64()]))) }),
  ),
});

export interface WholePlaythrough {
  readonly id: string;
  readonly name?: string;
  readonly slots: readonly Slot[];
  readonly stored?: StoredFiles;
}

export function writePlaythrough({ id, name, slots, stored }: WholePlaythrough): string {
  const files = stored?.files.map(([path, bytes]) => [path, btoa(strFromU8(bytes, true))]);
  return seal(
    'playthrough',
    playthroughSchema.parse({ id, name, slots, adventure: stored && { ...stored, files } }),
  );
}

/** Its files take `newId`, so that they replace none, as does whatever has no id. Throws `Unreadable`. */
export function readPlaythrough(file: string, newId: string): WholePlaythrough {
  const { id = newId, name, slots, adventure } = unseal('playthrough', playthroughSchema, file).body;
  const stored = adventure && {
    id: newId,
    path: adventure.path,
    files: adventure.files.map(([path, bytes]) => [path, strToU8(atob(bytes), true)] as const),
  };
  const own = slots.map((slot, n) => ({
    ...slot,
    id: slot.id ?? `${id}-${n}`,
    playthrough: id,
    files: stored?.id,
  }));
  return { id, name, slots: own, stored };
}
