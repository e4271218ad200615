// What the party leaves behind for guards to find: bodies, open doors and dead lamps.
import { centreOf } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { type Lighting, poolOfLamp } from '../perception/light.ts';
import { notices, noticesBody, noticesDarkness, unawareGuards } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { type Clue, type State, unitNamed } from '../state/state.ts';
import type { Task, Unit } from '../state/unit.ts';
import { startTask, wouldTake } from './tasks.ts';

export function isSameClue(a: Task, b: Task | undefined): boolean {
  return a.type === b?.type && a.about === b.about;
}

export function removeClue(draft: MapDraft, clue: Task): void {
  const { clues } = draft.state;
  if (clues.some((other) => isSameClue(other, clue)))
    draft.set({ clues: clues.filter((other) => !isSameClue(other, clue)) });
}

export function leaveClue(draft: MapDraft, clue: Clue): void {
  removeClue(draft, clue);
  draft.set({ clues: [...draft.state.clues, clue] });
}

/** Undefined once the story or an edit has taken it away. */
function placeOfClue({ level }: Stage, state: State, { type, about }: Clue): Point | undefined {
  if (type === 'body') return unitNamed(state, about)?.at;
  if (type === 'lamp') return level.lamps?.find(({ id }) => id === about)?.at;
  const door = level.shapes[Number(about)];
  return door && centreOf(door.outline);
}

function noticesClue({ level }: Stage, lighting: Lighting, guard: Unit, clue: Clue, at: Point): boolean {
  if (clue.type === 'body') return noticesBody(lighting, guard, at);
  if (clue.type === 'door') return notices(lighting, guard, { at, stance: 'standing' });
  const lamp = level.lamps!.find(({ id }) => id === clue.about)!;
  return noticesDarkness(lighting, guard, at, poolOfLamp(lamp).radius);
}

/** Each clue is seen to by one guard. */
export function findClues(draft: MapDraft, lighting: Lighting): void {
  const { stage } = draft;
  for (const clue of draft.state.clues) {
    const [guards, at] = [unawareGuards(draft.state), placeOfClue(stage, draft.state, clue)];
    if (!at || guards.some(({ task }) => isSameClue(clue, task))) continue;
    const finder = guards.find(
      (guard) => wouldTake(guard, clue) && noticesClue(stage, lighting, guard, clue, at),
    );
    if (finder) startTask(draft, finder.name, { type: clue.type, about: clue.about }, at);
  }
}
