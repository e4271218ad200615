// The units that objectives and hunters name.
import { didYouMean } from '../../content/near-miss.ts';
import { type Problems, quoted } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';

/** Anyone who is not an enemy may come from another map, with the party. */
export function checkUnitNames(maps: readonly LoadedMap[], problems: Problems): void {
  const visitors = maps.flatMap(({ level }) => level.units.filter(({ side }) => side !== 'enemy'));
  for (const { level, plot } of maps) {
    const names = [...level.units, ...visitors].map(({ name }) => name);
    for (const { name, where, at } of plot.units) {
      if (!names.includes(name))
        problems.warn(where, `there is no unit ${quoted(name)} on this map.${didYouMean(name, names)}`, at);
    }
  }
}
