// From a designer's YAML file to the records in force. The YAML reader is fetched only for a map that has a pack.
import { strFromU8 } from 'fflate';
import { BASE_CONTENT } from '../content/base.ts';
import { type Content, type Records, SECTION_NAMES } from '../content/content.ts';
import { isPackProse, isWholeField } from '../content/field-kinds.ts';
import { mergePack } from '../content/merge.ts';
import type { PackError } from '../content/errors.ts';
import { type ReadFile, isAbsolute, resolvePath } from '../tiled/files.ts';
import type { TiledMap } from '../tiled/model.ts';
import { MapError, type Problem, Problems, quoted, reasonOf } from '../tiled/problems.ts';
import { mapProperty } from './features.ts';
import { readText } from './text-file.ts';
import { MAP_PROPERTIES } from './map-properties.ts';

const MOST_KILOBYTES = { pack: 256, image: 256 } as const;
const PNG = '\x89PNG';

export interface LoadedPack {
  readonly path: string;
  /** Missing when it has errors. */
  readonly content?: Content;
  readonly problems: readonly Problem[];
  /** Itself and its images, found or not. */
  readonly files: readonly string[];
}

/** Other games have a property "content" too, so one that names no YAML file is only a warning. */
export function packPathOf(map: TiledMap, problems: Problems): string | undefined {
  const written = mapProperty(
    { map, content: BASE_CONTENT, problems },
    'content',
    MAP_PROPERTIES.content.kind,
  );
  if (written === undefined) return undefined;
  const is = `the property "content" is ${quoted(written)}`;
  if (!/\.ya?ml$/i.test(written)) problems.warn(map.path, `${is}, which is no .yaml file, so it is ignored.`);
  else if (isAbsolute(written))
    problems.error(map.path, `${is}, an absolute path. Keep the pack beside the map.`);
  else return resolvePath(map.path, written);
  return undefined;
}

function imagesIn(records: Records): { readonly written: string; readonly path: PackError['path'] }[] {
  return SECTION_NAMES.flatMap((section) =>
    Object.entries<{ look?: object; about?: unknown }>(records[section]).flatMap(([name, { look = {} }]) =>
      Object.entries(look)
        .filter(([field]) => field === 'image' || field === 'portrait')
        .map(([field, written]) => ({ written: written as string, path: [section, name, 'look', field] })),
    ),
  );
}

/** Throws the cause. */
async function dataUrlOf(file: string, read: ReadFile): Promise<string> {
  const bytes = await read(file);
  if (!bytes) throw new Error('is missing');
  if (bytes.length > MOST_KILOBYTES.image << 10) throw new Error(`is larger than ${MOST_KILOBYTES.image} kB`);
  const binary = strFromU8(bytes, true);
  if (!binary.startsWith(PNG)) throw new Error('is not a PNG');
  return `data:image/png;base64,${btoa(binary)}`;
}

async function readPack(
  path: string,
  text: string,
  read: ReadFile,
  problems: Problems,
  files: string[],
): Promise<Content | undefined> {
  const yaml = (await import('./yaml/yaml-file.ts')).readYaml(path, text, isPackProse);
  for (const error of yaml.errors) problems.caught(path, error);
  if (problems.anyError) return undefined;
  const where = (keys: PackError['path']): string =>
    [
      yaml.where(keys),
      ...keys.slice(0, 2).map((key, n) => (n === 0 ? String(key) : quoted(String(key)))),
    ].join(', ');

  const { records, errors } = mergePack(BASE_CONTENT, yaml.data);
  for (const error of errors) problems.error(where(error.path), error.cause);
  if (problems.anyError) return undefined;
  for (const { keys, error } of yaml.dottedThousands)
    if (isWholeField(yaml.data, keys)) problems.caught(path, error);
  if (problems.anyError) return undefined;
  const images = new Map<string, string>();
  for (const { written, path: keys } of imagesIn(records).filter((one) => !images.has(one.written))) {
    const file = resolvePath(path, written);
    files.push(file);
    await dataUrlOf(file, read).then(
      (url) => images.set(written, url),
      (thrown: unknown) =>
        problems.warn(
          where(keys),
          `the image ${file} ${reasonOf(thrown)}, so the game's own picture is used.`,
        ),
    );
  }
  return { ...records, images: Object.fromEntries(images) };
}

/** `namer` is the map that names it. Bad input never throws: it comes back as problems. */
export async function loadPack(path: string, namer: string, read: ReadFile): Promise<LoadedPack> {
  const [problems, files] = [new Problems(), [path]];
  let content: Content | undefined;
  try {
    const bytes = await read(path);
    if (!bytes) throw new MapError(namer, `the pack ${path} is missing.`);
    if (bytes.length > MOST_KILOBYTES.pack << 10)
      throw new MapError(path, `it is larger than ${MOST_KILOBYTES.pack} kB.`);
    content = await readPack(path, readText(path, bytes), read, problems, files);
  } catch (thrown) {
    problems.caught(path, thrown);
  }
  return { path, content, problems: problems.list(), files };
}
