// From ink files to a script. Ink's compiler is fetched only for a map that has a story.
import { FUNCTIONS, INK_ERROR, Script } from '../adventure/story/script.ts';
import { readCheck } from '../adventure/story/talk.ts';
import { type ReadFile, resolvePath } from '../tiled/files.ts';
import { type Problems, reasonOf } from '../tiled/problems.ts';
import { readText } from './text-file.ts';

const MOST_FILES = 200;
const ROOT = 'the game';

/** Every file of the story by the name that ink asks for it, which is from the first one's folder. */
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

/** Lines keep their numbers. */
function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ''));
}

/** An EXTERNAL line for each of the game's functions that the story calls, and has not declared or written itself. */
function prelude(text: string): string {
  const declared = (name: string): boolean =>
    new RegExp(`^\\s*(EXTERNAL|=+\\s*function|=+)\\s*${name}\\s*\\(`, 'm').test(text);
  return Object.entries(FUNCTIONS)
    .filter(
      ([name]) =>
        new RegExp(`[~{][^\\n]*\\b${name}\\(|^\\s*-[^\\n]*\\b${name}\\(`, 'm').test(text) && !declared(name),
    )
    .map(([name, { takes }]) => `EXTERNAL ${name}(${takes})\n`)
    .join('');
}

/** Undefined when the story has errors, which go to `problems` with their files and lines. */
export async function loadStory(
  path: string,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<Script | undefined> {
  let failed = false;
  const report = (fatal: boolean, name: string, line: number | string | undefined, cause: string): void => {
    failed ||= fatal;
    problems[fatal ? 'error' : 'warn'](
      `${name === ROOT ? path : resolvePath(path, name)}${line ? `, line ${line}` : ''}`,
      cause,
    );
  };
  try {
    const sources = await readSources(path, read, problems, files);
    if (problems.anyError) return undefined;
    for (const [name, text] of sources) {
      withoutComments(text)
        .split('\n')
        .forEach((line, n) => {
          try {
            for (const [, tag] of line.matchAll(/#\s*(check\b[^#\]]*)/gi))
              if (!tag!.includes('{')) readCheck(tag!.split('->')[0]!);
          } catch (thrown) {
            report(true, name, n + 1, `${reasonOf(thrown)}.`);
          }
        });
    }

    const { Compiler, CompilerOptions, Story } = await import('inkjs/full');
    const onError = (message: string, type: number): void => {
      const [, name = ROOT, line, cause = message] =
        /^[A-Z ]+: (?:'(.*?)' )?(?:line (\d+): )?([^]*)$/.exec(message) ?? [];
      if (!message.startsWith('TODO')) report(type === INK_ERROR, name, line, cause.replace(/\s+/g, ' '));
    };
    const reader = {
      ResolveInkFilename: (name: string): string => name,
      LoadInkFileContents: (name: string): string => sources.get(name)!,
    };
    const source = `${prelude(withoutComments([...sources.values()].join('\n')))}INCLUDE ${[...sources.keys()][0]}\n`;
    const compiled = new Compiler(source, new CompilerOptions(ROOT, [], true, onError, reader))
      .Compile()
      .ToJson()!;
    if (failed) return undefined;
    const script = new Script(compiled, (text) => new Story(text));
    script.resume(script.fresh(0)).ValidateExternalBindings();
    return script;
  } catch (thrown) {
    if (!failed) problems.caught(path, thrown);
    return undefined;
  }
}
