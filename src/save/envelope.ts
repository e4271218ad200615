// What saves and replays share as files: a kind, a version, and a check against damage.
import { digestOf } from './digest.ts';

export const VERSION = 1;

export type FileKind = 'save' | 'replay';

/** Why a file cannot be used, in the player's words. */
export class Unreadable extends Error {}

export function seal(kind: FileKind, body: object): string {
  return JSON.stringify({ format: `long-odds-${kind}`, version: VERSION, check: digestOf(body), body });
}

function parsed(
  text: string,
): { format?: unknown; version?: unknown; check?: unknown; body?: unknown } | undefined {
  try {
    return Object(JSON.parse(text)) as object;
  } catch {
    return undefined;
  }
}

export function kindOf(text: string): FileKind | undefined {
  const format = parsed(text)?.format;
  return (['save', 'replay'] as const).find((kind) => format === `long-odds-${kind}`);
}

/** The body, exactly as it was sealed. Throws `Unreadable`. */
export function unseal(kind: FileKind, text: string): unknown {
  const file = parsed(text);
  if (!file && text.includes(`long-odds-${kind}`))
    throw new Unreadable(`This ${kind} is damaged: it is cut short or garbled.`);
  if (file?.format !== `long-odds-${kind}`) {
    const other = kindOf(text);
    throw new Unreadable(other ? `This is a ${other}, not a ${kind}.` : `This is not a Long Odds ${kind}.`);
  }
  if (typeof file.version === 'number' && file.version > VERSION) {
    throw new Unreadable(
      `This ${kind} is from a newer Long Odds (format ${file.version}; this one reads up to ${VERSION}). Update the game to open it.`,
    );
  }
  if (file.version !== VERSION || file.body === undefined || file.check !== digestOf(file.body)) {
    throw new Unreadable(`This ${kind} is damaged: its contents do not match its check.`);
  }
  return file.body;
}
