import { act } from '../adventure/act.ts';
import { type Adventure, type News, isHalted } from '../adventure/adventure.ts';
import type { Acted } from '../adventure/chapter.ts';
import type { Deed } from '../adventure/deeds.ts';
import type { Realm } from '../adventure/realm.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/commands.ts';
import type { Beat } from '../rules/play.ts';
import { encodeGame } from '../save/encode.ts';
import type { Save, SavedGame } from '../save/format/game.ts';
import { madeWithOf } from '../save/made-with.ts';
import { outcomeDigest } from '../save/outcome.ts';
import { type Entry, type Origin, type Replay, beginAt, note } from '../save/replay.ts';
import { Explored } from './explored.ts';
import { TEAMS, type Team } from '../rules/state.ts';
import { type Controllers, SINGLE_PLAYER } from './controllers.ts';

/** Nobody is on the move or under suspicion, so play can be taken up again from here. */
function isCalm(adventure: Adventure): boolean {
  const { phase, units, inFlight } = adventure.state;
  const stirring = units.some(({ side, walk, alert, suspicion, health }) =>
    side === 'party' ? walk : health > 0 && (alert || suspicion > 0),
  );
  return phase === 'exploring' && inFlight.length === 0 && !stirring && !isHalted(adventure);
}

/** A whole game from its start or its loading, across maps, with the record of all that was done in it. */
export class Run {
  readonly realm: Realm;
  /** The first map, as `?map=` names it. */
  readonly map: string;
  readonly controllers: Controllers;
  adventure: Adventure;
  /** What happened as the party came on to the map that it is on. */
  opening: readonly Beat[];
  /** News that has not been shown yet. */
  readonly news: News[];
  readonly entries: Entry[] = [];
  /** Milliseconds of play, over all sittings. */
  played = 0;
  /** The last calm moment before the latest fight, to which a beaten party can go back. */
  checkpoint: SavedGame | undefined;
  private readonly origin: Origin;
  private readonly seen = { party: new Map<string, Explored>(), enemy: new Map<string, Explored>() };
  /** The last calm moment since that fight began. Where the game was started or loaded will do for a first. */
  private calm: Adventure | undefined;

  /** Throws `Unreadable` for a save that cannot be played. */
  constructor(realm: Realm, map: string, from: Origin | Save, controllers = SINGLE_PLAYER) {
    this.controllers = 'game' in from ? from.controllers : controllers;
    const origin = 'game' in from ? from.game : from;
    const { adventure, beats, news } = beginAt(realm, origin);
    [this.realm, this.map, this.origin] = [realm, map, origin];
    [this.adventure, this.opening, this.news] = [adventure, beats, [...news]];
    if (adventure.state.phase === 'exploring') this.calm = adventure;
    if (!('game' in from)) return;
    [this.played, this.checkpoint] = [from.played, from.checkpoint];
    for (const { map: place, side, runs } of from.explored)
      if (realm.levels.has(place)) this.explored(place, side).restore(runs);
  }

  /** Where a beaten party goes back to. Without a checkpoint, that is where this game was started or loaded. */
  get fallback(): Origin {
    return this.checkpoint ?? this.origin;
  }

  act(deed: Deed, sender: Team): Acted | Refusal {
    const result = act(this.realm, this.adventure, deed, sender);
    if (isRefusal(result)) return result;
    if (result.adventure.place !== this.adventure.place) this.opening = result.beats;
    this.adventure = result.adventure;
    this.news.push(...result.news);
    note(this.entries, deed);
    if (isCalm(this.adventure)) this.calm = this.adventure;
    else if (this.calm && this.adventure.state.phase !== 'exploring')
      [this.checkpoint, this.calm] = [encodeGame(this.realm, this.calm), undefined];
    return result;
  }

  explored(place: string, team: Team): Explored {
    const seen = this.seen[team];
    if (!seen.has(place)) seen.set(place, new Explored(this.realm.levels.get(place)!.bounds));
    return seen.get(place)!;
  }

  /** `time` is in milliseconds since 1970. */
  save(time: number, adventure = this.adventure): Save {
    const { place, state } = adventure;
    const title = this.realm.site(place).title ?? place;
    return {
      map: this.map,
      where: state.phase === 'combat' ? `${title}, round ${state.round}` : title,
      time,
      played: Math.round(this.played),
      game: encodeGame(this.realm, adventure),
      checkpoint: this.checkpoint,
      explored: TEAMS.flatMap((side) =>
        [...this.seen[side]].map(([map, seen]) => ({ map, side, runs: seen.runs() })),
      ),
      controllers: this.controllers,
    };
  }

  replay(): Replay {
    const { realm, map, origin, adventure } = this;
    const madeWith = madeWithOf(
      realm,
      [adventure, ...adventure.left].map(({ place }) => place),
    );
    return { map, madeWith, origin, entries: [...this.entries], end: outcomeDigest(adventure) };
  }
}
