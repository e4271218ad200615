import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../input/keys.ts';
import { settings } from './settings.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** Without it, the window stays until one of its own buttons takes it away. */
  readonly onClose?: () => void;
  /** The action whose key opened it, and closes it again. */
  readonly closedBy?: Action;
  /** Hears the keys 1 to 9. */
  readonly onDigit?: (digit: number) => void;
  readonly children: ComponentChildren;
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

export function Modal({ title, class: look = '', onClose, closedBy, onDigit, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    // The game's keys listen on the window, and must not hear what was typed here.
    event.stopPropagation();
    if (event.defaultPrevented) return;
    // A key that was already held when the window opened must not answer it.
    if (event.key === 'Escape' || (event.repeat && (event.key === 'Enter' || event.key === ' ')))
      event.preventDefault();
    if (event.key === 'Escape' && !event.repeat) onClose?.();
    if (closedBy && event.code === settings.peek().keys[closedBy] && !event.repeat) onClose?.();
    if (/^(Digit|Numpad)[1-9]$/.test(event.code) && !event.repeat) onDigit?.(Number(event.code.slice(-1)));
    stepFocus(event);
  };
  return (
    <dialog
      ref={dialog}
      class={`panel ${look}`}
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={() => (onClose ?? (() => dialog.current?.showModal()))()}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
