import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { EXIT, Failure } from './failure.ts';
import { atHome } from './home.ts';
import { print } from './print.ts';
import { madeFiles, SCHEMA_FILE } from './project/files.ts';
import { PROJECT_FILE, withVocabulary } from './project/project-file.ts';
import type { Content } from '../content/content.ts';
import { loadPack } from '../level/load-pack.ts';
import { DISK, passed } from './disk.ts';
import { mapPath } from './map-path.ts';

const STARTER = 'starter.tmj';
const PACK = 'content.yaml';

/** Has Tiled open the project on the starter. Without one, Tiled 1.8 ignores a project named on its command line. */
const SESSION = [
  PROJECT_FILE.replace('-project', '-session'),
  JSON.stringify({ project: PROJECT_FILE, openFiles: [STARTER], activeFile: STARTER }),
] as const;

function copiedFiles(): [string, Uint8Array][] {
  const maps = atHome('maps');
  const art = readdirSync(join(maps, 'tilesets'), { recursive: true, encoding: 'utf8' });
  return [STARTER, PACK, ...art.map((path) => join('tilesets', path))]
    .filter((path) => statSync(join(maps, path)).isFile())
    .map((path) => [path, readFileSync(join(maps, path))]);
}

/** False when something is there already. */
function writeNew(path: string, body: string | Uint8Array): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, body, { flag: 'wx' });
    return true;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw thrown;
  }
}

/** The records in force with the folder's pack or, where it has none yet, with the one that it is about to get. */
async function contentIn(folder: string): Promise<Content> {
  const own = join(folder, PACK);
  const { content, problems } = await loadPack(
    mapPath(existsSync(own) ? own : atHome(`maps/${PACK}`)),
    folder,
    DISK.read,
  );
  passed({ ok: content !== undefined, problems });
  return content!;
}

/** True when the project that was there has been added to. */
function updateProject(path: string, content: Content): boolean {
  const old = JSON.parse(new TextDecoder().decode(readFileSync(path))) as object;
  const fresh = withVocabulary(old, content);
  if (JSON.stringify(fresh) === JSON.stringify(old)) return false;
  writeFileSync(path, `${JSON.stringify(fresh, undefined, 2)}\n`);
  return true;
}

/** The game makes it, and an older one would have editors refuse what is new. True when it was not today's. */
function updateSchema(path: string, fresh: string | Uint8Array): boolean {
  if (readFileSync(path).equals(Buffer.from(fresh))) return false;
  writeFileSync(path, fresh);
  return true;
}

async function init(folder: string): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Failure(EXIT.badFile, `error: ${folder}: it is a file. Name a folder.`);
  const content = await contentIn(folder);
  const files = [
    ...madeFiles(process.execPath, realpathSync(process.argv[1]!), content),
    SESSION,
    ...copiedFiles(),
  ];
  const written = files.filter(([path, body]) => writeNew(join(folder, path), body)).length;
  const other = readdirSync(folder).find((name) => name.endsWith('.tiled-project') && name !== PROJECT_FILE);
  const starter = join(folder, STARTER);
  const lines = [
    `Wrote ${written} ${written === 1 ? 'file' : 'files'} in ${folder}${written < files.length ? `, and left ${files.length - written} that were there as they are` : ''}.`,
    ...(updateProject(join(folder, PROJECT_FILE), content)
      ? [`The project now offers the game's classes and the names in ${PACK}. Open it again in Tiled.`]
      : []),
    ...(updateSchema(join(folder, SCHEMA_FILE), files.find(([path]) => path === SCHEMA_FILE)![1])
      ? [`${SCHEMA_FILE} has been brought up to date.`]
      : []),
    ...(other
      ? [`${other} is there too. Maps take their classes from the project whose name sorts first.`]
      : []),
    `Open ${join(folder, PROJECT_FILE)} in Tiled and press F5. Or, from here:`,
    `  npx long-odds play ${/\s/.test(starter) ? `"${starter}"` : starter}`,
  ];
  print(lines);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description(
      'write a Tiled project with tilesets, templates, a pack and a starter map; no file of yours is replaced',
    )
    .argument('<dir>', 'a folder, which is made if need be')
    .action(init);
}
