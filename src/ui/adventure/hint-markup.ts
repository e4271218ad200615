// The markup of a hint: `(key:stance)`, and words for one device, as in `(mouse:Click)(touch:Tap)`.

export type Device = 'mouse' | 'touch';

const KEY = /\(key:\s*([\w-]+)\)/;
const FOR_DEVICE = /\((mouse|touch):\s*((?:[^()]|\([^()]*\))*)\)/g;

/** Words and the names of keys by turns, beginning with words. */
export function hintParts(text: string, device: Device): string[] {
  return text
    .replace(FOR_DEVICE, (_, only: Device, words: string) => (only === device ? words : ''))
    .split(KEY);
}

/** The actions that a hint names, for whichever device. */
export function hintActions(text: string): string[] {
  return text.split(KEY).filter((_, n) => n % 2 === 1);
}
