// A game at one moment, and the save that holds it. A change here needs a migration: see docs/saves.md.
import * as z from 'zod/mini';
import { FADES } from '../../adventure/story/steps.ts';
import { SIDES } from '../../rules/state/names.ts';
import { savedMap } from './map.ts';
import {
  amount,
  natural,
  difficulty,
  trueOrAbsent,
  items,
  point,
  readonlyList,
  side,
  skill,
  string,
} from './parts.ts';
import { savedSeason } from './season.ts';
import { gameSetup } from './setup.ts';
import { ticketGo } from './ticket.ts';

const controller = z.enum(['human', 'ai']);
const status = z.enum(['open', 'done', 'failed']);

const spoken = z.discriminatedUnion('type', [
  z.object({ type: z.literal('line'), speaker: z.optional(string), text: string }),
  z.object({ type: z.literal('got'), item: string, count: z.int() }),
  z.object({ type: z.literal('quest'), title: string, step: string, status }),
  z.object({ type: z.literal('xp'), points: natural }),
  z.object({ type: z.literal('level'), level: natural }),
  z.object({ type: z.literal('joined'), name: string }),
  z.object({ type: z.literal('check'), skill, chance: amount, passed: z.boolean() }),
  z.object({ type: z.literal('story-fault'), message: string }),
  z.object({ type: z.literal('clause'), name: string }),
  z.object({ type: z.literal('empty') }),
  z.object({ type: z.literal('rested') }),
]);

const saying = z.discriminatedUnion('type', [
  spoken,
  z.object({ type: z.literal('camera'), at: point, unit: z.optional(string) }),
  z.object({
    type: z.literal('walk'),
    unit: string,
    from: point,
    route: readonlyList(point).check(z.minLength(2)),
  }),
  z.object({ type: z.literal('face'), unit: string, from: point, facing: point }),
  z.object({ type: z.literal('wait'), seconds: amount }),
  z.object({ type: z.literal('fade'), to: z.enum(FADES) }),
  z.object({ type: z.literal('fire'), at: point }),
  z.object({ type: z.literal('sound'), name: string }),
  z.object({ type: z.literal('music'), name: string }),
]);

const choice = z.object({ text: string, check: z.optional(z.object({ skill, chance: amount, by: string })) });

/** What a conversation changed on the map before the saying at index `at`. `turned` has the sides that people were on. */
const sceneChange = z.object({
  at: natural,
  opened: readonlyList(natural),
  appeared: readonlyList(string),
  vanished: readonlyList(string),
  turned: readonlyList(z.object({ name: string, side: z.enum(SIDES), alert: z.boolean() })),
});

/** What was at one of ink's paths, by which its count of visits follows it when the story is edited. */
const landmark = z.object({
  path: string,
  kind: z.enum(['choice', 'gather', 'sequence']),
  label: z.optional(string),
  text: string,
  result: z.optional(string),
  under: string,
});

const moment = z.object({
  difficulty,
  dice: z.union([readonlyList(z.int32()).check(z.length(4)), z.object({ secret: string, rolls: natural })]),
  tick: natural,
  leader: string,
  /** The map that the party is on, and those that it has left, whether or not they can still be found. */
  here: savedMap,
  left: readonlyList(savedMap),
  bag: items,
  /** What each fighter has done in the fight under way. */
  tallies: z.optional(
    readonlyList(z.object({ unit: string, damage: amount, downed: natural, longShot: amount })),
  ),
  xp: natural,
  journal: readonlyList(
    z.object({ title: string, steps: readonlyList(string), status, place: z.optional(string) }),
  ),
  dead: readonlyList(string),
  /** Ink's own saved state, the digest of its story, and that story's landmarks in the knots that were visited. */
  story: z.optional(
    z.object({
      state: string,
      digest: string,
      landmarks: z.optional(readonlyList(landmark)),
      /** Landmarks that had been visited, and variables as ink saves them, that edits have since taken out. */
      removed: z.optional(
        z.object({ landmarks: readonlyList(z.extend(landmark, { visits: natural })), variables: string }),
      ),
    }),
  ),
  /** Knots that are waiting for the one under way. */
  knots: readonlyList(string),
  talk: z.optional(
    z.object({
      knot: string,
      sayings: readonlyList(saying),
      choices: readonlyList(choice),
      changes: z.optional(readonlyList(sceneChange)),
      earlier: z.optional(natural),
      /** Tells whether the knots that it is in have been edited since. */
      digest: z.optional(string),
    }),
  ),
  passed: trueOrAbsent,
  hint: z.optional(string),
  /** Those that the story has taken off the action bar, and that have not come back. */
  hiddenButtons: z.optional(readonlyList(string)),
  shops: readonlyList(z.object({ knot: string, stock: items })),
  shop: z.optional(string),
  /** What shops ask, in percent of the usual. */
  prices: z.optional(natural),
  /** How many of each side the party has killed. */
  killed: z.optional(z.partialRecord(z.enum(SIDES), natural)),
  /** Where the party goes when the conversation is over. */
  destination: z.optional(z.object({ map: string, start: string })),
  ending: z.optional(string),
  picture: z.optional(string),
  epilogue: z.optional(readonlyList(z.object({ heading: string, text: string }))),
});

export const savedGame = z.extend(moment, {
  /** The game as an unfinished conversation found it. */
  beforeTalk: z.optional(moment),
});

export const save = z.object({
  /** The first map of the game, as `?map=` names it. */
  map: string,
  /** Where the party is, in words. */
  where: string,
  /** Milliseconds: since 1970, and of play. */
  time: natural.check(z.maximum(8.64e15)),
  played: natural,
  setup: z.optional(gameSetup),
  /** When the game is one of its jobs. */
  season: z.optional(savedSeason),
  /** When the game is the first try at a daily ticket. */
  ticket: z.optional(ticketGo),
  game: savedGame,
  /** The last calm moment before the latest fight. */
  checkpoint: z.optional(savedGame),
  /** What has been said in conversations, up to the last answer. `unit` is how the speaker looked. */
  history: z.optional(
    readonlyList(
      z.object({
        saying: z.discriminatedUnion('type', [spoken, z.object({ type: z.literal('answer'), text: string })]),
        unit: z.optional(z.object({ side: z.enum(SIDES), kind: string, figure: z.optional(string) })),
      }),
    ),
  ),
  /** What the AI means to do with the rest of its turn, so that it goes on the same. Each command is as in a replay. */
  plan: z.optional(
    z.object({
      expects: z.int32(),
      opponents: natural,
      steps: readonlyList(
        z.object({ command: z.record(string, z.unknown()), leaves: z.optional(z.int32()) }),
      ),
      searched: readonlyList(string),
      idle: readonlyList(string),
      done: readonlyList(string),
    }),
  ),
  controllers: z.object({ party: controller, enemy: controller }),
  /** `runs` is the map's width in squares, then the lengths of alternate unseen and seen runs of them. */
  explored: readonlyList(z.object({ map: string, side, runs: readonlyList(natural) })),
});

export type SavedGame = z.infer<typeof savedGame>;
export type Save = z.infer<typeof save>;
