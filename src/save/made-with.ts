// The rules, content, maps and story that a replay was made with, and which of them have changed since.
import * as z from 'zod/mini';
import type { Scenario } from '../adventure/scenario.ts';
import { RULES_VERSION } from '../rules/version.ts';
import { contentDigest, levelDigest, storyDigest } from './fingerprints.ts';
import { natural, readonlyList, string } from './format/parts.ts';

/** Format 1 named only its rules. */
export const madeWith = z.object({
  rules: natural,
  content: z.optional(string),
  story: z.optional(string),
  maps: z.optional(readonlyList(z.readonly(z.tuple([string, string])))),
});

export type MadeWith = z.infer<typeof madeWith>;

/** `visited` names the maps that the game has been on. */
export function madeWithOf(scenario: Scenario, visited: readonly string[]): MadeWith {
  return {
    rules: RULES_VERSION,
    content: contentDigest(scenario.content),
    story: scenario.script && storyDigest(scenario.script),
    maps: visited.flatMap((name) => {
      const level = scenario.levels.get(name);
      return level ? [[name, levelDigest(level)] as const] : [];
    }),
  };
}

/** A sentence for each thing that is no longer as it was. */
export function changesSince(scenario: Scenario, then: MadeWith): string[] {
  const { maps = [] } = then;
  const now = madeWithOf(
    scenario,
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
