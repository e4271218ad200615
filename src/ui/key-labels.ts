// Keys are bound by their place on the keyboard, and shown by what is printed on them.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { keyName } from '../text/actions.ts';
import { storedSignal } from './stored-signal.ts';

interface WithLayoutMap {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** The character that each key gives, by its code. Only Chromium tells it, and not in a frame. */
const told = signal<ReadonlyMap<string, string> | undefined>(undefined);
/** Elsewhere, each key is learnt when it is first pressed. */
const learnt = storedSignal('long-odds.keyboard', z.record(z.string(), z.string()), {});

export function keyLabel(code: string): string {
  return keyName(code, told.value?.get(code) ?? learnt.value[code]);
}

function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const isPlain = !(shiftKey || altKey || ctrlKey || metaKey) && key?.length === 1;
  if (isPlain && keyName(code, key) !== keyName(code, learnt.peek()[code]))
    learnt.value = { ...learnt.peek(), [code]: key };
}

/** Gives a function that stops listening. */
export function watchKeyboardLayout(): () => void {
  void (navigator as WithLayoutMap).keyboard?.getLayoutMap?.().then(
    (layout) => (told.value = layout),
    () => undefined,
  );
  addEventListener('keydown', learn, true);
  return () => removeEventListener('keydown', learn, true);
}
