import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from './limits.ts';
import { MapError, reasonOf } from './problems.ts';
import { fromTmx } from './tmx.ts';

/** A file's contents in the shape of Tiled's JSON, not yet checked. */
export interface Document {
  readonly kind: 'map' | 'tileset' | 'template' | 'other';
  readonly body: unknown;
}

/** The contents decide between XML and JSON: Tiled lets either go by several extensions. */
export function parseDocument(path: string, bytes: Uint8Array): Document {
  const text = decode(path, bytes).trimStart();
  if (text.startsWith('<')) {
    const root = xmlRoot(path, text);
    return { kind: kindNamed(root.name), body: fromTmx(path, root) };
  }
  if (text.startsWith('{')) {
    const body = jsonRoot(path, text);
    // Files from before Tiled 1.0, and from other editors, do not say what they are.
    const guess = 'layers' in body ? 'map' : 'object' in body ? 'template' : 'tilewidth' in body && 'tileset';
    return { kind: kindNamed(body.type ?? guess), body };
  }
  throw new MapError(
    path,
    text ? 'it is not a Tiled file: it holds neither XML nor a JSON object.' : 'the file is empty.',
  );
}

function kindNamed(name: unknown): Document['kind'] {
  return name === 'map' || name === 'tileset' || name === 'template' ? name : 'other';
}

function decode(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new MapError(path, 'it is not UTF-8 text. Save it from Tiled, or as UTF-8.');
  }
}

function xmlRoot(path: string, text: string): XmlElement {
  try {
    return parseXml(text).root!;
  } catch (thrown) {
    // The parser recurses, so absurd nesting overflows the stack before it can be counted.
    if (thrown instanceof RangeError) {
      throw new MapError(
        path,
        `its groups or properties are nested beyond the limit of ${LIMITS.depth} deep.`,
      );
    }
    throw new MapError(path, `its XML is broken or cut short: ${reasonOf(thrown)}.`);
  }
}

function jsonRoot(path: string, text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (thrown) {
    throw new MapError(path, `its JSON is broken or cut short: ${reasonOf(thrown)}.`);
  }
}
