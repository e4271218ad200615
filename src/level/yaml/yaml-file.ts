// The one reader of YAML. The page fetches it only when it has a file to read.
import { type Document, LineCounter, isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import { MapError, reasonOf } from '../../tiled/problems.ts';
import { plain } from '../values.ts';
import { misreadingsIn } from './misreadings.ts';
import type { IsProse, YamlPath } from './slip.ts';
import { syntaxSlip } from './syntax-errors.ts';

/** Stops a small file whose aliases expand to a huge one. */
const MOST_ALIASES = 2000;

export interface YamlFile {
  /** Plain data, which is missing if there are errors. */
  readonly data?: unknown;
  readonly errors: readonly MapError[];
  /** The file, and the line of the deepest of these keys that it has. */
  where(keys: YamlPath): string;
  /** Whether the value at these keys has a name, `&like-this`, by which others can use it. */
  isAnchored(keys: YamlPath): boolean;
  /** Numbers such as 1.000, which is one or a thousand. Only their fields can tell whether that is in doubt. */
  readonly dottedThousands: readonly { readonly keys: YamlPath; readonly error: MapError }[];
}

/** The deepest value along `keys`, and where its key starts. */
function find(node: unknown, keys: YamlPath, offset = 0): { node: unknown; offset: number } {
  const [step, ...rest] = keys;
  const startOf = (found: unknown): number => (isNode(found) ? found.range![0] : offset);
  if (isSeq(node) && step !== undefined && step in node.items)
    return find(node.items[Number(step)], rest, startOf(node.items[Number(step)]));
  if (!isMap(node) || step === undefined) return { node, offset };
  const names = node.items.map(({ key }) => String(isScalar(key) ? key.value : key));
  const exact = names.indexOf(String(step));
  const pair = node.items[exact < 0 ? names.map(plain).indexOf(plain(String(step))) : exact];
  return pair ? find(pair.value, rest, startOf(pair.key)) : { node, offset };
}

function isBlank({ contents }: Document): boolean {
  return contents === null || (isScalar(contents) && contents.value === null);
}

/** Whatever YAML would drop or change without a word is an error, with its line and how to write it. */
export function readYaml(path: string, text: string, isProse: IsProse): YamlFile {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    keepSourceTokens: true,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const [document, second] = documents.filter((one) => !isBlank(one));
  const at = (offset: number): string => `${path}, line ${lineCounter.linePos(offset).line}`;
  const fault = documents.flatMap(({ errors }) => errors)[0];
  const slips = fault ? [syntaxSlip(text, fault)] : document ? misreadingsIn(document, text, isProse) : [];
  if (second && !fault)
    slips.push({
      offset: second.directives.docStart ? second.range[0] : document!.range[2] - 1,
      cause:
        'a second document starts here, and a file holds one. Remove this line, and give each heading once.',
    });
  const errors = slips.flatMap(({ offset, cause, ifWhole }) =>
    ifWhole ? [] : new MapError(at(offset), cause),
  );
  const file = {
    errors,
    where: (keys: YamlPath) => at(find(document?.contents, keys).offset),
    isAnchored: (keys: YamlPath) =>
      Boolean((find(document?.contents, keys).node as { anchor?: string })?.anchor),
    dottedThousands: slips.flatMap(({ offset, cause, ifWhole }) =>
      ifWhole ? { keys: ifWhole, error: new MapError(at(offset), cause) } : [],
    ),
  };
  if (errors.length > 0) return file;
  try {
    // A trip through JSON refuses what holds itself.
    return {
      ...file,
      data: JSON.parse(JSON.stringify(document?.toJS({ maxAliasCount: MOST_ALIASES }) ?? null)),
    };
  } catch (thrown) {
    return {
      ...file,
      errors: [new MapError(path, `its aliases (*name) cannot be expanded: ${reasonOf(thrown)}.`)],
    };
  }
}
