// Giving up is a matter between the players, so it is no command of the rules: it can come in the other side's turn.
import type { Adventure } from '../adventure/adventure.ts';
import type { AdventureResult } from '../adventure/draft.ts';
import { PLAYING_SIDES, type PlayingSide, type State } from '../rules/state/state.ts';

/** The end of a fight that `side` has conceded. */
export function afterConceding(adventure: Adventure, side: PlayingSide): AdventureResult {
  const won = side === 'enemy';
  const state: State = { ...adventure.state, phase: won ? 'won' : 'lost', undo: [] };
  return {
    adventure: { ...adventure, state },
    events: [{ event: { type: 'ended', won }, state, witnesses: PLAYING_SIDES }],
    news: [],
  };
}
