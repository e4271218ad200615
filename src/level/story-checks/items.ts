// Any name is a keepsake, so a misspelt item is no error in play: it is just never the one that was meant.
import { itemNamed, readItems } from '../../adventure/party/item-names.ts';
import { COIN, itemOf } from '../../content/content.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { type Problems, quoted } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';
import type { LoadedStory } from '../load-story.ts';

interface ItemUse {
  readonly item: string;
  /** `key` is apart from `wants` because a key that nobody has is how a door is left to the story. */
  readonly use: 'gives' | 'wants' | 'key';
  readonly warn: (cause: string) => void;
}

function usesOn({ level, map }: LoadedMap, problems: Problems): ItemUse[] {
  const { containers, characters } = level.features!;
  const doors = level.doors.map(({ shape, key }) => ({ name: level.shapes[shape]!.name, key }));
  const holders: { name: string; key?: string; items?: object }[] = [...containers, ...characters, ...doors];
  return holders.flatMap(({ name, key, items = {} }) => {
    const warn = (cause: string): void => problems.warn(`${map.path}, object ${quoted(name)}`, cause);
    const given = Object.keys(items).map((item): ItemUse => ({ item, use: 'gives', warn }));
    return key === undefined ? given : [...given, { item: key, use: 'key', warn }];
  });
}

/** The maps' slips go to `problems`, and the story's to `inInk`. */
export function checkItems(
  story: LoadedStory | undefined,
  maps: readonly LoadedMap[],
  problems: Problems,
  inInk: Problems,
): void {
  const { content } = maps[0]!.level;
  const uses = maps.flatMap((loaded) => usesOn(loaded, problems));
  let givesUnknown = false;
  for (const call of story?.calls ?? []) {
    const [value] = call.values;
    const gives = call.name === 'give' || call.name === 'trade';
    if (!gives && call.name !== 'has' && call.name !== 'take') continue;
    givesUnknown ||= gives && value === undefined;
    if (typeof value !== 'string') continue;
    const items =
      call.name === 'trade' ? Object.keys(readItems(content, value) ?? {}) : [itemNamed(content, value)];
    const warn = (cause: string): void => inInk.warn(story!.where(call), `in ${call.name}(), ${cause}`);
    for (const item of items) uses.push({ item, use: gives ? 'gives' : 'wants', warn });
  }

  const records = [COIN, ...[content.items, content.weapons, content.ammo].flatMap(Object.keys)];
  const given = new Set(uses.filter(({ use }) => use === 'gives').map(({ item }) => item));
  const wanted = new Set(uses.filter(({ use }) => use !== 'gives').map(({ item }) => item));
  for (const { item, use, warn } of uses) {
    if (item === COIN || itemOf(content, item) || (given.has(item) && wanted.has(item))) continue;
    const meant = didYouMean(item, use === 'gives' ? records : [...given, ...records]);
    if (use === 'gives') {
      if (meant) warn(`${quoted(item)} is no item, and nothing asks for it.${meant}`);
    } else if (meant || (use === 'wants' && !givesUnknown)) warn(`nothing gives ${quoted(item)}.${meant}`);
  }
}
