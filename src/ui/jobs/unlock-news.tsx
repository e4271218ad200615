// Adds to the ledger, and tells of what that has opened.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SeasonRules } from '../../jobs/rules.ts';
import { newUnlocks, unlocksIn } from '../../jobs/unlocks.ts';
import { joinedLedger, type Ledger } from '../../save/ledger.ts';
import { unlockWords } from '../../text/ledger.ts';
import { Icon } from '../icon.tsx';
import type { Saves } from '../saves/saves.ts';

/** The ledger before and after all that the player has yet to be told of. */
const untold = signal<readonly [Ledger, Ledger] | undefined>(undefined);

export function recordInLedger(
  { library, messages }: Pick<Saves, 'library' | 'messages'>,
  entries: Ledger,
): void {
  if (entries.length === 0) return;
  const before = library.ledger.peek();
  untold.value = [untold.peek()?.[0] ?? before, joinedLedger(before, entries)];
  messages.watch(library.record(entries));
}

/** It is told once, on the next page that has this. */
export function UnlockNews({ rules }: { rules: SeasonRules }): JSX.Element | null {
  useEffect(() => () => void (untold.value = undefined), []);
  const [before, after] = untold.value?.map((ledger) => unlocksIn(rules, ledger)) ?? [];
  const lines = before && after ? unlockWords(rules, newUnlocks(before, after)) : [];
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
