import { type Planned, only } from '../state/draft.ts';
import type { State } from '../state/state.ts';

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
