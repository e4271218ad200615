import { nameOf, siteIndex } from '../site-maps.ts';

/** The folder of maps/ whose maps are listed first. */
const SCENES = 'scenes/';

/** Every map of the site, by its path in maps/ without its extension. */
export async function mapList(): Promise<string[]> {
  const names = new Set((await siteIndex()).maps.map(nameOf).sort());
  return [...names].sort((a, b) => Number(b.startsWith(SCENES)) - Number(a.startsWith(SCENES)));
}
