import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES = 'third-party-licences.md';

/** Adds the one that Vite cannot find: heap's is in its README. */
export function moreLicences(): Plugin {
  return {
    name: 'long-odds-licences',
    async writeBundle({ dir }) {
      const file = join(dir!, LICENCES);
      const [found, heap] = await Promise.all(
        [file, 'node_modules/heap/README.md'].map((path) => readFile(path, 'utf8')),
      );
      const withHeap = found!.replace(
        /^## heap .*\n/m,
        (heading) => heading + heap!.split(/^License\s+-+$/m)[1]!,
      );
      await writeFile(file, withHeap);
    },
  };
}
