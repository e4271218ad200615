import type { JSX } from 'preact';
import type { SaveMessages } from './messages.ts';
import { SAVE_MESSAGE_TEXT } from '../../text/saves-menu.ts';

/** What saving or loading last said. A `floating` one shows above any window. */
export function SaveMessage({
  messages,
  floating,
}: {
  messages: SaveMessages;
  floating?: boolean;
}): JSX.Element | null {
  const message = messages.latest.value;
  if (!message) return null;
  return (
    <p
      key={message.time}
      ref={floating ? raise : undefined}
      popover={floating ? 'manual' : undefined}
      class={`panel save-message ${message.fault ? 'warning' : 'passing'}`}
      role={message.fault ? 'alert' : 'status'}
    >
      <span>{message.text}</span>
      {message.fault && <button onClick={() => messages.clear()}>{SAVE_MESSAGE_TEXT.dismiss}</button>}
    </p>
  );
}

/** In a browser with no popovers it stays under any window. */
function raise(element: HTMLElement | null): void {
  element?.showPopover?.();
}
