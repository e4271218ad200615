import { readFile, readdir, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { MapFiles } from '../tiled/files.ts';
import { BYTE_LIMIT, LIMITS } from '../tiled/limits.ts';
import { EXIT, Failure } from './failure.ts';
import { printError } from './print.ts';
import type { Problem } from '../tiled/problems.ts';

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** A map may name any path. Only ordinary files are read: a device or a pipe might never end. */
async function read(path: string): Promise<Uint8Array | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile()) throw new Error(found.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (found.size > LIMITS.bytes) throw new Error(`it is larger than ${BYTE_LIMIT}`);
  return readFile(path);
}

/** The nearest `.tiled-project`, in the map's folder or above it. Its path is spelt by way of the map's. */
async function findProject(mapPath: string): Promise<string | undefined> {
  const start = dirname(mapPath);
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const names = await readdir(folder).catch((): string[] => []);
    const name = names.toSorted().find((file) => file.endsWith('.tiled-project') && !file.startsWith('._'));
    if (name) return withSlashes(join(start, relative(start, folder), name));
    if (folder === dirname(folder)) return undefined;
  }
}

export const DISK: MapFiles = { read, findProject };

function linesOf(problems: readonly Problem[]): string[] {
  return problems.map(({ severity, message }) => `${severity}: ${message}`);
}

export function failureFor(problems: readonly Problem[]): Failure {
  return new Failure(EXIT.badFile, linesOf(problems));
}

/** Sends the problems of what can be played to stderr. Any other ends the command. */
export function passed<Loaded extends { readonly ok: boolean; readonly problems: readonly Problem[] }>(
  loaded: Loaded,
): Extract<Loaded, { ok: true }> {
  if (!loaded.ok) throw failureFor(loaded.problems);
  printError(linesOf(loaded.problems));
  return loaded as Extract<Loaded, { ok: true }>;
}
