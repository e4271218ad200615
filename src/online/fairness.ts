// How a player checks, once the seed is out, that the server rolled what it had bound itself to.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { act, senderOf } from '../adventure/act.ts';
import type { AdventureResult } from '../adventure/draft.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { isRefusal } from '../rules/apply.ts';
import { type PlayingSide, isOver } from '../rules/state/state.ts';
import { type Replay, beginAt, commandsOf } from '../save/replay.ts';
import { afterConceding } from './concession.ts';
import { type FightUpdate, SideFeed } from './updates.ts';

/** SHA-256, in hexadecimal. */
export function sha256Of(text: string): string {
  return bytesToHex(sha256(text));
}

export function hashOfEvents({ events }: FightUpdate): string {
  return sha256Of(JSON.stringify(events.map(({ event }) => event)));
}

/** What a player noted during a fight. */
export interface ReceivedHashes {
  readonly side: PlayingSide;
  /** Of the seed, as published at the start. */
  readonly hash: string;
  /** `hashOfEvents` of each update that they were sent, by its step. */
  readonly shown: Record<number, string>;
}

export type DiceVerdict =
  | { readonly fault?: undefined; readonly seed: string; readonly rolls: number }
  | { readonly fault: 'seed' | 'rolls' };

/** Plays the whole fight again from the seed, and compares it with all that the player was shown. */
export function checkDice(
  scenario: Scenario,
  replay: Replay,
  { side, hash, shown }: ReceivedHashes,
  conceded?: PlayingSide,
): DiceVerdict {
  const seed = 'seed' in replay.origin ? replay.origin.seed : undefined;
  if (typeof seed !== 'string' || sha256Of(seed) !== hash) return { fault: 'seed' };
  const start = beginAt(scenario, replay.origin);
  const feed = new SideFeed(side, start);
  const unmatched = new Map(Object.entries(shown));
  let { adventure } = start;
  const follow = (result: AdventureResult): void => {
    ({ adventure } = result);
    const update = feed.next(result);
    if (update && shown[update.step] === hashOfEvents(update)) unmatched.delete(`${update.step}`);
  };
  for (const command of commandsOf(replay)) {
    const result = act(scenario, adventure, command, senderOf(adventure, command));
    if (isRefusal(result)) return { fault: 'rolls' };
    follow(result);
  }
  if (conceded) follow(afterConceding(adventure, conceded));
  const { state } = adventure;
  const isWhole = unmatched.size === 0 && isOver(state);
  return isWhole && 'rolls' in state.dice ? { seed, rolls: state.dice.rolls } : { fault: 'rolls' };
}
