import { signal } from '@preact/signals';
import { SAVE_MESSAGE_TEXT } from '../../text/saves-menu.ts';
import { faultWords, isOutdated } from '../../text/saves.ts';
import { DatabaseBusy } from './connection.ts';

/** What saving and loading tell the player. */
export class SaveMessages {
  /** A fault stays until it is dismissed. */
  readonly latest = signal<
    { readonly text: string; readonly fault: boolean; readonly time: number } | undefined
  >(undefined);
  /** Whether a failed autosave has been reported. */
  warned = false;

  say(text: string, fault = false): void {
    this.latest.value = { text, fault, time: performance.now() };
  }

  report(thrown: unknown): void {
    this.say(thrown instanceof DatabaseBusy ? SAVE_MESSAGE_TEXT.busy : faultWords(thrown), true);
  }

  /** A list that is empty only because another tab has the saves must say so. */
  reportListing(fault: unknown): void {
    if (fault instanceof DatabaseBusy || isOutdated(fault)) this.report(fault);
    else if (this.latest.peek()?.text === SAVE_MESSAGE_TEXT.busy) this.clear();
  }

  /** Reports a failed autosave once, and again only after one has succeeded. */
  watch(writing: Promise<void> | undefined): void {
    writing?.then(
      () => (this.warned = false),
      (thrown: unknown) => {
        if (!this.warned) this.report(thrown);
        this.warned = true;
      },
    );
  }

  clear(): void {
    this.latest.value = undefined;
  }

  dropPassing(): void {
    if (!this.latest.peek()?.fault) this.clear();
  }
}
