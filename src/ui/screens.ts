import { type ReadonlySignal, signal } from '@preact/signals';
import type { Screen } from './screen.ts';

/** Which screen is up. */
export class Screens {
  private readonly shown = signal<Screen>({ name: 'title' });
  readonly current: ReadonlySignal<Screen> = this.shown;
  private readonly onChange: (next: Screen) => void;

  /** `onChange` is called once the last screen is down, before the next is up. */
  constructor(onChange: (next: Screen) => void) {
    this.onChange = onChange;
  }

  show(next: Screen): void {
    const last = this.shown.peek();
    if (last.name === 'battle') last.battle.destroy();
    if (last.name === 'range') last.visit.destroy();
    this.onChange(next);
    this.shown.value = next;
  }

  showProgress(share: number): void {
    if (this.shown.peek().name === 'loading') this.shown.value = { name: 'loading', share };
  }
}
