// How each objective stands, and what that means for the fight.
import { encloses } from '../../geometry/outline.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Objective } from '../state/level.ts';
import type { Stage } from '../state/stage.ts';
import { type Progress, type State, unitNamed } from '../state/state.ts';
import { TICKS_PER_ROUND } from '../state/time.ts';
import { type Unit, isUp } from '../state/unit.ts';

export type ObjectiveInForce = Objective & Progress;

export function newProgress({ id }: Objective): Progress {
  return { id, status: 'open', ticks: 0, held: 0 };
}

export function objectivesOf({ level }: Stage, { objectives }: State): ObjectiveInForce[] {
  return objectives.map((progress) => ({
    ...level.objectives!.find(({ id }) => id === progress.id)!,
    ...progress,
  }));
}

export function openObjectives(stage: Stage, state: State): ObjectiveInForce[] {
  return objectivesOf(stage, state).filter(({ status }) => status === 'open');
}

function standing({ units }: State, side: Unit['side']): Unit[] {
  return units.filter((unit) => unit.side === side && isUp(unit));
}

export function standsIn(state: State, side: Unit['side'], { outline }: Objective): boolean {
  return standing(state, side).some(({ at }) => encloses(outline, at));
}

/** Time in an area counts while no enemy is in it too, and starts again when the party leaves it empty. */
export function passTime(draft: MapDraft, ticks: number): void {
  const { stage, state } = draft;
  if (state.objectives.length === 0) return;
  const objectives = objectivesOf(stage, state).map((objective, n): Progress => {
    const { id, status, goal, rounds, within } = objective;
    if (status !== 'open' || (rounds ?? within) === undefined) return state.objectives[n]!;
    const isKept = goal === 'hold' && standsIn(state, 'party', objective);
    const held = isKept ? objective.held + (standsIn(state, 'enemy', objective) ? 0 : ticks) : 0;
    return { id, status, ticks: objective.ticks + ticks, held };
  });
  draft.set({ objectives });
}

function isCleared(state: State): boolean {
  return state.units.some(({ side }) => side === 'enemy') && standing(state, 'enemy').length === 0;
}

function statusOf(state: State, objective: ObjectiveInForce): Progress['status'] {
  const { goal, outline, rounds = 1, within = Infinity, ticks, held } = objective;
  const unit = objective.unit === undefined ? undefined : unitNamed(state, objective.unit);
  const hasFallen = unit !== undefined && !isUp(unit);
  const isLate = ticks >= within * TICKS_PER_ROUND;
  // With nobody left to come there is nothing to wait for. A story may yet bring more.
  const isSafe = !state.endless && isCleared(state) && state.reserves.length === 0;
  const isMet = (): boolean => {
    switch (goal) {
      case 'reach': {
        const comers = objective.unit === undefined ? standing(state, 'party') : unit ? [unit] : [];
        return comers.length > 0 && comers.every(({ at }) => encloses(outline, at));
      }
      case 'hold':
        return held >= rounds * TICKS_PER_ROUND || (isSafe && standsIn(state, 'party', objective));
      case 'survive':
        return ticks >= rounds * TICKS_PER_ROUND || isSafe;
      case 'protect':
        return isLate;
      case 'defeat':
        return objective.unit === undefined ? isCleared(state) : hasFallen;
    }
  };
  if (hasFallen && goal !== 'defeat') return 'failed';
  return isMet() ? 'done' : isLate ? 'failed' : 'open';
}

function settleObjective(draft: MapDraft, id: string, status: Progress['status']): void {
  const objectives = draft.state.objectives.map((one) => (one.id === id ? { ...one, status } : one));
  draft.set({ objectives, undo: [] });
  draft.emit({ type: 'objective', id, done: status === 'done' });
}

export function judgeObjectives(draft: MapDraft): void {
  for (const objective of openObjectives(draft.stage, draft.state)) {
    const status = statusOf(draft.state, objective);
    if (status !== 'open') settleObjective(draft, objective.id, status);
  }
}

/** An adventure is never won on one map, and a failure that its story has an answer to does not lose it. */
export function outcomeOf(stage: Stage, state: State): 'won' | 'lost' | undefined {
  const needed = objectivesOf(stage, state).filter(({ optional }) => !optional);
  if (needed.some(({ status, failed }) => status === 'failed' && !(state.endless && failed))) return 'lost';
  if (state.endless) return undefined;
  const tasks = needed.filter(({ goal }) => goal !== 'protect');
  const isWon = tasks.length > 0 ? tasks.every(({ status }) => status === 'done') : isCleared(state);
  return isWon ? 'won' : undefined;
}

/** Whole rounds until an objective is met by waiting, and until it is too late. */
export function roundsLeftOf({ goal, rounds, within, ticks, held }: ObjectiveInForce): {
  toWait?: number;
  toLimit?: number;
} {
  const left = (all: number | undefined, passed: number): number | undefined =>
    all === undefined ? undefined : Math.max(0, Math.ceil(all - passed / TICKS_PER_ROUND));
  if (goal === 'protect') return { toWait: left(within, ticks) };
  return { toWait: left(rounds, goal === 'hold' ? held : ticks), toLimit: left(within, ticks) };
}
