import { heading } from '../../geometry/exact.ts';
import { type Point, between, moved } from '../../geometry/point.ts';
import { guardsWithin } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import { startTask } from './tasks.ts';

/** Metres between searchers, and the degrees between their bearings, which never repeat. */
const SPREAD = { metres: 4, degrees: 137 } as const;

/** Everyone within `metres` is on their guard for good, and fans out: towards `from` if a shot came from there. */
export function raiseSearch(draft: MapDraft, at: Point, metres: number, from = at): void {
  guardsWithin(draft.state, at, metres).forEach(({ name }, n) => {
    const along = between(from, at, (n % 3) / 3);
    const goal = n === 0 && from !== at ? from : moved(along, heading(n * SPREAD.degrees), SPREAD.metres);
    draft.update(name, { wary: true });
    startTask(draft, name, { type: 'search' }, goal);
  });
}
