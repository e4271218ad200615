import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { newSeason } from '../../jobs/season.ts';
import type { Season, SeasonChoice } from '../../save/format/season.ts';
import { SEASON_BOTS, type BotName } from './bots.ts';
import { playSeason } from './play-season.ts';
import { seasonOnDisk } from './season-file.ts';

export interface SeasonMatch extends Omit<SeasonChoice, 'seed'> {
  readonly file?: string;
  readonly bot: BotName;
}

const { file, bot, ...choice } = workerData as SeasonMatch;
const opening = seasonOnDisk(file);

expose(async (seed: number): Promise<Season> => {
  const scenario = await opening;
  return playSeason(scenario, newSeason(scenario, { ...choice, id: bot, seed }), SEASON_BOTS[bot]);
}, nodeEndpoint(parentPort!));
