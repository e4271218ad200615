import { type Document, parseDocument } from '../tiled/document.ts';

/** `other` also for a file that cannot be parsed. */
export function kindOfFile(bytes: Uint8Array): Document['kind'] {
  try {
    return parseDocument('', bytes).kind;
  } catch {
    return 'other';
  }
}

/** The maps among some files. A `.json` or `.xml` file could be anything, so it is opened to see. */
export async function mapsAmong(
  paths: readonly string[],
  read: (path: string) => Promise<Uint8Array | undefined>,
): Promise<string[]> {
  const maps: string[] = [];
  for (const path of paths.toSorted()) {
    const bytes = /\.(json|xml)$/i.test(path) ? await read(path).catch(() => undefined) : undefined;
    if (bytes ? kindOfFile(bytes) === 'map' : /\.tm[xj]$/i.test(path)) maps.push(path);
  }
  return maps;
}

/** The folder of maps/ that generated maps are made from. */
export const PIECES_FOLDER = 'pieces';

/** Whether a path in maps/ is that of a test scene, which shows one case of sight or of a shot. */
export function isScene(path: string): boolean {
  return path.startsWith('scenes/');
}
