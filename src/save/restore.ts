import { type Adventure, BLANK_MEMORY } from '../adventure/adventure.ts';
import { lookAgain, runKnots } from '../adventure/travel/aftermath.ts';
import { turnKeys } from '../adventure/party/loot.ts';
import { updatePresence } from '../adventure/story/presence.ts';
import { AdventureDraft } from '../adventure/draft.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { entranceOf, placeParty } from '../adventure/travel/travel.ts';
import { boxHolds } from '../geometry/box.ts';
import { initialDraft } from '../rules/start.ts';
import { decodeGame } from './decode.ts';
import { Unreadable } from './envelope.ts';
import type { SavedGame } from './format/game.ts';
import { refit } from './refit.ts';

/**
 * Fits the game to edited maps: the party steps out of new walls, and new units appear. If its map is gone,
 * it starts on the first.
 */
function moveIn(scenario: Scenario, saved: Adventure): Adventure {
  const isLost = !scenario.levels.has(saved.place);
  const home = isLost ? saved.left.find(({ place }) => place === scenario.first) : saved;
  const { place, state, memory } = home ?? {
    place: scenario.first,
    state: initialDraft(scenario.stage(scenario.first), 0, []).state,
    memory: BLANK_MEMORY,
  };
  const { dice, leader, tick, bag, rules, units } = saved.state;
  const draft = new AdventureDraft(scenario, {
    ...saved,
    place,
    memory,
    // They name shapes and people as they were.
    talk: saved.talk && { ...saved.talk, changes: undefined },
    state: { ...state, dice, leader, tick, bag, rules },
    left: saved.left.filter((visited) => visited !== home),
  });
  const party = units.filter(({ side }) => side === 'party');
  const onMap = party.every(({ at }) => boxHolds(scenario.levels.get(place)!.bounds, at));
  if (isLost || !onMap) placeParty(draft, party, entranceOf(draft));
  updatePresence(draft);
  turnKeys(draft);
  lookAgain(draft);
  return draft.adventure;
}

/** A single fight that has since become an adventure has no shared bag yet, so the leader's is taken. */
function withSharedBag(game: SavedGame): SavedGame {
  const own = game.here.units.find(({ name }) => name === game.leader)!.bag;
  return own ? { ...game, bag: [...game.bag, ...own] } : game;
}

/** Checks what the schema cannot, and gives the first fault. */
function faultIn({ here, leader }: SavedGame): string | undefined {
  const names = here.units.map(({ name }) => name);
  if (new Set(names).size < names.length) return 'two units have one name';
  const isLeader = here.units.some((unit) => unit.name === leader && unit.side === 'party' && unit.character);
  return isLeader ? undefined : 'its leader is not in the party';
}

function restoreMoment(scenario: Scenario, saved: SavedGame): Adventure {
  const fault = faultIn(saved) ?? (saved.beforeTalk && faultIn(saved.beforeTalk));
  if (fault) throw new Unreadable(`This save is damaged: ${fault}.`);
  const { game, edited } = refit(scenario, saved);
  const decoded = decodeGame(scenario, scenario.rules.progression ? withSharedBag(game) : game);
  const adventure = edited ? moveIn(scenario, decoded) : decoded;
  return { ...adventure, beforeTalk: game.beforeTalk && restoreMoment(scenario, game.beforeTalk) };
}

/** The game as it was saved, on today's maps, story and content. Throws `Unreadable`. */
export function restoreGame(scenario: Scenario, saved: SavedGame): Adventure {
  const draft = new AdventureDraft(scenario, restoreMoment(scenario, saved));
  // A conversation that an edit has undone begins again.
  if (saved.talk && !draft.adventure.talk) runKnots(draft);
  return draft.adventure;
}
