// All that stays the same through a season, and the reading of it from a designer's file.
import own from '../../assets/jobs/season.json' with { type: 'json' };
import { BASE_CONTENT } from '../content/base.ts';
import type { Content } from '../content/content.ts';
import type { PieceLibrary } from '../generator/pieces/library.ts';
import { loadYamlRecord } from '../generator/yaml-record.ts';
import { type LoadedPack, loadPack } from '../level/load-pack.ts';
import { text } from '../tiled/fields.ts';
import { isAbsolute, type ReadFile, resolvePath } from '../tiled/files.ts';
import { MapError, quoted } from '../tiled/problems.ts';
import { JobMaps } from './job-maps.ts';
import { type SeasonRules, seasonRulesSchema } from './rules.ts';

export interface SeasonScenario {
  readonly rules: SeasonRules;
  readonly content: Content;
  readonly library: PieceLibrary;
  readonly maps: JobMaps;
  readonly pack?: LoadedPack;
}

/** Opens a folder of pieces, or the game's own. */
export type OpenPieces = (folder?: string, pack?: LoadedPack) => Promise<PieceLibrary>;

const WHOLE_FIELDS = ['coin', 'hire', 'clause', 'form', 'premium', 'health'];

function isProse(keys: readonly PropertyKey[]): boolean {
  return (
    ['title', 'surnames'].includes(String(keys[0])) || ['about', 'name', 'names'].includes(String(keys[2]))
  );
}

/** `fee` and `limit` are coin in a week's terms, and scales elsewhere. A tier or a crew has only scales of coin. */
function isWhole(keys: readonly PropertyKey[]): boolean {
  const field = String(keys.at(-1));
  if (['tiers', 'crews'].includes(String(keys[0]))) return false;
  return ['weeks', 'lastJob'].includes(String(keys[0])) ? field !== 'strength' : WHOLE_FIELDS.includes(field);
}

export function ownSeason(library: PieceLibrary): SeasonScenario {
  const rules = seasonRulesSchema(BASE_CONTENT).parse({ crews: own.crews, deeds: own.deeds });
  return { rules, content: BASE_CONTENT, library, maps: new JobMaps(library) };
}

/** Throws the first error, which names its file. */
export async function loadSeason(
  path: string,
  read: ReadFile,
  openPieces: OpenPieces,
): Promise<SeasonScenario> {
  const file = await loadYamlRecord(path, read, isProse, isWhole);
  const [packPath, folder] = ['content', 'pieces'].map((name) => {
    const written = file.field(name, text.optional());
    if (written === undefined || !isAbsolute(written)) return written && resolvePath(path, written);
    throw new MapError(
      path,
      `"${name}" is ${quoted(written)}, an absolute path. Give it from the season's folder.`,
    );
  });
  const pack = packPath ? await loadPack(packPath, path, read) : undefined;
  if (pack && !pack.content) throw new Error(pack.problems[0]!.message);
  const content = pack?.content ?? BASE_CONTENT;
  const [rules, library] = [file.as(seasonRulesSchema(content)), await openPieces(folder, pack)];
  return { rules, content, library, maps: new JobMaps(library), pack };
}
