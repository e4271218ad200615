// How the party comes by its clauses.
import { crewClauses } from '../../content/content.ts';
import { MOST_CLAUSES } from '../../content/schema/people.ts';
import { clausesOf, setCrewClauses } from '../../rules/state/clauses.ts';
import type { CommandOf } from '../commands.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';

/** Throws when the party has no room for it. */
export function giveClause(draft: AdventureDraft, name: string): void {
  const held = clausesOf(draft.map.state, 'party');
  if (held.includes(name)) return;
  if (held.length >= MOST_CLAUSES)
    throw new Error(`the party has ${MOST_CLAUSES} clauses already: revoke() one first`);
  setCrewClauses(draft.map, 'party', [...held, name]);
  draft.tell({ type: 'clause', name });
}

/** On a map for practice. */
export function chooseClauses(
  { features, map }: AdventureDraft,
  { clauses }: CommandOf<'clauses'>,
): MaybeRefusal {
  const offered = crewClauses(map.stage.content);
  const isSound = clauses.every((name, n) => offered.includes(name) && clauses.indexOf(name) === n);
  if (!features.practice || !isSound) return { reason: 'bad-command' };
  if (clauses.length > MOST_CLAUSES) return { reason: 'full' };
  setCrewClauses(map, 'party', clauses);
  map.set({ undo: [] });
  return undefined;
}
