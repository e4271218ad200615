import * as z from 'zod/mini';
import { act, beginAdventure, senderOf } from '../adventure/act.ts';
import type { Adventure } from '../adventure/adventure.ts';
import type { AdventureResult } from '../adventure/draft.ts';
import type { Command } from '../adventure/commands.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { isRefusal } from '../rules/apply.ts';
import { Unreadable, seal, unseal } from './envelope.ts';
import { savedGame } from './format/game.ts';
import { commandEntries, difficulty, string } from './format/parts.ts';
import { gameSetup } from './format/setup.ts';
import { changesSince, madeWith } from './made-with.ts';
import { outcomeDigest } from './outcome.ts';
import { restoreGame } from './restore.ts';

/** Each tick counts as one, so this is more than a day of exploring. */
const MOST_COMMANDS = 2_000_000;

/** A new game, or one that was loaded. */
const origin = z.union([
  z.object({ seed: z.union([z.int(), string]), difficulty, pitched: z.optional(z.boolean()) }),
  savedGame,
]);
export type Origin = z.infer<typeof origin>;

/** A command, or a number of ticks in a row. */
export type Entry = Command | number;

/** It holds the enemy's commands too, so it does not depend on how they were thought of. */
export const replaySchema = z.object({
  /** The first map of the game, as `?map=` names it. */
  map: string,
  setup: z.optional(gameSetup),
  madeWith,
  origin,
  entries: commandEntries,
  /** The digest of the outcome after the last entry. */
  end: string,
});

export type Replay = Omit<z.infer<typeof replaySchema>, 'entries'> & { readonly entries: readonly Entry[] };

/** A stretch of a game, to be watched on the maps that are already open. */
export type Clip = Pick<Replay, 'origin' | 'entries' | 'end'>;

export function beginAt(scenario: Scenario, from: Origin): AdventureResult {
  return 'seed' in from
    ? beginAdventure(scenario, from.seed, from.difficulty, from.pitched)
    : { adventure: restoreGame(scenario, from), events: [], news: [] };
}

export function note(entries: Entry[], command: Command): void {
  const last = entries.at(-1);
  if (command.type === 'tick' && typeof last === 'number') entries[entries.length - 1] = last + 1;
  else entries.push(command.type === 'tick' ? 1 : command);
}

export function* commandsOf({ entries }: Pick<Replay, 'entries'>): Generator<Command> {
  for (const entry of entries) {
    if (typeof entry !== 'number') yield entry;
    else for (let n = 0; n < entry; n++) yield { type: 'tick' };
  }
}

export interface ReplayCheck {
  readonly ok: boolean;
  /** How many were carried out, each tick included. */
  readonly commands: number;
  /** Why not, in the player's words. */
  readonly reason?: string;
  /** What has changed since it was recorded, whether or not that mattered. */
  readonly changes: readonly string[];
  readonly adventure: Adventure;
}

export function verify(scenario: Scenario, replay: Replay): ReplayCheck {
  const changes = changesSince(scenario, replay.madeWith);
  let { adventure } = beginAt(scenario, replay.origin);
  let commands = 0;
  for (const command of commandsOf(replay)) {
    const result = act(scenario, adventure, command, senderOf(adventure, command));
    if (isRefusal(result)) {
      const reason = `command ${commands + 1} (${command.type}) was refused: ${result.reason}`;
      return { ok: false, commands, adventure, changes, reason };
    }
    [adventure, commands] = [result.adventure, commands + 1];
  }
  const ok = outcomeDigest(adventure) === replay.end;
  const reason = ok ? undefined : 'the game ends in another state than was recorded';
  return { ok, commands, adventure, changes, reason };
}

export function writeReplay(replay: Replay): string {
  return seal('replay', replay);
}

/** Throws `Unreadable`. */
export function readReplay(file: string): Replay {
  const { body } = unseal('replay', replaySchema, file);
  const commands = body.entries.reduce<number>(
    (sum, entry) => sum + (typeof entry === 'number' ? entry : 1),
    0,
  );
  if (commands <= MOST_COMMANDS) return body as Replay;
  const [held, limit] = [commands, MOST_COMMANDS].map((number) => number.toLocaleString('en'));
  throw new Unreadable(
    `This replay is too long: it has ${held} commands and ticks, and the limit is ${limit}.`,
  );
}
