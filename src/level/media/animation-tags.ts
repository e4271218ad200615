// Which animation a tag's name means.
import { didYouMean } from '../../content/near-miss.ts';

/** Each with the other words for it. */
const MOTIONS = {
  idle: ['stand'],
  walk: ['run', 'move', 'walking', 'running'],
  attack: ['shoot', 'fire'],
  aim: [],
  hurt: ['hit'],
  fall: ['death', 'die', 'dead'],
  crouch: [],
  sneak: [],
} as const;
const HEADINGS = {
  right: ['east', 'side', 'e'],
  left: ['west', 'w'],
  up: ['north', 'back', 'n'],
  down: ['south', 'front', 's'],
} as const;

export type Motion = keyof typeof MOTIONS;
export type Heading = keyof typeof HEADINGS;
export type AnimationName = `${Motion} ${Heading}`;

export const MOTION_NAMES = Object.keys(MOTIONS) as Motion[];

/** "WalkUp", "walk_up" and "Walk up 2" have the same. */
function wordsOfTag(tag: string): string[] {
  return (tag.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? []).map((word) => word.toLowerCase());
}

/** The first of a table's names that is among `words`, and then the first that one of them stands for. */
function meantBy<Name extends string>(
  table: Record<Name, readonly string[]>,
  words: readonly string[],
): Name | undefined {
  const names = Object.keys(table) as Name[];
  return (
    names.find((name) => words.includes(name)) ??
    names.find((name) => table[name].some((word) => words.includes(word)))
  );
}

/** Of the tags that mean one animation, the one with the lowest `rank` is used: "walk" before "run" or "walk hurt". */
export function animationOfTag(tag: string): { name: AnimationName; rank: number } | undefined {
  const words = wordsOfTag(tag);
  const [motion, heading] = [meantBy(MOTIONS, words), meantBy(HEADINGS, words)];
  if (!motion) return undefined;
  const rank = 2 * (words.length - (heading ? 1 : 0)) + (words.includes(motion) ? 0 : 1);
  return { name: `${motion} ${heading ?? 'right'}`, rank };
}

/** Nothing, or a space and a sentence that offers the missing animation that was meant. */
export function tagSuggestion(tag: string, missing: readonly Motion[]): string {
  return (
    wordsOfTag(tag)
      .map((word) => didYouMean(word, missing))
      .find(Boolean) ?? ''
  );
}
