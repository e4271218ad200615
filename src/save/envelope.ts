// What every saved file has: a kind, a version and a checksum. Older versions are migrated here.
import type * as z from 'zod/mini';
import { digestOf } from './digest.ts';
import { replayFrom1, saveFrom1 } from './format/from-1.ts';
import { replayFrom2, saveFrom2, seasonFrom2 } from './format/from-2.ts';

const KINDS = ['save', 'season', 'replay', 'playthrough', 'backup'] as const;
export type FileKind = (typeof KINDS)[number];

/** The first takes a body from format 1 to format 2, and so on. A kind that is left out did not change. */
const MIGRATIONS: readonly Partial<Record<FileKind, (body: unknown) => unknown>>[] = [
  { save: saveFrom1, replay: replayFrom1 },
  { save: saveFrom2, season: seasonFrom2, replay: replayFrom2 },
];

export const VERSION = MIGRATIONS.length + 1;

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
  return KINDS.find((kind) => format === `long-odds-${kind}`);
}

function migrated(kind: FileKind, version: number, body: unknown): unknown {
  try {
    return MIGRATIONS.slice(version - 1).reduce((older, step) => step[kind]?.(older) ?? older, body);
  } catch (cause) {
    throw new Unreadable(`This ${kind} is damaged: it is not laid out as format ${version}.`, { cause });
  }
}

/** The body in today's format, and the version that the file was written in. Throws `Unreadable`. */
export function unseal<Body>(
  kind: FileKind,
  schema: z.ZodMiniType<Body>,
  text: string,
): { readonly version: number; readonly body: Body } {
  const file = parsed(text);
  if (!file && text.includes('"long-odds-'))
    throw new Unreadable(`This ${kind} is damaged: it is cut short or garbled.`);
  if (file?.format !== `long-odds-${kind}`) {
    const other = kindOf(text);
    throw new Unreadable(other ? `This is a ${other}, not a ${kind}.` : `This is not a Long Odds ${kind}.`);
  }
  const version = Number.isInteger(file.version) ? (file.version as number) : 0;
  if (version > VERSION) {
    throw new Unreadable(
      `This ${kind} is from a newer Long Odds (format ${version}; this one reads up to ${VERSION}). Update the game to open it.`,
    );
  }
  if (version < 1 || file.body === undefined || file.check !== digestOf(file.body))
    throw new Unreadable(`This ${kind} is damaged: its contents do not match its check.`);
  const { data, error } = schema.safeParse(migrated(kind, version, file.body));
  if (!error) return { version, body: data };
  const field = error.issues[0]!.path.join('.') || 'body';
  throw new Unreadable(`This ${kind} is damaged: "${field}" is missing or has a wrong value.`);
}
