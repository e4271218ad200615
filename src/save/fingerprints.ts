// How a save or a replay recognises the maps and the story that it was made with.
import type { Script } from '../adventure/story/script.ts';
import type { Level } from '../rules/state/level.ts';
import type { Shape } from '../world/shape.ts';
import { digestOf } from './digest.ts';
import { type Content, SECTION_NAMES } from '../content/content.ts';

const known = new WeakMap<object, string>();

function once(key: object, value: () => unknown): string {
  if (!known.has(key)) known.set(key, digestOf(value()));
  return known.get(key)!;
}

/** A map's title and hint affect nothing, so they are left out. */
export function levelDigest(level: Level): string {
  return once(level, () => ({
    ...level,
    content: undefined,
    lamps: level.lamps?.map(({ id, at, radius, fixed }) => ({ id, at, radius, fixed })),
    features: { ...level.features, title: undefined, hint: undefined },
  }));
}

/** Fields that only say how a record looks, sounds or reads, or how the AI thinks of it. */
const COSMETIC = new Set(['look', 'sound', 'breaks', 'about', 'says', 'one', 'many', 'slot', 'ai']);

export function contentDigest(content: Content): string {
  const inPlay = (record: object): object => Object.entries(record).filter(([field]) => !COSMETIC.has(field));
  return once(content, () =>
    SECTION_NAMES.map((section) =>
      Object.entries<object>(content[section]).map(([name, record]) => [name, inPlay(record)]),
    ),
  );
}

export function storyDigest(script: Script): string {
  return once(script, () => ({ text: script.compiled.text }));
}

/** Identifies a shape without its id, which changes when the map is edited. */
export function shapeKey({ kind, name, elevation, outline: { box } }: Shape): string {
  return [
    kind,
    name,
    ...[elevation, box.left, box.top, box.right, box.bottom].map((metres) => metres.toFixed(2)),
  ].join(' ');
}
