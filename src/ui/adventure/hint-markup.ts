// The markup of a hint: `(key:stance)`, and words for one device, as in `(mouse:Click)(touch:Tap)`.
import { HINT_KEY } from '../../adventure/story/tags.ts';

export type Device = 'mouse' | 'touch';

const FOR_DEVICE = /\((mouse|touch):\s*((?:[^()]|\([^()]*\))*)\)/g;

/** Words and the names of keys by turns, beginning with words. */
export function hintParts(text: string, device: Device): string[] {
  return text
    .replace(FOR_DEVICE, (_, only: Device, words: string) => (only === device ? words : ''))
    .split(HINT_KEY);
}
