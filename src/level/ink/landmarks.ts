// Describes whatever ink counts by its position in a knot, so that it can be found again after an edit.
import type { Landmark } from '../../adventure/story/landmarks.ts';
import { wordsUnder } from './tree.ts';
import { InkChoice, Divert, FlowBase, Gather, ParsedObject, Sequence, Weave } from './inkjs.ts';

/** Characters kept of each description, as every save holds them. */
const MOST_KEPT = 60;

function isWeavePoint(node: ParsedObject): node is InkChoice | Gather {
  return node instanceof InkChoice || node instanceof Gather;
}

function wordsOf(choice: InkChoice): string {
  return wordsUnder([choice.startContent, choice.choiceOnlyContent].filter(Boolean));
}

/** What a choice leads to: its own lines, and where it diverts and what it calls. */
function resultOf(choice: InkChoice): string {
  const after = choice.parent!.content.slice(choice.parent!.content.indexOf(choice) + 1);
  const end = after.findIndex(isWeavePoint);
  const nodes = [choice.innerContent, ...after.slice(0, end < 0 ? undefined : end)];
  const diverts = nodes.flatMap((node) => node.FindAll(Divert)(({ isEnd, isDone }) => !isEnd && !isDone));
  return [wordsUnder(nodes), ...diverts.map(({ target }) => target?.dotSeparatedComponents ?? '')]
    .join(' ')
    .trim();
}

/** The stitch and the choices that a node is under, innermost first. */
function contextOf(node: ParsedObject): string {
  const names = node.ancestry.flatMap((outer) => {
    if (outer instanceof FlowBase) return outer.name ?? [];
    if (!(outer instanceof Weave)) return [];
    const before = outer
      .parent!.content.slice(0, outer.parent!.content.indexOf(outer))
      .findLast(isWeavePoint);
    return before instanceof InkChoice ? wordsOf(before) : [];
  });
  return names.reverse().join('/');
}

function describe(node: ParsedObject): Omit<Landmark, 'path' | 'under'> | undefined {
  if (node instanceof Sequence) return { kind: 'sequence', text: wordsUnder([node]) };
  // Nothing can ask how often a gather with no label was visited.
  if (node instanceof Gather)
    return node.name === null ? undefined : { kind: 'gather', label: node.name, text: '' };
  if (!(node instanceof InkChoice)) return undefined;
  const result = resultOf(node).slice(0, MOST_KEPT);
  return {
    kind: 'choice',
    ...(node.name !== null && { label: node.name }),
    text: wordsOf(node),
    ...(result && { result }),
  };
}

/** Of a story that has been compiled, in the order of its text. */
export function landmarksIn(story: ParsedObject): Landmark[] {
  return story
    .FindAll(ParsedObject)()
    .flatMap((node) => {
      const about = describe(node);
      if (!about) return [];
      const [text, under] = [about.text.slice(0, 2 * MOST_KEPT), contextOf(node).slice(0, MOST_KEPT)];
      return { path: node.containerForCounting!.path.toString(), ...about, text, under };
    });
}
