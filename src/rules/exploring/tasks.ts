// What takes a guard away from their duty.
import { distance, type Point } from '../../geometry/point.ts';
import { stopWalking } from '../actions/movement.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { TASK_TYPES, type Task, type Unit } from '../state/unit.ts';

/** Above this a guard stops to stare, and will come to look. */
export const SUSPICIOUS = 0.35;
/** Ticks for which a guard stares before setting off, or before crying out. */
export const STARE_TICKS = TICKS_PER_SECOND;
/** Metres from a body at which a guard is sure of it. */
export const BODY_SURE = 2.5;
/** Metres by which a sound must have moved to be a new one. */
const SAME_PLACE = 1;

function isBusier(task: Task | undefined, than: Task): boolean {
  return task !== undefined && TASK_TYPES.indexOf(task.type) > TASK_TYPES.indexOf(than.type);
}

/** Whether a guard would drop what they are doing for this. */
export function wouldTake({ task: old }: Unit, task: Task): boolean {
  return !isBusier(old, task) && !(old?.type === task.type && old.about !== undefined);
}

/** The guard stares at the place, and then goes there. */
export function startTask(draft: MapDraft, name: string, task: Task, at: Point): void {
  const guard = draft.unit(name);
  const { duty, suspicion } = guard;
  if (!duty || !wouldTake(guard, task)) return;
  const isSame = guard.task?.type === task.type;
  if (isSame && duty.lookAt && distance(duty.lookAt, at) < SAME_PLACE) return;
  stopWalking(draft, name);
  draft.update(name, {
    task,
    suspicion: Math.max(suspicion, SUSPICIOUS),
    duty: { ...duty, lookAt: at, pause: STARE_TICKS },
  });
  draft.set({ undo: [] });
  draft.traces.push({ type: 'noticed', unit: name, notice: task.type });
  if (!isSame) draft.emit({ type: 'suspicious', unit: name, task: task.type });
}
