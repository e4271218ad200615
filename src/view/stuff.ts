// What a thing seems to be made of when it is struck. The rules know only how it resists.
import type { Impact, Struck } from '../rules/events.ts';
import type { SoundName } from './sound/recipes.ts';

interface Reaction {
  readonly bits: string;
  readonly sound: SoundName;
  /** Its bits fly on with the shot, not back from it. */
  readonly yields?: boolean;
  /** Its bits float down, and it raises no dust. */
  readonly light?: boolean;
  /** An arrow stays in it. */
  readonly holds?: boolean;
}

const REACTIONS = {
  wood: { bits: 'splinter', sound: 'wood', holds: true },
  sandbag: { bits: 'sand', sound: 'earth', holds: true },
  metal: { bits: 'spark', sound: 'metal' },
  hedge: { bits: 'leaf', sound: 'leaves', yields: true, light: true, holds: true },
  glass: { bits: 'shard', sound: 'glass', yields: true },
  straw: { bits: 'straw', sound: 'leaves', light: true, holds: true },
  cloth: { bits: 'rag', sound: 'cloth', yields: true, light: true, holds: true },
  stone: { bits: 'grit', sound: 'stone', holds: true },
  earth: { bits: 'sand', sound: 'earth', holds: true },
  ward: { bits: 'glint', sound: 'glass', light: true },
} as const satisfies Record<string, Reaction>;

export type Stuff = keyof typeof REACTIONS;
export const STUFFS: Readonly<Record<Stuff, Reaction>> = REACTIONS;

/** Things that borrow another material's resistance, or have none, are known by their names. */
const NAMED: readonly (readonly [RegExp, Stuff])[] = [
  [/\b(hay|haystack|straw|scarecrow)\b/i, 'straw'],
  [/\b(tent|banner|washing|curtain)\b/i, 'cloth'],
  [/\b(timber|trunk|door|gate|chest|oak|birch|pine|dead tree)\b|^tree$/i, 'wood'],
  [/^ward$/, 'ward'],
];
const BORROWED = new Set([undefined, 'hedge', 'sandbag']);

export function stuffOf({ name, material }: Pick<Struck, 'name' | 'material'>): Stuff {
  const named = BORROWED.has(material) ? NAMED.find(([words]) => words.test(name)) : undefined;
  return named?.[1] ?? material ?? 'stone';
}

/** What a projectile ends in, unless that is a person. A blow that misses meets nothing. */
export function stuffAtEnd({ victim, weapon, struck }: Impact): Stuff | undefined {
  if (victim !== undefined) return undefined;
  if (struck) return stuffOf(struck);
  return weapon === 'sword' || weapon === 'fangs' ? undefined : 'earth';
}
