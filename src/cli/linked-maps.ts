// Loads a map with all that it leads to, so that each file has one path however the maps refer to it.
import { join, relative, resolve } from 'node:path';
import { loadScenario } from '../level/load-scenario.ts';
import { DISK, passed } from './disk.ts';
import { mapPath } from './map-path.ts';
import { type LoadedMap, loadMap } from '../level/load-map.ts';

/** `path` is the first map's, as the problems and the files spell it. */
type LinkedMaps = Awaited<ReturnType<typeof loadScenario>> & { readonly path: string };

/** The `../` steps with which a path starts. */
function climbOf(path: string): string {
  return /^(\.\.\/)*/.exec(path)![0];
}

/**
 * The reader tells files apart by their paths, so in `maps/` it takes `../maps/a.tmj` and `a.tmj` for two. When that
 * happens the first map is named from the highest folder that any path climbs to, and then all paths agree.
 */
export async function loadLinkedMaps(typed: string): Promise<LinkedMaps> {
  const path = mapPath(typed);
  const loaded = await loadScenario(path, DISK);
  const { files } = loaded;
  if (new Set(files.map((file) => resolve(file))).size === files.length) return { ...loaded, path };
  const top = files.map(climbOf).reduce((a, b) => (b.length > a.length ? b : a));
  const fromTop = mapPath(join(top, relative(top, path)));
  return { ...(await loadScenario(fromTop, DISK)), path: fromTop };
}

/** One map. Its pack may be named only by a map that it leads to, whose faults are otherwise no concern. */
export async function openMap(typed: string): Promise<LoadedMap> {
  const alone = await loadMap(mapPath(typed), DISK);
  if (!alone.ok || alone.pack || alone.plot.exits.size === 0) return passed(alone);
  const { first } = await loadLinkedMaps(typed);
  return passed(first.ok && first.pack ? first : alone);
}
