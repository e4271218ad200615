import { normalize, sep } from 'node:path';

/** A path as it was typed, in the form that the reader takes: forward slashes and no needless steps. */
export function mapPath(typed: string): string {
  return normalize(typed).replaceAll(sep, '/');
}
