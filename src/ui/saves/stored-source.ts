// A designer's files are kept with the saves made on them, so the game carries on without another drop.
import type { StoredFiles } from '../../save/stores.ts';
import { filesOf } from '../authoring/dropped.ts';
import { type MapSource, ownName } from '../site-maps.ts';

/** `used` names the files that the adventure refers to. Undefined for the site's own maps. */
export async function copyOf(
  { id, path, files, credits }: MapSource,
  used: readonly string[],
): Promise<StoredFiles | undefined> {
  if (id === undefined) return undefined;
  const read = await Promise.all(used.map((file) => files.read(file).catch(() => undefined)));
  return { id, path, credits, files: used.flatMap((file, n) => (read[n] ? [[file, read[n]] as const] : [])) };
}

export function storedSource({ id, path, files, credits }: StoredFiles): MapSource {
  const bundle = new Map(files.map(([file, bytes]) => [file, new Blob([bytes.slice()])]));
  return { id, name: ownName(path), path, credits, files: filesOf(bundle) };
}
