// A train runs over whoever is on its line, and is a wall until the same moment of the next round.
import { inflict } from '../effects/effects.ts';
import { knockClear } from '../effects/motion.ts';
import type { MapDraft } from '../state/draft.ts';
import { isOnLine, trainsDue } from '../state/timetable.ts';

export function setTrains(draft: MapDraft, trains: readonly string[]): void {
  const { terrain } = draft.state;
  if (trains.join() !== terrain.trains.join()) draft.set({ terrain: { ...terrain, trains } });
}

/** As the first turn of a round ends. */
export function runTrains(draft: MapDraft): void {
  const due = trainsDue(draft.stage.level, draft.state);
  setTrains(
    draft,
    due.map(({ id }) => id),
  );
  for (const train of due) {
    draft.emit({ type: 'train', id: train.id });
    inflict(
      draft,
      train.ability,
      draft.state.units.filter(({ at }) => isOnLine(train, at)),
    );
  }
  if (due.length > 0) knockClear(draft);
}
