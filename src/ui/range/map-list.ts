/** The folder of maps/ whose maps are listed first. */
const SCENES = 'scenes/';

/** Every map of the site, by its path in maps/ without its extension. */
export async function mapList(): Promise<string[]> {
  const response = await fetch('maps/index.json', { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The list of maps could not be loaded (${response.status}).`);
  const { maps } = (await response.json()) as { maps: string[] };
  const names = new Set(maps.map((path) => path.replace(/\.[^./]*$/, '')).sort());
  return [...names].sort((a, b) => Number(b.startsWith(SCENES)) - Number(a.startsWith(SCENES)));
}
