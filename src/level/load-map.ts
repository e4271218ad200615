import { boxHolds } from '../geometry/box.ts';
import type { Level } from '../rules/state/level.ts';
import { countMap, type Counts } from '../tiled/counts.ts';
import type { MapFiles } from '../tiled/files.ts';
import type { TiledMap } from '../tiled/model.ts';
import { MapError, type Problem, Problems, quoted } from '../tiled/problems.ts';
import { readMap } from '../tiled/read-map.ts';
import { boundsOf } from './bounds.ts';
import { defaultParty } from './default-party.ts';
import { SizeCheck } from './limits.ts';
import { surveyTiles } from './painted-tiles.ts';
import type { Source } from './pieces.ts';
import { surveyObjects } from './placed-objects.ts';
import type { Scenery } from './scenery.ts';
import { shapesOf } from './shapes.ts';
import type { Survey } from './survey.ts';
import { unitsOf } from './units.ts';
import type { AmbienceName } from '../content/mood.ts';
import { type StoryLinks, featuresOf } from './features.ts';
import { type Presentation, presentationOf } from './presentation.ts';
import { checkPropertyNames } from './property-names.ts';
import { surroundingsOf } from './surroundings.ts';
import { whensOf } from './whens.ts';
import { BASE_CONTENT } from '../content/base.ts';
import type { Content } from '../content/content.ts';
import { type LoadedPack, loadPack, packPathOf } from './load-pack.ts';

interface Report {
  /** Errors first. */
  readonly problems: readonly Problem[];
  /** The map and every file that it refers to, found or not. */
  readonly files: readonly string[];
}

export interface LoadedMap extends Report {
  readonly ok: true;
  readonly map: TiledMap;
  readonly level: Level;
  readonly pack?: LoadedPack;
  /** By shape id. */
  readonly sources: readonly Source[];
  readonly scenery: Scenery;
  readonly counts: Counts;
  readonly ambience: AmbienceName;
  readonly presentation: Presentation;
  readonly plot: StoryLinks;
}

export interface RefusedMap extends Report {
  readonly ok: false;
  /** Left out when the map could not be read that far. */
  readonly counts?: Counts;
}

/** From a Tiled map to a level. Bad input never throws: it comes back as problems. A `shared` pack serves a map that names none. */
export async function loadMap(
  path: string,
  source: MapFiles,
  shared?: LoadedPack,
): Promise<LoadedMap | RefusedMap> {
  const problems = new Problems();
  const { map, files: own } = await readMap(path, source, problems);
  if (!map) return { ok: false, problems: problems.list(), files: own };

  const counts = countMap(map);
  checkPropertyNames(map, problems);
  const named = packPathOf(map, problems);
  const pack =
    named === undefined || named === shared?.path ? shared : await loadPack(named, map.path, source.read);
  const files = [...own, ...(pack?.files ?? [])];
  if (pack !== shared) problems.addAll(pack!.problems);
  if (pack && !pack.content) return { ok: false, problems: problems.list(), files, counts };
  try {
    const built = buildLevel(map, pack?.content ?? BASE_CONTENT, problems);
    if (!problems.anyError)
      return { ok: true, map, pack, ...built, problems: problems.list(), files, counts };
  } catch (thrown) {
    problems.caught(path, thrown);
  }
  return { ok: false, problems: problems.list(), files, counts };
}

function buildLevel(
  map: TiledMap,
  content: Content,
  problems: Problems,
): Pick<LoadedMap, 'level' | 'sources' | 'scenery' | 'ambience' | 'presentation' | 'plot'> {
  if (map.orientation !== 'orthogonal') {
    throw new MapError(
      map.path,
      `its orientation is ${quoted(map.orientation)}; only orthogonal maps can be played.`,
    );
  }
  const scenery: Scenery = { tiles: new Map(), objects: new Map(), surfaces: [] };
  const survey: Survey = { map, content, problems, scenery, tally: new SizeCheck(), pieces: [] };
  for (const [index, layer] of map.layers.entries()) {
    if (layer.kind === 'tiles') surveyTiles(survey, layer, index);
    if (layer.kind === 'objects') surveyObjects(survey, layer, index);
  }

  const bounds = boundsOf(survey);
  const { units, placed, others } = unitsOf(survey);
  const whens = whensOf(map);
  const made = shapesOf(
    content,
    others,
    ({ source }) => source.object !== undefined && whens.has(source.object),
  );
  const { shapes, doors, sources } = made;
  const { ambience, plot, ...placedThings } = featuresOf(survey, { ...made, whens, units, placed });
  const level = { bounds, shapes, doors, units, content, ...placedThings, ...surroundingsOf(survey) };
  for (const { name, at } of units) {
    if (!boxHolds(bounds, at))
      problems.warn(map.path, `the unit ${quoted(name)} is beyond the map's edge.`, at);
  }
  if (!problems.anyError && !units.some(({ side }) => side === 'party')) {
    const party = defaultParty(level);
    if (party.length === 0) problems.warn(map.path, 'it has no party, and no open ground to place one on.');
    units.push(...party);
  }
  return { level, sources, scenery, ambience, presentation: presentationOf(survey), plot };
}
