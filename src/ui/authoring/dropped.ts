// Files from the designer's own machine, dropped or picked. They never leave the browser.
import { DROP_TEXT, FILE_FAULTS } from '../../text/authoring.ts';
import { LIMITS } from '../../tiled/limits.ts';
import type { MapFiles } from '../../tiled/files.ts';
import { nearestProject, projectsAmong } from '../site-maps.ts';
import { MOST_FILES, isClutter, unzip } from './unzip.ts';

/** By path. */
export type Bundle = ReadonlyMap<string, Blob>;

async function addEntry(entry: FileSystemEntry, files: Map<string, Blob>): Promise<void> {
  if (isClutter(entry.name)) return;
  if (files.size >= MOST_FILES) throw new Error(DROP_TEXT.folderTooLarge(MOST_FILES));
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

export function isZipName(path: string): boolean {
  return /^[^/]*\.zip$/i.test(path);
}

/** With each zip that was itself dropped replaced by what it holds. */
export async function unpacked(bundle: Bundle): Promise<Bundle> {
  const files = new Map<string, Blob>();
  for (const [path, file] of bundle) {
    if (!isZipName(path)) files.set(path, file);
    else for (const [inner, packed] of await unzip(path, file)) files.set(inner, packed);
  }
  // macOS writes accents apart from their letters in file names, and Tiled does not in maps.
  return new Map([...files].map(([path, file]) => [path.normalize(), file]));
}

/** Windows and macOS match names whatever their case, and however their accents are composed. */
function folded(path: string): string {
  return path.normalize().toLowerCase();
}

/** What is dropped loses the folders above it, so a path is also tried without its first steps. */
export function fileFinder(bundle: Bundle): (path: string) => Blob | undefined {
  const loosely = new Map([...bundle].map(([path, file]) => [folded(path), file]));
  const find = (path: string): Blob | undefined =>
    bundle.get(path) ??
    loosely.get(folded(path)) ??
    (path.includes('/') ? find(path.slice(path.indexOf('/') + 1)) : undefined);
  return find;
}

export function filesOf(bundle: Bundle): MapFiles {
  const [find, projects] = [fileFinder(bundle), projectsAmong([...bundle.keys()])];
  // A browser refuses to read a file that has been saved since the drop, so each is kept from its first reading.
  const kept = new Map<Blob, Uint8Array>();
  return {
    async read(path) {
      const file = find(path);
      if (!file || kept.has(file)) return file && kept.get(file);
      if (file.size > LIMITS.bytes) throw new Error(FILE_FAULTS.tooLarge);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error(FILE_FAULTS.changed);
      });
      return kept.set(file, new Uint8Array(bytes)).get(file);
    },
    findProject: (map) => Promise.resolve(nearestProject(projects, map)),
  };
}

/** Each file comes from the first of `layers` that has it. */
export function layered(layers: readonly MapFiles[]): MapFiles {
  async function first<T>(
    ask: (layer: MapFiles) => Promise<T | undefined> | undefined,
  ): Promise<T | undefined> {
    for (const layer of layers) {
      const found = await ask(layer);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  return {
    read: (path) => first((layer) => layer.read(path)),
    findProject: (map) => first((layer) => layer.findProject?.(map)),
  };
}
