// How a save or a replay recognises the maps and the story that it was made with.
import { openKnots } from '../adventure/story/carry-over.ts';
import type { Script } from '../adventure/story/script.ts';
import type { Level } from '../rules/state/level.ts';
import type { Shape } from '../world/shape.ts';
import { digestOf } from './digest.ts';
import { type Content, isAudioSection, SECTION_NAMES } from '../content/content.ts';
import { COSMETIC_FIELDS } from '../content/inheritance.ts';

const known = new WeakMap<object, string>();

function once(key: object, value: () => unknown): string {
  if (!known.has(key)) known.set(key, digestOf(value()));
  return known.get(key)!;
}

/** A map's title and hint affect nothing, so they are left out, as are the ids that only saves use. */
export function levelDigest(level: Level): string {
  return once(level, () => ({
    ...level,
    content: undefined,
    units: level.units.map((unit) => ({ ...unit, id: undefined })),
    doors: level.doors.map((door) => ({ ...door, id: undefined })),
    lamps: level.lamps?.map(({ id, at, radius, fixed }) => ({ id, at, radius, fixed })),
    features: { ...level.features, title: undefined, hint: undefined },
  }));
}

export function contentDigest(content: Content): string {
  const inPlay = (record: object): object =>
    Object.entries(record).filter(([field]) => !COSMETIC_FIELDS.has(field));
  return once(content, () =>
    SECTION_NAMES.filter((section) => !isAudioSection(section)).map((section) =>
      Object.entries<object>(content[section]).map(([name, record]) => [name, inPlay(record)]),
    ),
  );
}

export function storyDigest(script: Script): string {
  return once(script, () => ({ text: script.compiled.text }));
}

const knotsByStory = new WeakMap<Script, ReadonlyMap<string, unknown>>();

/** Of the knots that a conversation is in, as `script` has them. `state` is ink's own. */
export function talkDigest(script: Script, state: string, knot: string): string {
  if (!knotsByStory.has(script)) {
    // Ink keeps a container's named parts last.
    const { root } = JSON.parse(script.compiled.text) as { root: readonly (object | null)[] };
    knotsByStory.set(script, new Map(Object.entries(root.at(-1) ?? {})));
  }
  return digestOf(openKnots(state, knot).map((name) => knotsByStory.get(script)!.get(name)));
}

/** Identifies a shape without its id, which changes when the map is edited. */
export function shapeKey({ kind, name, elevation, outline: { box } }: Shape): string {
  return [
    kind,
    name,
    ...[elevation, box.left, box.top, box.right, box.bottom].map((metres) => metres.toFixed(2)),
  ].join(' ');
}
