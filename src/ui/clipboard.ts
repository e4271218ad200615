import { useState } from 'preact/hooks';

export type CopyState = 'done' | 'refused' | undefined;

/** How copying `text` went, and what copies it. A page that is not secure has no clipboard, and a browser may refuse it. */
export function useClipboard(text: string): [CopyState, () => void] {
  const [state, setState] = useState<CopyState>();
  const copy = (): void =>
    void (navigator.clipboard?.writeText(text) ?? Promise.reject(new Error())).then(
      () => setState('done'),
      () => setState('refused'),
    );
  return [state, copy];
}
