// What a game adds to the files of its map: the map's own text when it was generated, and who fights on it.
import * as z from 'zod/mini';
import { amount, items, natural, readonlyList, side, skill, string } from './parts.ts';

/** Each is a place in a list of `assets/jobs/colours.json`, and `face` one in the sheet of faces. */
export const colours = z.object({ skin: natural, hair: natural, coat: natural, face: z.optional(natural) });

export const growth = z.object({
  level: natural.check(z.minimum(1)),
  points: z.partialRecord(skill, natural),
  perks: readonlyList(string),
});

/** What is left out comes from the kind. */
const squadMember = z.object({
  name: string,
  kind: string,
  skill: amount,
  ai: z.optional(z.enum(['rookie', 'veteran', 'elite'])),
  health: z.optional(natural),
  ap: z.optional(natural),
  weapon: z.optional(string),
  wears: z.optional(string),
  growth: z.optional(growth),
  supplies: z.optional(items),
  wounds: z.optional(natural),
  colours: z.optional(colours),
});

const squad = z.optional(readonlyList(squadMember).check(z.minLength(1), z.maxLength(50)));

export const gameSetup = z.object({
  /** A generated map, kept whole because the pieces may have changed by the time it is opened again. */
  mapText: z.optional(string),
  /** These take the place of the map's own. */
  party: squad,
  enemy: squad,
  clauses: z.optional(z.partialRecord(side, readonlyList(string))),
});

/** What saves call a map whose text they hold. */
export const GENERATED_MAP = 'generated';

export type SquadMember = z.infer<typeof squadMember>;
export type GameSetup = z.infer<typeof gameSetup>;
