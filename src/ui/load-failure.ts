import { isAbout } from '../level/design/review.ts';
import { Unreadable } from '../save/envelope.ts';
import type { BrokenPart } from '../text/title.ts';
import { type Problem, reasonOf } from '../tiled/problems.ts';

/** Why a game cannot be opened. */
export interface LoadFailure {
  readonly part: BrokenPart;
  readonly problems: readonly Problem[];
}

/** The part at fault is that of the file which the first error is in. */
export function failureOf(problems: readonly Problem[], files: readonly string[]): LoadFailure {
  const file = files.find((path) => isAbout(problems[0]!, path)) ?? '';
  return { part: /\.ink$/i.test(file) ? 'story' : /\.ya?ml$/i.test(file) ? 'pack' : 'map', problems };
}

export function failureThrown(thrown: unknown): LoadFailure {
  const part = thrown instanceof Unreadable ? 'save' : 'map';
  return { part, problems: [{ severity: 'error', message: reasonOf(thrown) }] };
}
