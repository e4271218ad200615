// A designer's ways round an adventure: to any map, and back to the first arrival on one.
import { type Adventure, BLANK_MEMORY } from '../adventure/adventure.ts';
import { AdventureDraft } from '../adventure/draft.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { settle } from '../adventure/travel/aftermath.ts';
import { travel } from '../adventure/travel/travel.ts';
import { centreOf } from '../geometry/outline.ts';
import { distance } from '../geometry/point.ts';
import { endCombat } from '../rules/actions/contact.ts';
import { initialDraft } from '../rules/start.ts';
import { encodeGame } from '../save/encode.ts';
import type { Save } from '../save/format/game.ts';
import { restoreGame } from '../save/restore.ts';
import type { Game } from './game.ts';

/** The Start named by the nearest exit that leads to `place`, if there is one. */
function startFor({ features, map }: AdventureDraft, place: string): string | undefined {
  const { at } = map.unit(map.state.leader);
  return features.exits
    .filter((exit) => exit.map === place)
    .sort((a, b) => distance(centreOf(a.outline), at) - distance(centreOf(b.outline), at))[0]?.start;
}

function travelled(scenario: Scenario, from: Adventure, place: string): Adventure {
  const draft = new AdventureDraft(scenario, {
    ...from,
    ...(from.ending !== undefined && { ending: undefined, picture: undefined, epilogue: undefined }),
    talk: undefined,
    beforeTalk: undefined,
    shop: undefined,
    knots: [],
    tallies: [],
  });
  if (from.state.phase === 'combat') endCombat(draft.map);
  draft.map.set({ inFlight: [] });
  travel(draft, { map: place, start: startFor(draft, place) });
  settle(draft);
  return draft.adventure;
}

/** The party leaves whatever it is doing, and arrives on `place` as if by an exit. */
export function jumpedTo(scenario: Scenario, save: Save, place: string): Save {
  return {
    ...save,
    game: encodeGame(scenario, travelled(scenario, restoreGame(scenario, save.game), place)),
  };
}

/** The party's map as the designer left it. The story and the bag stay as they are. */
function withMapReset(scenario: Scenario, save: Save): Save {
  const adventure = restoreGame(scenario, save.game);
  const { dice, leader, tick, bag, rules, units } = adventure.state;
  const stage = scenario.stage(adventure.place);
  const party = units.filter(({ side }) => side === 'party');
  const game = encodeGame(scenario, {
    ...adventure,
    state: { ...initialDraft(stage, 0, []).state, dice, leader, tick, bag, rules, units: party },
    memory: BLANK_MEMORY,
    dead: adventure.dead.filter((name) => !stage.level.units.some((unit) => unit.name === name)),
  });
  return { ...save, game };
}

/** Keeps a game as it was just before its first arrival on each map. */
export class FirstVisits {
  private readonly before = new Map<string, Save>();

  /** Call it whenever the party has come on to a map. */
  note(game: Game): void {
    if (game.departure) this.noteLeaving(game, game.departure, game.adventure.place);
  }

  noteLeaving(game: Game, from: Adventure, to: string): void {
    if (![from, ...from.left].some(({ place }) => place === to)) this.before.set(to, game.save(0, from));
  }

  /** The first arrival on the party's map, done again. If that was before this game was loaded, only the map is reset. */
  again(scenario: Scenario, running: Game): Save {
    const { place } = running.adventure;
    const save = this.before.get(place) ?? withMapReset(scenario, running.save(0));
    const explored = save.explored.filter(({ map }) => map !== place);
    return jumpedTo(scenario, { ...save, explored, played: Math.round(running.played) }, place);
  }
}
