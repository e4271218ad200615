// Adds to the ledger, and tells of what that has opened.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import type { SeasonRules } from '../../jobs/rules.ts';
import { newUnlocks, unlocksIn } from '../../jobs/unlocks.ts';
import { joinedLedger, type Ledger } from '../../save/ledger.ts';
import { unlockWords } from '../../text/ledger.ts';
import { Icon } from '../icon.tsx';
import type { Saves } from '../saves/saves.ts';
import { storedSignal } from '../stored-signal.ts';

/** The lines that the player has yet to read, kept so that a reload shows them again. */
const untold = storedSignal('long-odds.unlocks', z.array(z.tuple([z.string(), z.string()])), []);

export function recordInLedger(
  { library, messages }: Pick<Saves, 'library' | 'messages'>,
  rules: SeasonRules,
  entries: Ledger,
): void {
  if (entries.length === 0) return;
  const kept = library.ledger.peek();
  const opened = newUnlocks(unlocksIn(rules, kept), unlocksIn(rules, joinedLedger(kept, entries)));
  untold.value = [...untold.peek(), ...unlockWords(rules, opened)];
  messages.watch(library.record(entries));
}

/** It is told once, on the next page that has this. */
export function UnlockNews(): JSX.Element | null {
  useEffect(() => () => void (untold.value = []), []);
  const lines = untold.value;
  if (lines.length === 0) return null;
  return (
    <div class="card-list unlock-news" role="status">
      {lines.map(([name, about]) => (
        <p key={name} class="card">
          <Icon name="key" />
          <span>
            <b class="good">{name}</b> <small>{about}</small>
          </span>
        </p>
      ))}
    </div>
  );
}
