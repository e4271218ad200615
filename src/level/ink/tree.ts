// Questions about the tree that ink's parser makes of a story.
import { Knot, type ParsedObject, InkText } from './inkjs.ts';

/** A line of an ink file, which is named as `INCLUDE` names it. */
export interface InkLine {
  readonly file?: string;
  readonly line?: number;
}

export type ReportInk = (severity: 'error' | 'warning', at: InkLine, cause: string) => void;

export function inkLineOf({ debugMetadata }: ParsedObject): InkLine {
  return { file: debugMetadata?.fileName ?? undefined, line: debugMetadata?.startLineNumber };
}

/** The name of the knot or function that a node is, or is in. Empty at the top of a file. */
export function knotAround(node: ParsedObject): string {
  return [node, ...node.ancestry].find((outer) => outer instanceof Knot)?.name ?? '';
}

/** The words under some nodes, without their logic. */
export function wordsUnder(nodes: readonly ParsedObject[]): string {
  const texts = nodes.flatMap((node) =>
    node
      .FindAll(InkText)()
      .map(({ text }) => text),
  );
  return texts.join('').replace(/\s+/g, ' ').trim();
}
