// The values that ink passes to the game. Each reader throws its reason, in play and for `check` alike.
import { nameIn, type Content } from '../../content/content.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { musicNames, STORY_SOUNDS } from '../../content/sounds.ts';
import { SIDES } from '../../rules/state/names.ts';
import type { Bag } from '../../rules/state/unit.ts';
import { isSameName } from '../adventure.ts';
import { HIDEABLE_ACTIONS } from '../hidden-buttons.ts';
import { readItems } from '../party/item-names.ts';
import { FADES } from './steps.ts';

const LONGEST_WAIT = 60;

function wordReader<Word extends string>(what: string, words: readonly Word[]): (written: unknown) => Word {
  return (written) => {
    const word = words.find((known) => isSameName(known, String(written)));
    if (!word) throw new Error(`"${String(written)}" is not ${what}: use ${words.join(', ')}`);
    return word;
  };
}

export const readSide = wordReader('a side', SIDES);
export const readFade = wordReader('a way to fade', FADES);

export function readSound({ sounds }: Content, written: unknown): string {
  return wordReader('a sound', [...new Set([...Object.keys(sounds), ...STORY_SOUNDS])])(written);
}

export function readMusic({ music }: Content, written: unknown): string {
  return wordReader('a piece of music', musicNames(music))(written);
}

export function readCount(value: unknown): number {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1e6))
    throw new Error(`${JSON.stringify(value)} is not a count`);
  return Math.round(value);
}

export function readSeconds(value: unknown): number {
  if (typeof value !== 'number' || !(value >= 0 && value <= LONGEST_WAIT))
    throw new Error(`${JSON.stringify(value)} is not a time from 0 to ${LONGEST_WAIT} seconds`);
  return value;
}

export function readClause({ clauses }: Content, written: unknown): string {
  const name = nameIn(clauses, String(written));
  if (name === undefined)
    throw new Error(
      `there is no clause "${String(written)}".${didYouMean(String(written), Object.keys(clauses))}`,
    );
  return name;
}

/** A list such as "reload, medkit", of keys' and abilities' names. */
export function readButtons({ abilities }: Content, written: unknown): string[] {
  const buttons = [...HIDEABLE_ACTIONS, ...Object.keys(abilities).filter((name) => !abilities[name]!.on)];
  return String(written)
    .split(',')
    .map((word) => {
      const button = buttons.find((known) => isSameName(known, word));
      if (button) return button;
      throw new Error(`there is no button "${word.trim()}".${didYouMean(word.trim(), buttons)}`);
    });
}

export function readStock(content: Content, written: unknown): Bag {
  const stock = readItems(content, String(written));
  if (!stock) throw new Error(`"${String(written)}" is not a list of items`);
  return stock;
}

/** Which of a scenario's maps a path from the first one's folder means. The extension may be left out. */
export function readMapName(places: Iterable<string>, written: unknown): string {
  const path = String(written)
    .replaceAll('\\', '/')
    .replace(/^\s*\.\//, '');
  const names = [path, path.replace(/\.[^./]*$/, '')];
  const place = [...places].find((known) => names.some((name) => isSameName(known, name)));
  if (place === undefined) throw new Error(`there is no map "${String(written)}"`);
  return place;
}
