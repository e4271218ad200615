import { act, beginAdventure, senderOf } from '../adventure/act.ts';
import type { Adventure } from '../adventure/adventure.ts';
import type { Acted } from '../adventure/chapter.ts';
import type { Deed } from '../adventure/deeds.ts';
import type { Realm } from '../adventure/realm.ts';
import type { Difficulty } from '../content/growth.ts';
import { isRefusal } from '../rules/apply.ts';
import { digestOf } from './digest.ts';
import { seal, unseal } from './envelope.ts';
import { refit } from './refit.ts';
import type { Snapshot } from './snapshot.ts';

/** A new game, or one that was loaded. */
export type Origin =
  | { readonly seed: number; readonly difficulty: Difficulty; readonly pitched?: boolean }
  | Snapshot;

/** A deed, or a number of ticks in a row. */
export type Entry = Deed | number;

/** It holds the enemy's commands too, so it does not depend on how they were thought of. */
export interface Replay {
  /** The first map of the game, as `?map=` names it. */
  readonly map: string;
  readonly origin: Origin;
  readonly entries: readonly Entry[];
  /** The digest of the game after the last entry. */
  readonly end: string;
}

export function beginAt(realm: Realm, origin: Origin): Acted {
  return 'seed' in origin
    ? beginAdventure(realm, origin.seed, origin.difficulty, origin.pitched)
    : { adventure: refit(realm, origin), beats: [], news: [] };
}

export function note(entries: Entry[], deed: Deed): void {
  const last = entries.at(-1);
  if (deed.type === 'tick' && typeof last === 'number') entries[entries.length - 1] = last + 1;
  else entries.push(deed.type === 'tick' ? 1 : deed);
}

export function* deedsOf({ entries }: Pick<Replay, 'entries'>): Generator<Deed> {
  for (const entry of entries) {
    if (typeof entry !== 'number') yield entry;
    else for (let n = 0; n < entry; n++) yield { type: 'tick' };
  }
}

export interface Verdict {
  readonly ok: boolean;
  /** How many were carried out, each tick included. */
  readonly commands: number;
  /** Why not, in the player's words. */
  readonly reason?: string;
  readonly adventure: Adventure;
}

export function verify(realm: Realm, replay: Replay): Verdict {
  let { adventure } = beginAt(realm, replay.origin);
  let commands = 0;
  for (const deed of deedsOf(replay)) {
    const result = act(realm, adventure, deed, senderOf(adventure, deed));
    if (isRefusal(result)) {
      return {
        ok: false,
        commands,
        adventure,
        reason: `command ${commands + 1} (${deed.type}) was refused: ${result.reason}`,
      };
    }
    [adventure, commands] = [result.adventure, commands + 1];
  }
  const ok = digestOf(adventure) === replay.end;
  return {
    ok,
    commands,
    adventure,
    reason: ok ? undefined : 'the game ends in another state than was recorded',
  };
}

export function writeReplay(replay: Replay): string {
  return seal('replay', replay);
}

/** Throws `Unreadable`. */
export function readReplay(text: string): Replay {
  return unseal('replay', text) as Replay;
}
