// Plays a job through the real rules: the party fights as veterans, and between fights walks straight at its goal.
import { act, beginAdventure, senderOf } from '../../src/adventure/act.ts';
import { decide } from '../../src/ai/decide.ts';
import { setUpScenario } from '../../src/save/setup.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { centreOf } from '../../src/geometry/outline.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { routeFor } from '../../src/rules/actions/routes.ts';
import { isRefusal } from '../../src/rules/apply.ts';
import { openObjectives } from '../../src/rules/objectives/progress.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { isOver, unitNamed } from '../../src/rules/state/state.ts';

/** After this many of its turns in all, or ticks of walking, it walks away. */
const MOST_TURNS = 30;
const MOST_TICKS = 3000;
/** Ticks after which the way is worked out again: while walking, and while standing. */
const RETHINK = { walking: 60, standing: 10 };

function goalPlace(stage, state) {
  const { goal, unit, outline } = openObjectives(stage, state).find((one) => one.goal !== 'protect');
  return goal === 'defeat' ? unitNamed(state, unit).at : centreOf(outline);
}

/** Gives the state in which the job ended, and the turns that the party had. */
export async function fightJob(library, job, party) {
  const map = await generateJob(library, job, party);
  const scenario = setUpScenario((await loadScenario(map.path, map.files)).scenario, { party });
  const stage = scenario.stage(scenario.first);
  let { adventure } = beginAdventure(scenario, job.seed);
  const tries = (command) => {
    const result = act(scenario, adventure, command, senderOf(adventure, command));
    if (!isRefusal(result)) adventure = result.adventure;
    return !isRefusal(result);
  };
  let [turns, ticks] = [0, 0];
  while (!isOver(adventure.state) && turns < MOST_TURNS && ticks < MOST_TICKS) {
    const { state } = adventure;
    if (state.phase === 'combat') {
      if (!tries(decide(stage, knowledgeOf(state, state.turn)).command)) tries({ type: 'end-turn' });
      if (state.turn === 'party' && adventure.state.turn === 'enemy') turns++;
      continue;
    }
    const leader = unitNamed(state, state.leader);
    if (ticks++ % (leader.walk ? RETHINK.walking : RETHINK.standing) === 0)
      tries({
        type: 'move',
        unit: leader.name,
        route: routeFor(stage, state, leader, goalPlace(stage, state)),
      });
    tries({ type: 'tick' });
  }
  return { state: adventure.state, turns, ticks };
}
