// From ink files to a script. Ink's compiler is fetched only for a map that has a story.
import { Script } from '../adventure/story/script.ts';
import { type ReadFile, resolvePath } from '../tiled/files.ts';
import type { Problems } from '../tiled/problems.ts';
import type { StoryOutline } from './ink/compile.ts';
import type { InkLine } from './ink/tree.ts';
import { readText } from './text-file.ts';

const MOST_FILES = 200;

export interface LoadedStory extends StoryOutline {
  readonly script: Script;
  /** A line's file and number, for a message. */
  readonly where: (at: InkLine) => string;
}

/** Every file of the story, by its name in INCLUDE. Ink takes those from the main file's folder. */
async function readSources(
  path: string,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<Map<string, string>> {
  const sources = new Map<string, string>();
  const wanted = new Map([[path.split('/').at(-1)!, path]]);
  for (const [name, includer] of wanted) {
    const file = resolvePath(path, name);
    files.add(file);
    const bytes = wanted.size > MOST_FILES ? undefined : await read(file);
    if (!bytes) {
      problems.error(
        includer,
        wanted.size > MOST_FILES
          ? `a story may have ${MOST_FILES} files at most.`
          : `the story file ${file} is missing.`,
      );
      break;
    }
    const text = readText(file, bytes);
    sources.set(name, text);
    for (const [, included] of withoutComments(text).matchAll(/^[ \t]*INCLUDE[ \t]+(.*\S)/gm))
      if (!wanted.has(included!)) wanted.set(included!, file);
  }
  return sources;
}

function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ''));
}

/** Undefined when the story has errors, which go to `problems` with their files and lines. */
export async function loadStory(
  path: string,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<LoadedStory | undefined> {
  const where = ({ file, line }: InkLine): string =>
    file === undefined ? path : `${resolvePath(path, file)}${line ? `, line ${line}` : ''}`;
  try {
    const sources = await readSources(path, read, problems, files);
    if (problems.anyError) return undefined;
    const { compileStory } = await import('./ink/compile.ts');
    const story = compileStory(sources, (severity, at, cause) =>
      problems[severity === 'error' ? 'error' : 'warn'](where(at), cause),
    );
    if (!story) return undefined;
    const script = new Script(story.compiled);
    script.resume(script.fresh(0)).ValidateExternalBindings();
    return { ...story.outline, script, where };
  } catch (thrown) {
    if (!problems.anyError) problems.caught(path, thrown);
    return undefined;
  }
}
