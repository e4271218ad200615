import { type Planned, only } from '../state/draft.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';

/** How many moves back a side can go. The list is part of the state, so every command pays for its length. */
export const MOST_UNDOS = 12;

/** The undo list once `unit` has made a move or a change of stance. */
export function undoAfter({ undo, sightings }: State, unit: Unit): State['undo'] {
  return [...undo, { unit, sightings }].slice(-MOST_UNDOS);
}

/** Takes back the last move or change of stance. The undo list is emptied by any roll or discovery. */
export function planUndo({ undo, turn }: State): Planned {
  if (undo.length === 0) return { reason: 'nothing-to-undo' };
  return {
    ap: 0,
    run: (draft) => {
      const last = draft.state.undo.at(-1)!;
      draft.update(last.unit.name, last.unit);
      draft.set({ sightings: last.sightings, undo: draft.state.undo.slice(0, -1) });
      draft.emit({ type: 'undone', unit: last.unit.name }, only(turn));
    },
  };
}
