// The game's own maps and the worker, as rooms need them.
import { randomInt } from 'node:crypto';
import type { Scenario } from '../../adventure/scenario.ts';
import { loadScenario } from '../../level/load-scenario.ts';
import { loadFightMap } from '../../online/fight-setup.ts';
import type { ListedMap } from '../../online/messages.ts';
import { GENERATED } from '../../online/requests.ts';
import type { RoomServices } from '../../online/server/services.ts';
import { DISK } from '../disk.ts';
import { atHome } from '../home.ts';
import { mapPath } from '../map-path.ts';
import { indexOf } from '../map-server/map-index.ts';
import { logServer } from './log.ts';
import type { ServeWorker } from './worker-client.ts';

/** Offered first. */
const USUAL_MAP = 'skirmish';

/** Undefined unless the map is a single fight, with an enemy there from the start. */
async function fightAt(path: string): Promise<Scenario | undefined> {
  const loaded = await loadScenario(path, DISK);
  if (!loaded.ok || !loaded.scenario.rules.winnable) return undefined;
  const { units } = loaded.scenario.levels.get(loaded.scenario.first)!;
  return units.some(({ side, arrives }) => side === 'enemy' && arrives === undefined)
    ? loaded.scenario
    : undefined;
}

export async function roomServices({ decide, forget, generate }: ServeWorker): Promise<RoomServices> {
  const folder = mapPath(atHome('maps'));
  const files = new Map((await indexOf(folder)).maps.map((file) => [file.replace(/\.\w+$/, ''), file]));
  const loads = new Map<string, Promise<Scenario | undefined>>();
  const fightIn = (file: string): Promise<Scenario | undefined> => {
    if (!loads.has(file)) loads.set(file, fightAt(`${folder}/${file}`));
    return loads.get(file)!;
  };
  const listed: ListedMap[] = [];
  for (const [name, file] of files) {
    const scenario = name.includes('/') ? undefined : await fightIn(file);
    if (scenario)
      listed[name === USUAL_MAP ? 'unshift' : 'push']({ name, title: scenario.features(name).title });
  }
  return {
    maps: [...listed, { name: GENERATED }],
    isFight: async (name) =>
      name === GENERATED || (files.has(name) && Boolean(await fightIn(files.get(name)!))),
    mapFor: async (name, mode) =>
      name === GENERATED
        ? { file: `${GENERATED}.tmj`, text: await generate(randomInt(2 ** 32), mode) }
        : { file: files.get(name)! },
    load: async (map) =>
      (!map.text && (await fightIn(map.file))) || (await loadFightMap(map, folder, DISK)).scenario,
    decide,
    forget,
    log: logServer,
  };
}
