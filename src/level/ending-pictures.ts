import drawn from '../../assets/content/drawn.json' with { type: 'json' };
import { isSameName } from '../adventure/adventure.ts';
import { type ReadFile, isAbsolute, resolvePath } from '../tiled/files.ts';
import { type Problems, quoted, reasonOf } from '../tiled/problems.ts';
import type { LoadedStory } from './load-story.ts';

const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;

/** The image files that the story gives to `picture`, by the name that it gives. `first` is the first map's path. */
export async function loadEndingPictures(
  story: LoadedStory,
  first: string,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  for (const call of story.calls.filter(
    ({ name, values }) => name === 'picture' && values[0] !== undefined,
  )) {
    const name = String(call.values[0]);
    if (drawn.endings.some((own) => isSameName(own, name))) continue;
    const path = IMAGE.test(name) && !isAbsolute(name) ? resolvePath(first, name) : undefined;
    if (path) files.add(path);
    const bytes = path && (await read(path).catch(() => undefined));
    try {
      if (!bytes) throw new Error(`is neither an image that is there nor one of ${drawn.endings.join(', ')}`);
      (await import('./media/media-files.ts')).checkScreenPicture(bytes);
      pictures.set(name, bytes);
    } catch (thrown) {
      problems.warn(story.where(call), `in picture(), ${quoted(name)} ${reasonOf(thrown)}.`);
    }
  }
  return pictures;
}
