import { centreOf, nearestOn } from '../../geometry/outline.ts';
import { direction, distance, type Point } from '../../geometry/point.ts';
import { castRay } from '../../visibility/ray.ts';
import { shapesAt } from '../../world/nearby.ts';
import { stopsSight } from '../../world/shape.ts';
import { leaveClue, removeClue } from '../exploring/clues.ts';
import { makeSound } from '../perception/alarm.ts';
import { HEARD } from '../perception/notice.ts';
import { emitChanges } from '../perception/perception.ts';
import type { MapCommandOf } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { wouldCrush } from './footing.ts';
import { shoveClear } from './movement.ts';

export const DOOR_AP = 1;
/** Metres from a door at which it can be opened or shut. */
export const DOOR_REACH = 1.3;

/** The shut doors that must open before anyone can stand at `point`. */
export function doorsAt(stage: Stage, state: State, point: Point): number[] {
  return shapesAt(stage.world(state), point)
    .map((shape) => shape.id)
    .filter((id) => stage.doors.has(id));
}

export function reachesDoor(stage: Stage, state: State, from: Point, door: number): boolean {
  const handle = nearestOn(stage.level.shapes[door]!.outline, from);
  const near = { x: handle.x + (from.x - handle.x) * 0.05, y: handle.y + (from.y - handle.y) * 0.05 };
  const barred = (): boolean =>
    castRay(stage.world(state), from, near, (shape) => shape.id !== door && stopsSight(shape)) === 'stopped';
  return distance(from, handle) <= DOOR_REACH && !barred();
}

export function withDoor(state: State, door: number, open: boolean): Pick<State, 'terrain'> {
  const others = state.terrain.openDoors.filter((id) => id !== door);
  return { terrain: { ...state.terrain, openDoors: open ? [...others, door] : others } };
}

function isKeptShut({ level }: Stage, door: number): boolean {
  return level.doors.some(({ shape, open }) => shape === door && !open);
}

export function swingDoor(draft: MapDraft, name: string, door: number, open: boolean): void {
  const { side, stance } = draft.unit(name);
  draft.set({ ...withDoor(draft.state, door, open), undo: [] });
  const event = { type: 'door', unit: name, door, open } as const;
  emitChanges(draft, [{ event, shape: draft.stage.level.shapes[door]!, told: [side] }]);
  const clue = { type: 'door', about: String(door) } as const;
  if (!open) removeClue(draft, clue);
  if (side !== 'party') return;
  if (open && isKeptShut(draft.stage, door)) leaveClue(draft, clue);
  // Someone who is crouched eases it.
  if (stance === 'standing') makeSound(draft, centreOf(draft.stage.level.shapes[door]!.outline), HEARD.door);
}

export function planDoor(
  stage: Stage,
  state: State,
  unit: Unit,
  { door, open }: MapCommandOf<'door'>,
): Planned {
  if (!stage.doors.has(door) || state.terrain.absent.includes(door)) return { reason: 'bad-command' };
  if (state.terrain.lockedDoors.includes(door)) return { reason: 'locked' };
  if (state.terrain.openDoors.includes(door) === open) return { reason: 'already-so' };
  if (!reachesDoor(stage, state, unit.at, door)) return { reason: 'too-far' };
  if (!open && wouldCrush(stage, state, stage.level.shapes[door]!)) return { reason: 'occupied' };
  return {
    ap: DOOR_AP,
    run: (draft) => {
      draft.update(unit.name, {
        facing: direction(unit.at, nearestOn(stage.level.shapes[door]!.outline, unit.at)),
      });
      swingDoor(draft, unit.name, door, open);
      shoveClear(draft);
    },
  };
}
