// Passing a result on: by the browser's share sheet where it has one, and by the clipboard.
import type { JSX } from 'preact';
import { SHARE_TEXT as TEXT } from '../text/daily.ts';
import { useClipboard } from './clipboard.ts';

/** Where the clipboard is refused, the text is shown to be copied by hand. */
export function ShareText({ text }: { text: string }): JSX.Element {
  const [copy, toClipboard] = useClipboard(text);
  const hasSheet = navigator.canShare?.({ text }) ?? false;
  return (
    <>
      <div class="row">
        {hasSheet && (
          <button class="primary" onClick={() => void navigator.share?.({ text }).catch(() => undefined)}>
            {TEXT.share}
          </button>
        )}
        <button class={hasSheet ? '' : 'primary'} onClick={toClipboard}>
          {copy === 'done' ? TEXT.copied : TEXT.copy}
        </button>
      </div>
      {copy === 'refused' && (
        <textarea
          readOnly
          rows={5}
          aria-label={TEXT.byHand}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
