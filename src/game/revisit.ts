import { BLANK_MEMORY } from '../adventure/adventure.ts';
import { settle } from '../adventure/travel/aftermath.ts';
import { updatePresence } from '../adventure/story/presence.ts';
import { AdventureDraft } from '../adventure/draft.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { arrive, placeParty } from '../adventure/travel/travel.ts';
import { initialDraft } from '../rules/start.ts';
import { encodeGame } from '../save/encode.ts';
import type { SavedGame } from '../save/format/game.ts';
import { restoreGame } from '../save/restore.ts';

/** The party's arrival on a map, done again now that the map has been edited: all else there starts afresh. */
export function revisit(scenario: Scenario, arrival: SavedGame): SavedGame {
  const before = restoreGame(scenario, arrival);
  const { dice, leader, tick, bag, endless, units } = before.state;
  const party = units.filter(({ side }) => side === 'party');
  const { state } = initialDraft(scenario.stage(before.place), 0, []);
  const draft = new AdventureDraft(scenario, {
    ...before,
    state: { ...state, dice, leader, tick, bag, endless },
    memory: BLANK_MEMORY,
    talk: undefined,
    knots: [],
  });
  updatePresence(draft);
  placeParty(draft, party, party[0]!.at);
  arrive(draft);
  settle(draft);
  return encodeGame(scenario, draft.adventure);
}
