// From a designer's YAML file to the records in force. The readers of YAML and of pictures are fetched when needed.
import { BASE_CONTENT } from '../content/base.ts';
import { type Content, isAudioSection, type Records, SECTION_NAMES } from '../content/content.ts';
import { isPackProse, isWholeField } from '../content/field-kinds.ts';
import { mergePack } from '../content/merge.ts';
import type { PackError } from '../content/errors.ts';
import { type ReadFile, isAbsolute, resolvePath } from '../tiled/files.ts';
import type { TiledMap } from '../tiled/model.ts';
import { MapError, type Problem, Problems, quoted } from '../tiled/problems.ts';
import { mapProperty } from './features.ts';
import type { PackMedia } from './media/pack-media.ts';
import { readText } from './text-file.ts';
import { MAP_PROPERTIES } from './map-properties.ts';

const MOST_KILOBYTES = 256;

export interface LoadedPack {
  readonly path: string;
  /** Missing when it has errors. */
  readonly content?: Content;
  /** Missing when it names no file. */
  readonly media?: PackMedia;
  readonly problems: readonly Problem[];
  /** Itself, its pictures and its sounds, found or not. */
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

export function hasAudio(media: PackMedia | undefined): media is PackMedia {
  return media !== undefined && media.sounds.size + media.music.size > 0;
}

function namesFiles(records: Records): boolean {
  return SECTION_NAMES.some((section) =>
    Object.values<object>(records[section]).some((record) => {
      const { look = {} } = record as { look?: object };
      return isAudioSection(section) || ['image', 'portrait', 'sheet'].some((field) => field in look);
    }),
  );
}

async function readPack(
  path: string,
  text: string,
  read: ReadFile,
  problems: Problems,
  files: Set<string>,
): Promise<Pick<LoadedPack, 'content' | 'media'> | undefined> {
  const yaml = (await import('./yaml/yaml-file.ts')).readYaml(path, text, isPackProse);
  for (const error of yaml.errors) problems.caught(path, error);
  if (problems.anyError) return undefined;
  const where = (keys: PackError['path']): string =>
    [
      yaml.where(keys),
      ...keys.slice(0, 2).map((key, n) => (n === 0 ? String(key) : quoted(String(key)))),
    ].join(', ');

  const { records, errors, warnings } = mergePack(BASE_CONTENT, yaml.data);
  for (const error of errors) problems.error(where(error.path), error.cause);
  for (const warning of warnings) problems.warn(where(warning.path), warning.cause);
  if (problems.anyError) return undefined;
  for (const { keys, error } of yaml.dottedThousands)
    if (isWholeField(yaml.data, keys)) problems.caught(path, error);
  if (problems.anyError) return undefined;
  if (!namesFiles(records)) return { content: { ...records, images: {} } };
  const { images, ...media } = await (
    await import('./media/pack-media.ts')
  ).loadPackMedia(records, {
    path,
    read: (file) => {
      files.add(file);
      return read(file);
    },
    warn: (keys, cause) => problems.warn(where(keys), cause),
  });
  return { content: { ...records, images }, media };
}

/** `namer` is the map that names it. Bad input never throws: it comes back as problems. */
export async function loadPack(path: string, namer: string, read: ReadFile): Promise<LoadedPack> {
  const [problems, files] = [new Problems(), new Set([path])];
  let found: Pick<LoadedPack, 'content' | 'media'> | undefined;
  try {
    const bytes = await read(path);
    if (!bytes) throw new MapError(namer, `the pack ${path} is missing.`);
    if (bytes.length > MOST_KILOBYTES << 10)
      throw new MapError(path, `it is larger than ${MOST_KILOBYTES} kB.`);
    found = await readPack(path, readText(path, bytes), read, problems, files);
  } catch (thrown) {
    problems.caught(path, thrown);
  }
  return { path, ...found, problems: problems.list(), files: [...files] };
}
