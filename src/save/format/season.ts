// A season of jobs. Its boards, recruits and stock follow from the seed, so only what has happened is here.
import * as z from 'zod/mini';
import { amount, difficulty, items, natural, readonlyList, string, trueOrAbsent } from './parts.ts';
import { colours } from './setup.ts';

const member = z.object({
  /** Counts the season's recruits from 0. */
  id: natural,
  name: string,
  surname: string,
  kind: string,
  colours,
  /** Before levels and injuries. */
  skill: natural,
  health: natural,
  weapon: string,
  wears: z.optional(string),
  supplies: items,
  xp: natural,
  /** One for each level after the first. */
  perks: readonlyList(string),
  wounds: natural,
  injuries: readonlyList(string),
});

/** A job as it was taken. `offer` is its place on the board. */
const contract = z.object({
  offer: natural,
  title: string,
  squad: readonlyList(string),
  handicaps: readonlyList(string),
  chance: amount,
  pay: natural,
  spoils: z.optional(string),
});

const week = z.object({
  /** Left out when the crew stayed at home. */
  job: z.optional(z.extend(contract, { result: z.enum(['won', 'lost', 'abandoned']) })),
  died: readonlyList(member),
  injured: readonlyList(z.object({ name: string, injury: string })),
  wages: natural,
  /** It ended with less than no coin. */
  inDebt: trueOrAbsent,
});

export const savedSeason = z.object({
  seed: z.int32(),
  difficulty,
  coin: z.int(),
  crew: readonlyList(member),
  /** What nobody is carrying. */
  stash: items,
  /** Those that are over. */
  weeks: readonlyList(week),
  /** This week: the ids of the recruits who were hired, and the gear that was bought. */
  hired: readonlyList(natural),
  bought: readonlyList(string),
  /** The one under way. */
  job: z.optional(contract),
  ending: z.optional(z.enum(['finished', 'beaten', 'foreclosed', 'disbanded'])),
});

/** Between jobs. During one, the season is part of that game's save. */
export const seasonSave = z.object({
  where: string,
  time: natural.check(z.maximum(8.64e15)),
  played: natural,
  season: savedSeason,
});

export type CrewMember = z.infer<typeof member>;
export type Contract = z.infer<typeof contract>;
export type SeasonWeek = z.infer<typeof week>;
export type Season = z.infer<typeof savedSeason>;
export type SeasonSave = z.infer<typeof seasonSave>;
