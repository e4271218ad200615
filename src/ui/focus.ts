// Keeps the keyboard's focus somewhere useful, as windows open and close and their buttons come and go.

function controlsIn(dialog: HTMLElement): HTMLElement[] {
  return [
    ...dialog.querySelectorAll<HTMLElement>(
      'button:enabled, input:enabled:not([hidden]), select:enabled, [tabindex]',
    ),
  ];
}

/** Up and down move between a menu's buttons, as Tab does. */
export function stepFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLButtonElement)) return;
  const buttons = [
    ...(event.currentTarget as HTMLElement).querySelectorAll<HTMLButtonElement>('button:enabled'),
  ];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
  event.preventDefault();
}

/**
 * When the control that has the focus is removed or disabled, the focus goes to the next, or else to the one before.
 * Gives a function for when the window closes, which gives the focus back to whatever had it.
 */
export function holdFocus(dialog: HTMLElement): () => void {
  const opener = document.activeElement;
  let heirs: HTMLElement[] = [];
  const noteHeirs = (): void => {
    const all = controlsIn(dialog);
    const now = all.findIndex((control) => control === document.activeElement);
    if (now >= 0) heirs = [...all.slice(now), ...all.slice(0, now).reverse()];
  };
  const changes = new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled'))
      heirs.find((control) => controlsIn(dialog).includes(control))?.focus();
    noteHeirs();
  });
  dialog.addEventListener('focusin', noteHeirs);
  changes.observe(dialog, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    changes.disconnect();
    // The page is inert until the window has gone.
    queueMicrotask(() => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    });
  };
}
