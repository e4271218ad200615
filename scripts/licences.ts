import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES = 'third-party-licences.md';

/** Adds those that Vite cannot find: heap's is in its README, and Workbox is only in the service worker. */
export function moreLicences(): Plugin {
  return {
    name: 'long-odds-licences',
    async writeBundle({ dir }) {
      const file = join(dir!, LICENCES);
      const [found, heap, workbox] = await Promise.all(
        [file, 'node_modules/heap/README.md', 'node_modules/workbox-core/LICENSE'].map((path) =>
          readFile(path, 'utf8'),
        ),
      );
      const withHeap = found!.replace(
        /^## heap .*\n/m,
        (heading) => heading + heap!.split(/^License\s+-+$/m)[1]!,
      );
      await writeFile(file, `${withHeap}\n## workbox (MIT)\n\n${workbox}`);
    },
  };
}
