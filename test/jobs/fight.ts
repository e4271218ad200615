// Plays a job through the real rules, with the AI on any side that is given no other player.
import { beginAdventure } from '../../src/adventure/act.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { BLANK_RECORD, recordAfter } from '../../src/save/job-record.ts';
import { setUpScenario } from '../../src/save/setup.ts';
import { playMap } from '../../src/simulator/play-map.ts';
import { aiPlayer } from '../../src/simulator/players.ts';

/** The job's map, and the state in which it opens. */
export async function startJob(library, job, party, clauses) {
  const map = await generateJob(library, job, party);
  const scenario = setUpScenario((await loadScenario(map.path, map.files)).scenario, {
    party,
    ...(clauses && { clauses: { party: clauses } }),
  });
  const { adventure, events } = beginAdventure(scenario, job.seed);
  return { stage: scenario.stage(scenario.first), start: adventure.state, events };
}

/** Gives the state in which the job ended, the party's turns, the ticks for which it explored, and its record. */
export async function fightJob(library, job, squad, { party = aiPlayer(), enemy = aiPlayer(), onTurn } = {}) {
  const { stage, start, events } = await startJob(library, job, squad);
  let record = recordAfter(BLANK_RECORD, events);
  const onCommand = (_before, _command, result) => (record = recordAfter(record, result.events));
  return { ...playMap(stage, start, { party, enemy, onTurn, onCommand }), record };
}
