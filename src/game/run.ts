import { act } from '../adventure/act.ts';
import type { Adventure, News } from '../adventure/adventure.ts';
import type { Acted } from '../adventure/chapter.ts';
import type { Deed } from '../adventure/deeds.ts';
import type { Realm } from '../adventure/realm.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/commands.ts';
import type { Beat } from '../rules/play.ts';
import { TEAMS, type Team } from '../rules/state.ts';
import { digestOf } from '../save/digest.ts';
import { type Entry, type Origin, type Replay, beginAt, note } from '../save/replay.ts';
import type { Save } from '../save/save-file.ts';
import { snapshotOf } from '../save/snapshot.ts';
import { type Controllers, SINGLE_PLAYER } from './controllers.ts';
import { Explored } from './explored.ts';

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
  private readonly origin: Origin;
  private readonly seen = { party: new Map<string, Explored>(), enemy: new Map<string, Explored>() };

  /** `explored` comes from a save. */
  constructor(
    realm: Realm,
    map: string,
    origin: Origin,
    explored: Save['explored'] = [],
    controllers = SINGLE_PLAYER,
  ) {
    this.controllers = controllers;
    const { adventure, beats, news } = beginAt(realm, origin);
    [this.realm, this.map, this.origin] = [realm, map, origin];
    [this.adventure, this.opening, this.news] = [adventure, beats, [...news]];
    for (const [place, runs, team = 'party'] of explored)
      if (realm.levels.has(place)) this.explored(place, team).restore(runs);
  }

  act(deed: Deed, sender: Team): Acted | Refusal {
    const result = act(this.realm, this.adventure, deed, sender);
    if (isRefusal(result)) return result;
    if (result.adventure.place !== this.adventure.place) this.opening = result.beats;
    this.adventure = result.adventure;
    this.news.push(...result.news);
    note(this.entries, deed);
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
      ...snapshotOf(this.realm, adventure),
      map: this.map,
      where: state.phase === 'combat' ? `${title}, round ${state.round}` : title,
      time,
      explored: TEAMS.flatMap((team) =>
        [...this.seen[team]].map(([name, seen]) => [name, seen.runs(), team] as const),
      ),
      controllers: this.controllers,
    };
  }

  replay(): Replay {
    return { map: this.map, origin: this.origin, entries: [...this.entries], end: digestOf(this.adventure) };
  }
}
