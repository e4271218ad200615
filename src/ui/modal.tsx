import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../input/keys.ts';
import { MENU_TEXT } from '../text/menus.ts';
import { holdFocus, stepFocus } from './focus.ts';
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
  /** Shown beside the title. */
  readonly corner?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A window that is as large as what it holds. */
export function Modal(props: Props): JSX.Element {
  const { title, class: look = '', onClose, closedBy, onDigit, corner, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const release = holdFocus(dialog.current!);
    dialog.current!.showModal();
    return release;
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    // The game's keys listen on the window, and must not hear what was typed here.
    event.stopPropagation();
    if (event.defaultPrevented) return;
    const closes = event.key === 'Escape' || (closedBy && event.code === settings.peek().keys[closedBy]);
    // A key that was already held when the window opened must not answer it.
    if (closes || (event.repeat && (event.key === 'Enter' || event.key === ' '))) event.preventDefault();
    if (closes && !event.repeat) onClose?.();
    if (/^(Digit|Numpad)[1-9]$/.test(event.code) && !event.repeat) onDigit?.(Number(event.code.slice(-1)));
    stepFocus(event);
  };
  return (
    <dialog
      ref={dialog}
      class={`panel window ${look}`}
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={() => (onClose ?? (() => dialog.current?.showModal()))()}
    >
      <header>
        <h2>{title}</h2>
        {corner}
      </header>
      {children}
    </dialog>
  );
}

interface MenuPageProps extends Omit<Props, 'corner'> {
  readonly onClose: () => void;
  readonly closeLabel?: string;
}

/** A large window, which fills a small screen. Its way out is always beside the title. */
export function MenuPage({
  closeLabel = MENU_TEXT.close,
  class: look = '',
  ...rest
}: MenuPageProps): JSX.Element {
  const close = (
    <button class="primary" onClick={rest.onClose}>
      {closeLabel}
    </button>
  );
  return <Modal {...rest} class={`page ${look}`} corner={close} />;
}
