import { MapError } from '../tiled/problems.ts';

/** With plain line ends. Throws `MapError`. */
export function readText(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new MapError(path, 'it is not UTF-8 text. Save it again as UTF-8.');
  }
}
