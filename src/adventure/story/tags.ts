// The tags that mean something to the game.
import { SKILL_NAMES, type SkillName } from '../../content/growth.ts';

/** In a hint: `(key:stance)`. */
export const HINT_KEY = /\(key:\s*([\w-]+)\)/;

/** The actions that a hint names, for whichever device. */
export function hintActions(text: string): string[] {
  return text.split(HINT_KEY).filter((_, n) => n % 2 === 1);
}

export function tagWords(tag: string): string[] {
  return tag
    .trim()
    .toLowerCase()
    .split(/[\s:]+/);
}

/** The skill and difficulty of a `check` tag. Throws on one that is misspelt. */
export function readCheck(tag: string): { skill: SkillName; difficulty: number } | undefined {
  const [word, name, number] = tagWords(tag);
  if (word !== 'check') return undefined;
  const skill = SKILL_NAMES.find((known) => known === name);
  if (!skill || !/^\d+%?$/.test(number ?? ''))
    throw new Error(
      `"# ${tag.trim()}" must be "# check SKILL DIFFICULTY", with one of ${SKILL_NAMES.join(', ')}`,
    );
  return { skill, difficulty: parseInt(number!, 10) };
}
