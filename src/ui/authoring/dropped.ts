// Files from the designer's own machine, dropped or picked. They never leave the browser.
import { BYTE_LIMIT, LIMITS } from '../../tiled/limits.ts';
import type { MapFiles } from '../../tiled/files.ts';
import { nearestProject } from '../site-maps.ts';
import { MOST_FILES, isClutter, unzip } from './unzip.ts';

/** By path. */
export type Bundle = ReadonlyMap<string, Blob>;

async function addEntry(entry: FileSystemEntry, files: Map<string, Blob>): Promise<void> {
  if (isClutter(entry.name)) return;
  if (files.size >= MOST_FILES)
    throw new Error(`That is more than ${MOST_FILES.toLocaleString('en')} files. Drop a smaller folder.`);
  if (entry.isFile) {
    files.set(
      entry.fullPath.slice(1),
      await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
    for (const inner of batch) await addEntry(inner, files);
}

export async function droppedFiles({ items }: DataTransfer): Promise<Bundle> {
  // The items are gone once the event is over.
  const taken = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = new Map<string, Blob>();
  for (const { entry, file } of taken) {
    if (entry?.isDirectory) await addEntry(entry, files);
    else if (file) files.set(file.name, file);
  }
  return files;
}

export function pickedFiles(picked: Iterable<File>): Bundle {
  const files = [...picked].map((file) => [file.webkitRelativePath || file.name, file] as const);
  return new Map(files.filter(([path]) => !isClutter(path)));
}

/** With each zip that was itself dropped replaced by what it holds. */
export async function unpacked(bundle: Bundle): Promise<Bundle> {
  const files = new Map<string, Blob>();
  for (const [path, file] of bundle) {
    if (!/^[^/]*\.zip$/i.test(path)) files.set(path, file);
    else for (const [inner, packed] of await unzip(path, file)) files.set(inner, packed);
  }
  return files;
}

/** Windows and macOS ignore case, and macOS writes accents apart from their letters. */
function folded(path: string): string {
  return path.normalize().toLowerCase();
}

export function filesOf(bundle: Bundle): MapFiles {
  const loosely = new Map([...bundle].map(([path, file]) => [folded(path), file]));
  const projects = [...bundle.keys()].filter((path) => path.endsWith('.tiled-project'));
  /** What is dropped loses the folders above it, so a path is also tried without its first steps. */
  const find = (path: string): Blob | undefined =>
    bundle.get(path) ??
    loosely.get(folded(path)) ??
    (path.includes('/') ? find(path.slice(path.indexOf('/') + 1)) : undefined);
  return {
    async read(path) {
      const file = find(path);
      if (file && file.size > LIMITS.bytes) throw new Error(`it is larger than ${BYTE_LIMIT}`);
      const bytes = await file?.arrayBuffer().catch(() => {
        throw new Error('it has changed since it was dropped, so drop it again');
      });
      return bytes && new Uint8Array(bytes);
    },
    findProject: (map) => Promise.resolve(nearestProject(projects, map)),
  };
}
