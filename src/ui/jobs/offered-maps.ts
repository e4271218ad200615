// The maps that Set up offers.
import * as z from 'zod/mini';
import { isAlwaysDark, type JobTables } from '../../generator/tables.ts';
import { isScene } from '../../level/is-map.ts';
import { capital } from '../../text/numbers.ts';
import { SKIRMISH_TEXT } from '../../text/skirmish.ts';
import { parseDocument } from '../../tiled/document.ts';
import { fileNameOf, nameOf, siteIndex, siteMapFiles } from '../site-maps.ts';
import type { SkirmishChoice } from './skirmish-choice.ts';

export interface OfferedMap extends Pick<SkirmishChoice, 'map' | 'setting'> {
  readonly title: string;
  /** Whether night cannot be chosen for it. */
  readonly hasOwnLight?: boolean;
}

const withProperties = z.object({ properties: z.array(z.object({ name: z.string(), value: z.unknown() })) });

/** Only the map's own file is read. One that is broken has no title, and says what is wrong when it is played. */
async function titleIn(file: Promise<Uint8Array | undefined>): Promise<string | undefined> {
  try {
    const { properties } = withProperties.parse(parseDocument('', (await file)!).body);
    return z.string().parse(properties.find(({ name }) => name === 'title')?.value) || undefined;
  } catch {
    return undefined;
  }
}

/** A new map of any setting or of each, and then the site's own but for the test scenes, those in folders last. */
export async function offeredMaps({ settings }: JobTables): Promise<OfferedMap[]> {
  const index = await siteIndex();
  const { read } = siteMapFiles(index);
  const own = index.maps
    .filter((path) => !isScene(path))
    .sort((a, b) => Number(a.includes('/')) - Number(b.includes('/')))
    .map(async (path) => ({
      map: nameOf(path),
      hasOwnLight: true,
      title: (await titleIn(read(`maps/${path}`))) ?? capital(fileNameOf(nameOf(path))),
    }));
  return [
    { title: SKIRMISH_TEXT.anywhere },
    ...Object.entries(settings).map(([setting, fields]) => ({
      setting,
      title: capital(setting),
      hasOwnLight: isAlwaysDark(fields),
    })),
    ...(await Promise.all(own)),
  ];
}
