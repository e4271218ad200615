// In braces a comma ends a value, and YAML takes whatever has no ": " after it for a field that is left empty.
import { type Node, type Pair, type YAMLMap, isNode, isScalar } from 'yaml';
import { numberAdvice } from '../../content/number-advice.ts';
import { quoted } from '../../tiled/problems.ts';
import type { IsProse, YamlPath, YamlSlip } from './slip.ts';

function isStray(pair: Pair | undefined): boolean {
  return pair !== undefined && !pair.srcToken?.sep?.some(({ type }) => type === 'map-value-ind');
}

export function strayWordsIn({ items }: YAMLMap, text: string, keys: YamlPath, isProse: IsProse): YamlSlip[] {
  const typed = (first: Node, last = first): string => text.slice(first.range![0], last.range![1]);
  const lacksSpace = ({ key }: Pair): boolean => isNode(key) && /^\p{L}[^:]*:[^ ]/u.test(typed(key));
  const isTail = (pair: Pair | undefined): boolean => isStray(pair) && !lacksSpace(pair!);

  const causeAt = (n: number, word: string): string | undefined => {
    if (lacksSpace(items[n]!))
      return `${quoted(word)} needs a space after its colon. Write ${word.replace(/:\s?/, ': ')}.`;
    const before = items[n - 1];
    // A tail is reported with its first word, or is the rest of a value whose colon lacks a space.
    if (isStray(before) && (keys.length > 1 || !isTail(before))) return undefined;
    const lone = `${quoted(word)} has no value. Write a colon, a space and its value after it`;
    // A record needs no fields, so its name may stand alone.
    if (!isScalar(before?.value) || before.value.value === null || !isScalar(before.key))
      return keys.length > 1 ? `${lone}.` : undefined;
    let last = n;
    while (isTail(items[last + 1])) last++;
    const [field, whole] = [before.key.source!, typed(before.value, items[last]!.key as Node)];
    const cut = `a comma cuts ${quoted(`${field}: ${whole}`)} short.`;
    if (isProse([...keys, field])) return `${cut} Write ${JSON.stringify(whole)} in quotes.`;
    const advice = numberAdvice(whole.replaceAll(', ', ','));
    return advice ? `${cut} ${advice}` : `${lone}, or put a list in [ ].`;
  };
  return items.flatMap((pair, n) => {
    if (!isStray(pair) || !isNode(pair.key)) return [];
    const cause = causeAt(n, typed(pair.key));
    return cause ? { offset: pair.key.range![0], cause } : [];
  });
}
