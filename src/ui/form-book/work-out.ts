// Works out a form book between frames, once for each fight and side.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type FormBook, formBookOf } from '../../game/form-book.ts';
import type { PlayedFight } from '../../game/played-fight.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import type { BookSource } from './source.ts';

/** Milliseconds of work at a time. */
const SLICE_MS = 30;

type Progress = ReadonlySignal<FormBook | 'working' | 'refused'>;

const books = new WeakMap<PlayedFight, Partial<Record<PlayingSide, Progress>>>();

function begin({ scenario, fight, side }: BookSource): Progress {
  const [work, progress] = [formBookOf(scenario, fight, side), signal<Progress['value']>('working')];
  const carryOn = (): void => {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = work.next();
      if (step.done) return void (progress.value = step.value ?? 'refused');
    }
    setTimeout(carryOn);
  };
  setTimeout(carryOn);
  return progress;
}

export function bookFor(source: BookSource): Progress['value'] {
  if (!books.has(source.fight)) books.set(source.fight, {});
  return (books.get(source.fight)![source.side] ??= begin(source)).value;
}
