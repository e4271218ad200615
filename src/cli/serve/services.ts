// The game's own maps and the worker, as rooms need them.
import { randomInt } from 'node:crypto';
import type { Scenario } from '../../adventure/scenario.ts';
import { loadScenario } from '../../level/load-scenario.ts';
import { loadFightMap } from '../../online/fight-setup.ts';
import { GENERATED } from '../../online/requests.ts';
import type { RoomServices } from '../../online/server/services.ts';
import { DISK } from '../disk.ts';
import { atHome } from '../home.ts';
import { mapPath } from '../map-path.ts';
import { indexOf } from '../server/map-index.ts';
import type { ServeWorker } from './worker-client.ts';

/** Offered first. */
const USUAL_MAP = 'skirmish';

/** The maps at the top of `folder` that are single fights, by name. */
async function fightsIn(folder: string): Promise<Map<string, { file: string; scenario: Scenario }>> {
  const fights = new Map<string, { file: string; scenario: Scenario }>();
  for (const file of (await indexOf(folder)).maps.filter((path) => !path.includes('/'))) {
    const loaded = await loadScenario(`${folder}/${file}`, DISK);
    if (!loaded.ok || loaded.scenario.isAdventure) continue;
    const { scenario } = loaded;
    const { units } = scenario.levels.get(scenario.first)!;
    if (units.some(({ side, arrives }) => side === 'enemy' && arrives === undefined))
      fights.set(scenario.first, { file, scenario });
  }
  return fights;
}

export async function roomServices({ decide, forget, generate }: ServeWorker): Promise<RoomServices> {
  const folder = mapPath(atHome('maps'));
  const fights = await fightsIn(folder);
  const shipped = [...fights]
    .map(([name, { scenario }]) => ({ name, title: scenario.features(name).title }))
    .sort((a, b) => Number(b.name === USUAL_MAP) - Number(a.name === USUAL_MAP));
  return {
    maps: [...shipped, { name: GENERATED }],
    mapFor: async (name, mode) =>
      name === GENERATED
        ? { file: `${GENERATED}.tmj`, text: await generate(randomInt(2 ** 32), mode) }
        : { file: fights.get(name)!.file },
    load: async (map) =>
      [...fights.values()].find(({ file }) => file === map.file)?.scenario ??
      (await loadFightMap(map, folder, DISK)).scenario,
    decide,
    forget,
  };
}
