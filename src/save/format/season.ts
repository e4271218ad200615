// A season of jobs: what has happened, and the week's board.
import * as z from 'zod/mini';
import {
  amount,
  difficulty,
  items,
  natural,
  readonlyList,
  scoredGame,
  string,
  trueOrAbsent,
} from './parts.ts';
import { colours } from './setup.ts';

const member = z.object({
  /** Counts the season's recruits from 0. */
  id: natural,
  name: string,
  surname: string,
  kind: string,
  colours,
  trait: z.optional(string),
  insured: trueOrAbsent,
  /** Before levels, trait and injuries. */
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

export const SIDE_BET_NAMES = [
  'nobody-falls',
  'by-round',
  'body-count',
  'big-turn',
  'long-shot',
  'unseen',
] as const;

/** `count` is its rounds, its enemies or its chance in percent. */
const sideBet = z.object({ name: z.enum(SIDE_BET_NAMES), count: natural });

const positive = natural.check(z.minimum(1));

/** On the win, or on a side bet as well as the win. `price` is so much won for so much staked. */
const bet = z.object({
  side: z.optional(sideBet),
  stake: natural,
  price: z.readonly(z.tuple([positive, positive])),
});

/** What the generator makes a map from. */
const job = z.object({
  seed: z.int32(),
  title: string,
  setting: string,
  night: z.boolean(),
  goal: z.enum(['reach', 'hold', 'survive', 'protect', 'defeat', 'fetch']),
  unseen: z.boolean(),
  strength: amount,
  rounds: z.optional(natural),
  unit: z.optional(z.object({ name: string, kind: string, health: z.optional(natural) })),
  squads: readonlyList(z.object({ name: string, kinds: readonlyList(string), arrives: z.optional(natural) })),
  skill: natural,
  ai: z.enum(['rookie', 'veteran', 'elite']),
});

const offer = z.object({
  job,
  fee: natural,
  /** The most that the house takes on the win. */
  limit: natural,
  spoils: z.optional(string),
  sideBets: readonlyList(sideBet),
});

/** What is hired, bought or picked is taken off it. */
const board = z.object({
  offers: readonlyList(offer).check(z.minLength(1)),
  /** Left out in its own week, when it is the only offer. */
  lastJob: z.optional(offer),
  premium: natural,
  recruits: readonlyList(z.object({ member, fee: natural })),
  gear: readonlyList(string),
  /** Clauses: for sale, and of which one may be had for nothing. */
  clauses: readonlyList(string),
  picks: readonlyList(string),
});

/** `run` is of the crew's hits since its last miss. */
const eventCount = z.enum([
  'attack',
  'short-odds',
  'run',
  'best-run',
  'close-kill',
  'far-kill',
  'overwatch-kill',
  'double-kill',
  'slow-kill',
  'surrender',
]);

/** What side bets, policies and deeds are settled by, as far as the crew saw it. */
export const jobRecord = z.object({
  /** The crew's turns, in all its fights. */
  turns: natural,
  falls: natural,
  /** Enemies felled: in all, since the crew's turn last began, and at most in one such stretch. */
  felled: natural,
  thisTurn: natural,
  bestTurn: natural,
  /** The least chance at which an attack has felled its target. */
  longestKill: amount,
  /** Those of the crew who last fell by its own hand. */
  byOwnSide: readonlyList(string),
  counts: z.optional(z.partialRecord(eventCount, natural)),
});

/** A job as it was taken. `offer` is its place on the board. */
const contract = z.object({
  offer: natural,
  title: string,
  squad: readonlyList(string),
  /** The win chance at the start: as the house saw it, and with the crew's clauses in force. */
  chance: amount,
  opening: amount,
  fee: natural,
  spoils: z.optional(string),
  bets: readonlyList(bet),
  record: jobRecord,
});

const endedJob = z.extend(contract, {
  result: z.enum(['won', 'lost', 'abandoned']),
  /** What the house gave for a job that was abandoned. */
  cashedOut: z.optional(natural),
});

const week = z.object({
  /** Left out when the crew stayed at home. */
  job: z.optional(endedJob),
  died: readonlyList(member),
  /** Those who came back, with the experience that they gained, the wounds that they have and any new injury. */
  returned: readonlyList(
    z.object({
      name: string,
      xp: z.optional(natural),
      wounds: z.optional(natural),
      injury: z.optional(string),
    }),
  ),
  /** On the policies of the dead. One that is refused pays 0. */
  claims: readonlyList(z.object({ name: string, paid: natural })),
  premium: natural,
  /** It ended with less than no coin. */
  inDebt: trueOrAbsent,
});

/** All that decides a season before it is played, as its link gives it. */
export const seasonChoice = z.object({
  seed: z.int32(),
  difficulty,
  /** Left out for the first. */
  tier: z.optional(positive),
  startingCrew: z.optional(string),
  /** The clauses that deeds had opened when it began. */
  unlocked: z.optional(readonlyList(string)),
});

export const savedSeason = z.extend(seasonChoice, {
  ...scoredGame.shape,
  coin: z.int(),
  crew: readonlyList(member),
  clauses: readonlyList(string),
  /** What nobody is carrying. */
  stash: items,
  /** Those that are over. */
  weeks: readonlyList(week),
  /** Without one, it is drawn as the season opens. */
  board: z.optional(board),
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
export type SideBet = z.infer<typeof sideBet>;
export type Bet = z.infer<typeof bet>;
export type JobOffer = z.infer<typeof offer>;
export type WeekBoard = z.infer<typeof board>;
export type JobRecord = z.infer<typeof jobRecord>;
export type Contract = z.infer<typeof contract>;
export type EndedJob = z.infer<typeof endedJob>;
export type SeasonWeek = z.infer<typeof week>;
export type EventCount = z.infer<typeof eventCount>;
export type SeasonChoice = z.infer<typeof seasonChoice>;
export type SavedSeason = z.infer<typeof savedSeason>;
export type Season = SavedSeason & { board: WeekBoard };
export type SeasonSave = z.infer<typeof seasonSave>;
