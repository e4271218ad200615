// What a guard does on getting to whatever they came to look at.
import { type Point, distance } from '../../geometry/point.ts';
import { ringBell, sendRunner } from '../actions/bell.ts';
import { planDoor, swingDoor } from '../actions/doors.ts';
import { FIXTURE_REACH, setLamp } from '../actions/fixtures.ts';
import { CALL_RANGE } from '../perception/alarm.ts';
import { guardsWithin } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Task, Unit } from '../state/unit.ts';
import { isSameClue, removeClue } from './clues.ts';
import { raiseSearch } from './search.ts';
import { BODY_SURE } from './tasks.ts';

function findBody(draft: MapDraft, finder: Unit, task: Task): void {
  const clue = draft.state.clues.find((other) => isSameClue(other, task));
  if (!clue) return;
  removeClue(draft, clue);
  if (draft.state.alarm === 'quiet') draft.set({ alarm: 'searching' });
  draft.emit({ type: 'alarm', stage: 'searching' });
  raiseSearch(draft, finder.at, CALL_RANGE, clue.from);
  sendRunner(draft, guardsWithin(draft.state, finder.at, CALL_RANGE), clue.from ?? finder.at);
}

/** What cannot be got at is given up, so that nobody goes back to it for ever. */
export function finishTask(draft: MapDraft, guard: Unit, task: Task, at: Point): void {
  const { stage, state } = draft;
  const isAtHand = distance(guard.at, at) <= FIXTURE_REACH;
  if (task.type === 'body') {
    // It may have been dragged away since.
    const body = state.units.find(({ name }) => name === task.about);
    if (body && distance(body.at, at) <= BODY_SURE) findBody(draft, guard, task);
    return;
  }
  removeClue(draft, task);
  if (task.type === 'lamp' && isAtHand) setLamp(draft, task.about!, true, guard.name);
  if (task.type === 'ring' && isAtHand) ringBell(draft, task.about!, task.from);
  if (task.type !== 'door') return;
  const door = Number(task.about);
  if ('run' in planDoor(stage, state, guard, { type: 'door', unit: guard.name, door, open: false }))
    swingDoor(draft, guard.name, door, false);
}
