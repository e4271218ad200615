// The knots and conditions that a map asks of its story.
import { didYouMean } from '../../content/near-miss.ts';
import { type Problems, inLayer, quoted, reasonOf } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';
import type { LoadedStory } from '../load-story.ts';
import { valuesNamed } from '../meaning.ts';
import type { When } from '../whens.ts';

function checkWhen(
  { text, where }: When,
  { script, variables, knots }: LoadedStory,
  problems: Problems,
): void {
  try {
    const { unknown } = script.compiled.condition(text);
    for (const name of unknown) {
      const meant = didYouMean(name, [...variables, ...knots.keys()]);
      problems.warn(
        where,
        `the property "when" names ${quoted(name)}, which is no variable or knot of the story.${meant}`,
      );
    }
    script.holds(text);
  } catch (thrown) {
    const is = `the property "when" is ${quoted(text)}`;
    if (thrown instanceof SyntaxError) problems.error(where, `${is}, but ${reasonOf(thrown)}.`);
    else problems.warn(where, `${is}, which ink cannot work out as the story starts: ${reasonOf(thrown)}.`);
  }
}

export function checkLinks(
  { plot, map, level }: LoadedMap,
  story: LoadedStory | undefined,
  problems: Problems,
): void {
  for (const { name, where, at } of plot.knots) {
    if (!story) problems.warn(where, `it names the knot ${quoted(name)}, but the map has no story.`, at);
    else if (!story.script.hasKnot(name))
      problems.warn(
        where,
        `the story has no knot ${quoted(name)}.${didYouMean(name, [...story.knots.keys()])}`,
        at,
      );
    else if (story.knots.get(name) === false)
      problems.warn(where, `the knot ${quoted(name)} takes parameters, which a map cannot give.`, at);
  }
  // Without a story, `when` is another game's property.
  if (!story) return;
  for (const when of plot.whens.values()) checkWhen(when, story, problems);
  for (const { id = '', side } of level.units) {
    const when = side === 'party' && plot.whens.get(id);
    if (when)
      problems.warn(
        when.where,
        '"when" does nothing for the party. Make them neutral, and have the story call side().',
      );
  }
  for (const { kind, name, properties } of map.layers) {
    if (kind !== 'objects' && valuesNamed(properties, 'when').length > 0)
      problems.warn(
        inLayer(map.path, name),
        '"when" works only on objects. Place these tiles on an object layer.',
      );
  }
}
