import type { Planned } from './play.ts';
import type { State } from './state.ts';

/** Takes back the last move or change of stance. Dice and discoveries empty the list as they happen. */
export function planUndo({ undo }: State): Planned {
  const last = undo.at(-1);
  if (!last) return { reason: 'nothing-to-undo' };
  return {
    ap: 0,
    run: (play) => {
      play.update(last.unit.name, last.unit);
      play.set({ sightings: last.sightings, undo: undo.slice(0, -1) });
      play.emit({ type: 'undone', unit: last.unit.name });
    },
  };
}
