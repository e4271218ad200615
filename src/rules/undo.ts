import { type Planned, only } from './play.ts';
import type { State } from './state.ts';

/** Takes back the last move or change of stance. Dice and discoveries empty the list as they happen. */
export function planUndo({ undo, turn }: State): Planned {
  if (undo.length === 0) return { reason: 'nothing-to-undo' };
  return {
    ap: 0,
    run: (play) => {
      const last = play.state.undo.at(-1)!;
      play.update(last.unit.name, last.unit);
      play.set({ sightings: last.sightings, undo: play.state.undo.slice(0, -1) });
      play.emit({ type: 'undone', unit: last.unit.name }, only(turn));
    },
  };
}
