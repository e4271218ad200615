import { type Signal, signal } from '@preact/signals';
import type * as z from 'zod/mini';

/** A signal whose changes are kept in localStorage. Where that is refused or garbled, it lasts as long as the tab. */
export function storedSignal<T>(key: string, schema: z.ZodMiniType<T>, empty: T): Signal<T> {
  let kept = empty;
  try {
    kept = schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    // Nothing usable is stored.
  }
  const stored = signal(kept);
  stored.subscribe((value) => {
    try {
      if (value !== kept) localStorage.setItem(key, JSON.stringify(value));
      kept = value;
    } catch {
      // Storage is full or refused.
    }
  });
  return stored;
}
