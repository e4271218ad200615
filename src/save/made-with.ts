// The rules, content, maps and story that a replay was made with, and which of them have changed since.
import * as z from 'zod/mini';
import type { Realm } from '../adventure/realm.ts';
import { RULES_VERSION } from '../rules/version.ts';
import { contentDigest, levelDigest, storyDigest } from './fingerprints.ts';
import { count, list, text } from './format/parts.ts';

/** Format 1 named only its rules. */
export const madeWith = z.object({
  rules: count,
  content: z.optional(text),
  story: z.optional(text),
  maps: z.optional(list(z.readonly(z.tuple([text, text])))),
});

export type MadeWith = z.infer<typeof madeWith>;

/** `visited` names the maps that the game has been on. */
export function madeWithOf(realm: Realm, visited: readonly string[]): MadeWith {
  return {
    rules: RULES_VERSION,
    content: contentDigest(realm.content),
    story: realm.script && storyDigest(realm.script),
    maps: visited.flatMap((name) => {
      const level = realm.levels.get(name);
      return level ? [[name, levelDigest(level)] as const] : [];
    }),
  };
}

/** A sentence for each thing that is no longer as it was. */
export function changesSince(realm: Realm, then: MadeWith): string[] {
  const { maps = [] } = then;
  const now = madeWithOf(
    realm,
    maps.map(([name]) => name),
  );
  const digests = new Map(now.maps);
  const differs = (key: 'content' | 'story'): boolean => then.maps !== undefined && then[key] !== now[key];
  return [
    then.rules !== now.rules &&
      `It was recorded under ${then.rules < now.rules ? 'earlier' : 'later'} rules.`,
    differs('content') && 'The content (weapons, kinds and the like) has changed since it was recorded.',
    differs('story') && 'The story has changed since it was recorded.',
    ...maps.map(
      ([name, digest]) =>
        digests.get(name) !== digest && `The map "${name}" has changed since it was recorded.`,
    ),
  ].filter((change) => change !== false);
}
