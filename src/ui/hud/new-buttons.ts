// Which buttons have come on to the action bar and have yet to draw the eye.
import { useReducer } from 'preact/hooks';

/** Those that have been hidden since they were last seen. It outlasts the HUD, as one may come with the next map. */
const unseen = new Set<string>();

interface NewButtons {
  readonly isNew: (button: string) => boolean;
  readonly noteSeen: (button: string) => void;
}

/** `hidden` is unset in a game that hides none. */
export function useNewButtons(hidden: readonly string[] | undefined): NewButtons {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  if (!hidden) unseen.clear();
  for (const button of hidden ?? []) unseen.add(button);
  return {
    isNew: (button) => unseen.has(button) && !hidden?.includes(button),
    noteSeen: (button) => unseen.delete(button) && redraw(),
  };
}
