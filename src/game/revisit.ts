import { BLANK_MEMORY } from '../adventure/adventure.ts';
import { settle } from '../adventure/aftermath.ts';
import { recast } from '../adventure/cast.ts';
import { Chapter } from '../adventure/chapter.ts';
import type { Realm } from '../adventure/realm.ts';
import { arrive, placeParty } from '../adventure/travel.ts';
import { setOut } from '../rules/start.ts';
import { encodeGame } from '../save/encode.ts';
import type { SavedGame } from '../save/format/game.ts';
import { restoreGame } from '../save/restore.ts';

/** The party's arrival on a map, done again now that the map has been edited: all else there starts afresh. */
export function revisit(realm: Realm, arrival: SavedGame): SavedGame {
  const before = restoreGame(realm, arrival);
  const { dice, leader, tick, bag, endless, units } = before.state;
  const party = units.filter(({ side }) => side === 'party');
  const { state } = setOut(realm.stage(before.place), 0, []);
  const chapter = new Chapter(realm, {
    ...before,
    state: { ...state, dice, leader, tick, bag, endless },
    memory: BLANK_MEMORY,
    talk: undefined,
    knots: [],
  });
  recast(chapter);
  placeParty(chapter, party, party[0]!.at);
  arrive(chapter);
  settle(chapter);
  return encodeGame(realm, chapter.adventure);
}
