// The alarm bell: who runs to it, and what it does.
import { distance, type Point } from '../../geometry/point.ts';
import { routeLength, routeToward } from '../../world/route.ts';
import { raiseSearch } from '../exploring/search.ts';
import { startTask } from '../exploring/tasks.ts';
import { callForHelp } from '../perception/alarm.ts';
import { knowledgeOf } from '../perception/knowledge.ts';
import { unawareGuards } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Alarm } from '../state/level.ts';
import { fighters, unitNamed } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { FIXTURE_AP, reachesFixture, workingAlarms } from './fixtures.ts';
import { march } from './march.ts';
import { priceOf } from './move.ts';
import { answerFromOverwatch, drawsFire } from './overwatch.ts';
import { safeRouteToward } from './safe-ground.ts';

/** Metres: nobody runs for a bell that is farther off. */
const FARTHEST_BELL = 30;

function isWorthRinging({ state }: MapDraft): boolean {
  return state.alarm !== 'rung' && unawareGuards(state).length > 0;
}

/** Metres on foot, or Infinity where there is no way to it. */
function metresToBell({ stage, state }: MapDraft, guard: Unit, bell: Alarm): number {
  const route = routeToward({ world: stage.walkways(state), bodies: [] }, guard.at, bell.at);
  return reachesFixture(stage, state, route.at(-1)!, bell.at) ? routeLength(route) : Infinity;
}

/** Whoever of `guards` has the shortest walk to a bell that works, unless someone is on the way already. */
export function sendRunner(draft: MapDraft, guards: readonly Unit[], from?: Point): void {
  const { stage, state } = draft;
  if (!isWorthRinging(draft) || state.units.some((unit) => isUp(unit) && unit.task?.type === 'ring')) return;
  const [run] = guards
    .filter(({ kind }) => stage.content.kinds[kind]!.rings)
    .flatMap((guard) =>
      workingAlarms(stage, state)
        .filter((bell) => distance(guard.at, bell.at) <= FARTHEST_BELL)
        .map((bell) => ({ guard, bell, metres: metresToBell(draft, guard, bell) })),
    )
    .filter(({ metres }) => metres < Infinity)
    .sort((a, b) => a.metres - b.metres);
  if (!run) return;
  const [{ guard, bell }, type] = [run, 'ring' as const];
  if (!guard.alert) return startTask(draft, guard.name, { type, about: bell.id, from }, bell.at);
  draft.update(guard.name, { task: { type, about: bell.id } });
  draft.emit({ type: 'suspicious', unit: guard.name, task: type });
}

/** In a fight every guard joins it. Otherwise they all search, round the bell or towards where a shot came `from`. */
export function ringBell(draft: MapDraft, id: string, from?: Point): void {
  const bell = workingAlarms(draft.stage, draft.state).find((alarm) => alarm.id === id);
  if (!bell) return;
  draft.set({ alarm: 'rung' });
  draft.emit({ type: 'alarm', stage: 'rung', at: bell.at });
  if (draft.state.phase === 'exploring') return raiseSearch(draft, bell.at, Infinity, from);
  draft.set({ contact: unitNamed(draft.state, draft.state.leader)?.at });
  callForHelp(draft);
}

/** As the enemy's turn begins. The runner was picked before the party's, and spends the whole turn on it. */
export function runForBell(draft: MapDraft): void {
  const { stage } = draft;
  const runner = fighters(draft.state, 'enemy').find(({ task }) => task?.type === 'ring');
  if (!runner) return;
  const { name } = runner;
  const bell = workingAlarms(stage, draft.state).find(({ id }) => id === runner.task!.about);
  if (!bell || !isWorthRinging(draft) || runner.ap === 0) return void draft.update(name, { task: undefined });
  const isThere = (): boolean => reachesFixture(stage, draft.state, draft.unit(name).at, bell.at);
  const [known, walker] = [knowledgeOf(draft.state, 'enemy'), draft.update(name, { stance: 'standing' })];
  const route = isThere() ? undefined : safeRouteToward(stage, known, walker, bell.at);
  const walked = route && march(draft, name, route, () => drawsFire(draft, name));
  if (walked?.halt === 'overwatch') answerFromOverwatch(draft, name);
  if (!isUp(draft.unit(name))) return;
  const rings = isThere() && walker.ap - (walked ? priceOf(walker, walked).ap : 0) >= FIXTURE_AP;
  // With no way there, they fight instead.
  if (!rings && !route) return void draft.update(name, { task: undefined });
  draft.update(name, { ap: 0, leftoverAp: 0, task: rings ? undefined : runner.task });
  if (rings) ringBell(draft, bell.id);
}
