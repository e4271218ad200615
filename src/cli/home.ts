import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path in the installed package or the checkout, whichever this runs from. */
export function atHome(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, path);
}

/** The folder of the built site. */
export function builtGame(): string {
  if (!existsSync(atHome('dist/index.html')))
    throw new Error('the game has not been built. Run "npm run build" first.');
  return atHome('dist');
}
