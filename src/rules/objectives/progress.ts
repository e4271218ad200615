// How each objective stands, and what that means for the fight.
import type { MapDraft } from '../state/draft.ts';
import type { Objective } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import type { Progress, State } from '../state/state.ts';
import { TICKS_PER_ROUND } from '../state/time.ts';
import { areaOfGoal, carryingAfter } from './fetch.ts';
import {
  enemiesOf,
  GOAL_RULES,
  hasFallen,
  isCleared,
  isLate,
  standing,
  standsIn,
  type ObjectiveInForce,
} from './goals.ts';

export function newProgress({ id }: Objective): Progress {
  return { id, status: 'open', ticks: 0, held: 0 };
}

export function objectivesOf({ level }: Stage, { objectives }: State): ObjectiveInForce[] {
  return objectives.map((progress) => {
    const objective = level.objectives!.find(({ id }) => id === progress.id)!;
    return { ...objective, ...progress, outline: areaOfGoal(objective, progress) };
  });
}

export function openObjectives(stage: Stage, state: State): ObjectiveInForce[] {
  return objectivesOf(stage, state).filter(({ status }) => status === 'open');
}

export function passTime(draft: MapDraft, ticks: number): void {
  for (const { id, rounds, within, ticks: before } of openObjectives(draft.stage, draft.state))
    if ((rounds ?? within) !== undefined) advance(draft, id, { ticks: before + ticks });
}

/** Time in an area counts while no enemy is in it too, and starts again when the party leaves it. */
export function keepAreas(draft: MapDraft, ticks: number): void {
  const { stage, state } = draft;
  for (const objective of openObjectives(stage, state)) {
    const isKept = GOAL_RULES[objective.goal].isKept?.(state, objective);
    const held = isKept ? objective.held + (standsIn(state, 'enemy', objective) ? 0 : ticks) : 0;
    if (held !== objective.held) advance(draft, objective.id, { held });
  }
}

function statusOf(state: State, objective: ObjectiveInForce): Progress['status'] {
  const { guardsUnit, isMet } = GOAL_RULES[objective.goal];
  if (guardsUnit && hasFallen(state, objective)) return 'failed';
  return isMet(state, objective) ? 'done' : isLate(objective) ? 'failed' : 'open';
}

function advance(draft: MapDraft, id: string, changes: Partial<Progress>): void {
  draft.set({
    objectives: draft.state.objectives.map((one) => (one.id === id ? { ...one, ...changes } : one)),
  });
}

function moveThings(draft: MapDraft): void {
  for (const objective of openObjectives(draft.stage, draft.state)) {
    const changes = objective.goal === 'fetch' && carryingAfter(draft.state, objective);
    if (!changes) continue;
    advance(draft, objective.id, changes);
    draft.set({ undo: [] });
    if (changes.carrier !== undefined)
      draft.emit({ type: 'picked-up', unit: changes.carrier, id: objective.id });
  }
}

export function judgeObjectives(draft: MapDraft): void {
  moveThings(draft);
  for (const { id, goal, unit, faced } of openObjectives(draft.stage, draft.state))
    if (goal === 'defeat' && !faced && enemiesOf(draft.state, unit).length > 0)
      advance(draft, id, { faced: true });
  for (const objective of openObjectives(draft.stage, draft.state)) {
    const status = statusOf(draft.state, objective);
    if (status === 'open') continue;
    advance(draft, objective.id, { status });
    draft.set({ undo: [] });
    draft.emit({ type: 'objective', id: objective.id, done: status === 'done' });
  }
}

/** Those that win the game. With none, it is won by clearing the map. */
export function tasksOf(stage: Stage, state: State): ObjectiveInForce[] {
  return objectivesOf(stage, state).filter(({ optional, goal }) => !optional && goal !== 'protect');
}

/** A failure that the story has an answer to does not lose the game. */
export function losesGame({ rules }: State, { optional, status, failed }: ObjectiveInForce): boolean {
  return !optional && status === 'failed' && (rules.winnable || failed === undefined);
}

/** It is a draw when the last of the party falls together with the last enemy, or in the moment of winning. */
export function verdictOn({ stage, state, events }: MapDraft): 'won' | 'lost' | 'drawn' | undefined {
  const tasks = tasksOf(stage, state);
  const hasFailed = objectivesOf(stage, state).some((objective) => losesGame(state, objective));
  const isDone = tasks.length > 0 ? tasks.every(({ status }) => status === 'done') : isCleared(state);
  const isWon = state.rules.winnable && isDone && !hasFailed;
  if (standing(state, 'party').length > 0) return hasFailed ? 'lost' : isWon ? 'won' : undefined;
  const enemyFell = events.some(
    ({ event }) => event.type === 'fell' && enemiesOf(state, event.unit).length > 0,
  );
  return isWon || (state.rules.winnable && enemyFell && isCleared(state)) ? 'drawn' : 'lost';
}

/** Whole rounds until an objective is met by waiting, and until it is too late. */
export function roundsLeftOf(objective: ObjectiveInForce): { toWait?: number; toLimit?: number } {
  const left = (all: number | undefined, passed: number): number | undefined =>
    all === undefined ? undefined : Math.max(0, Math.ceil(all - passed / TICKS_PER_ROUND));
  const { goal, within, ticks } = objective;
  const wait = GOAL_RULES[goal].waitOf?.(objective);
  return { toWait: wait && left(...wait), toLimit: goal === 'protect' ? undefined : left(within, ticks) };
}
