import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { Level } from '../../rules/state/level.ts';
import type { AiLevel } from '../../rules/state/names.ts';
import { Stage } from '../../rules/state/stage.ts';
import { aiPlayer } from '../../simulator/players.ts';
import { type FightResult, type FightStart, playFight } from '../../simulator/simulate.ts';

export interface AiMatch {
  readonly level: Level;
  readonly party?: AiLevel;
  readonly enemy?: AiLevel;
}

const { level, party, enemy } = workerData as AiMatch;
const stage = new Stage(level);
const players = { party: aiPlayer(party), enemy: aiPlayer(enemy) };

expose((start: FightStart): FightResult => playFight(stage, players, start), nodeEndpoint(parentPort!));
