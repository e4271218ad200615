/** Gives a file's bytes, or undefined when there is no such file. Paths use forward slashes. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

/** Gives the path of the `.tiled-project` that a map belongs to, if any. */
export type FindProject = (mapPath: string) => Promise<string | undefined>;

/** Where maps come from: a disk, a web server or dropped files. */
export interface MapFiles {
  readonly read: ReadFile;
  readonly findProject?: FindProject;
}

/** A path from the root, a drive or a URL, which means nothing on another machine. */
export function isAbsolute(written: string): boolean {
  return /^([\\/]|[a-z]*:[\\/])/i.test(written);
}

/** The path of a file that `namer` refers to as `written`. */
export function resolvePath(namer: string, written: string): string {
  const steps = namer.split('/').slice(0, -1);
  for (const step of written.split(/[\\/]/)) {
    if (step === '' || step === '.') continue;
    if (step === '..' && !['..', '.', '', undefined].includes(steps.at(-1))) steps.pop();
    else steps.push(step);
  }
  return steps.join('/');
}

/** How `namer` would refer to the file at `path`: the inverse of `resolvePath`. */
export function relativePath(namer: string, path: string): string {
  const [from, to] = [namer.split('/').slice(0, -1), path.split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/** The same files, and one more. */
export function withTextFile(files: MapFiles, path: string, text: string): MapFiles {
  const bytes = new TextEncoder().encode(text);
  return { ...files, read: (wanted) => (wanted === path ? Promise.resolve(bytes) : files.read(wanted)) };
}
