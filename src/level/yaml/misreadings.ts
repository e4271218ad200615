// What is valid YAML, but does not mean what was typed.
import {
  type Document,
  type Node,
  type Scalar,
  type YAMLMap,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
} from 'yaml';
import { numberAdvice } from '../../content/number-advice.ts';
import { quoted } from '../../tiled/problems.ts';
import { plain } from '../values.ts';
import type { IsProse, YamlPath, YamlSlip } from './slip.ts';
import { strayWordsIn } from './stray-words.ts';

const PLAIN_DATA_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$/;
/** A comment is set off by a space after its mark, or by two before. */
const MARK_IN_TEXT = /^ #(\S| \d+\b).*/;
const IN_QUOTES = 'If it is part of a text, put the text in quotes.';

/** Fields and names ignore letter case. Records, which are two keys deep, are told apart when they are merged. */
function repeatsIn({ items }: YAMLMap, keys: YamlPath): YamlSlip[] {
  const seen = new Set<string>();
  return items.flatMap(({ key }) => {
    if (!isScalar(key) || typeof key.value === 'symbol') return [];
    const name = keys.length < 2 ? key.source! : plain(key.source!).replace(/\s+/g, ' ');
    const cause = `${quoted(key.source!)} is given twice. Give it once, with all that it should hold.`;
    return seen.size === seen.add(name).size ? { offset: key.range![0], cause } : [];
  });
}

function scalarSlip(
  { value, source = '', type, range }: Scalar,
  text: string,
  isText: boolean,
): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value))
    return `${quoted(source)} is no number that the game can use. Write one in digits, such as 999.`;
  // An empty value stands after the spaces that follow its colon.
  let end = range![1];
  while (text[end - 1] === ' ') end--;
  const lost = isText && type === 'PLAIN' && MARK_IN_TEXT.exec(text.slice(end, end + 400))?.[0];
  if (!lost) return undefined;
  const whole = JSON.stringify((source + lost).trim());
  return `# starts a comment, which cuts this text short. Write ${whole} in quotes, or put two spaces before a comment.`;
}

export function misreadingsIn(document: Document, text: string, isProse: IsProse): YamlSlip[] {
  const [anchors, aliases] = [new Set<string>(), new Set<string>()];
  visit(document, { Alias: (_, { source }) => void aliases.add(source) });

  const causeAt = (node: Node, keys: YamlPath): string | undefined => {
    if (isAlias(node))
      return anchors.has(node.source)
        ? undefined
        : `"*${node.source}" names no "&${node.source}" above it. ${IN_QUOTES}`;
    if (node.anchor) anchors.add(node.anchor);
    if (node.tag && !PLAIN_DATA_TAG.test(node.tag))
      return `YAML takes a word that starts with ! for a tag. ${IN_QUOTES}`;
    if (!isScalar(node)) return undefined;
    if (node.anchor && !aliases.has(node.anchor) && isProse(keys))
      return `YAML takes "&${node.anchor}" for a name, and nothing uses it. ${IN_QUOTES}`;
    return scalarSlip(node, text, isProse(keys));
  };

  const slipsUnder = (node: unknown, keys: YamlPath): YamlSlip[] => {
    if (!isNode(node)) return [];
    const [offset, cause] = [node.range![0], causeAt(node, keys)];
    if (cause) return [{ offset, cause }];
    if (isScalar(node) && typeof node.value === 'number' && /^[1-9]\d{0,2}\.000$/.test(node.source!))
      return [
        {
          offset,
          cause: `"${node.source}" can be read in two ways. ${numberAdvice(node.source!)}`,
          ifWhole: keys,
        },
      ];
    if (isSeq(node)) return node.items.flatMap((item, n) => slipsUnder(item, [...keys, n]));
    if (!isMap(node)) return [];
    const strays = strayWordsIn(node, text, keys, isProse);
    const inner = node.items.flatMap(({ key, value }) => [
      ...slipsUnder(key, []),
      ...slipsUnder(value, [...keys, (isScalar(key) && key.source) || '']),
    ]);
    return [...(strays.length > 0 ? strays : repeatsIn(node, keys)), ...inner];
  };
  return slipsUnder(document.contents, []).sort((a, b) => a.offset - b.offset);
}
