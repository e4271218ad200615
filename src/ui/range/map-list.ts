import { isScene } from '../../level/is-map.ts';
import { nameOf, siteIndex } from '../site-maps.ts';

/** Every map of the site, by its path in maps/ without its extension. The test scenes come first. */
export async function mapList(): Promise<string[]> {
  const names = new Set((await siteIndex()).maps.map(nameOf).sort());
  return [...names].sort((a, b) => Number(isScene(b)) - Number(isScene(a)));
}
