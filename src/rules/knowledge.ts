import { type State, type Team, opposing, unitsKnownTo } from './state.ts';

/** A state with all that one side cannot know taken out: hidden units, the other side's mind, and the dice. */
export type Knowledge = State & { readonly team: Team };

export function knowledgeOf(state: State, team: Team): Knowledge {
  const units = unitsKnownTo(state, team);
  // A side assumes the worst of the other: that it knows where everyone is.
  const watched = units
    .filter((unit) => unit.side === team)
    .map((unit) => ({ unit, visible: true, tick: state.tick }));
  const sightings = { ...state.sightings, [opposing(team)]: watched };
  return { ...state, team, units, sightings, dice: [], quiet: 0, inFlight: [], undo: [] };
}
