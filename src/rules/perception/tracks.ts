// Tracks in snow, which guards follow and which give away whoever is hidden.
import { startTask, wouldTake } from '../exploring/tasks.ts';
import type { MapDraft } from '../state/draft.ts';
import { fighters, opposing, type PlayingSide } from '../state/state.ts';
import { isUp } from '../state/unit.ts';
import type { Lighting } from './light.ts';
import { notices, unawareGuards } from './notice.ts';
import { pointSight, tipOff } from './perception.ts';

/** A side that sees any of an opponent's tracks knows where they end. */
export function readTracks(draft: MapDraft, side: PlayingSide): void {
  if (!draft.stage.environment?.tracks) return;
  const isSeen = pointSight(draft, side);
  for (const unit of draft.state.units)
    if (unit.side === opposing(side) && isUp(unit) && unit.tracks.some(isSeen))
      tipOff(draft, side, unit, unit.tracks);
}

/** A guard who has nothing more pressing to do goes to the freshest print that they notice. */
export function findTracks(draft: MapDraft, lighting: Lighting): void {
  const prints = fighters(draft.state, 'party').flatMap(({ tracks }) => tracks);
  for (const guard of prints.length > 0 ? unawareGuards(draft.state) : []) {
    if (guard.task?.type === 'tracks' || !wouldTake(guard, { type: 'tracks' })) continue;
    const print = prints.findLast((at) => notices(lighting, guard, { at, stance: 'crouched' }));
    if (print) startTask(draft, guard.name, { type: 'tracks' }, print);
  }
}
