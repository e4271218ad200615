import type { Refusal } from '../rules/commands.ts';
import { type Beat, Play } from '../rules/play.ts';
import type { Site } from '../rules/site.ts';
import type { Unit } from '../rules/unit.ts';
import { type Adventure, type Memory, type News, type Saying, isSameName } from './adventure.ts';
import type { Realm } from './realm.ts';

export interface Acted {
  readonly adventure: Adventure;
  /** Of the map that the party is on afterwards. */
  readonly beats: readonly Beat[];
  readonly news: readonly News[];
}

/** A deed's refusal, or nothing when it was carried out. */
export type Outcome = Refusal | undefined;

/** One deed being carried out. The map's state lives in `play` until it is over. */
export class Chapter {
  readonly realm: Realm;
  play: Play;
  readonly news: News[] = [];
  /** While a knot runs, news is told in the conversation. */
  sayings: Saying[] | undefined;
  private rest: Adventure;

  constructor(realm: Realm, adventure: Adventure) {
    this.realm = realm;
    this.rest = adventure;
    this.play = new Play(realm.stage(adventure.place), adventure.state);
  }

  get adventure(): Adventure {
    if (this.rest.state !== this.play.state) this.rest = { ...this.rest, state: this.play.state };
    return this.rest;
  }

  get site(): Site {
    return this.realm.site(this.rest.place);
  }

  get party(): Unit[] {
    return this.play.state.units.filter((unit) => unit.side === 'party');
  }

  set(changes: Partial<Omit<Adventure, 'state'>>): void {
    this.rest = { ...this.rest, ...changes };
  }

  remember(changes: Partial<Memory>): void {
    this.set({ memory: { ...this.rest.memory, ...changes } });
  }

  /** True the first time that it is called with an id on this map. */
  spend(id: string): boolean {
    const { spent } = this.rest.memory;
    if (!spent.includes(id)) this.remember({ spent: [...spent, id] });
    return !spent.includes(id);
  }

  /** Runs a knot once whatever is under way has finished. */
  cue(knot: string | undefined): void {
    if (knot !== undefined) this.set({ knots: [...this.rest.knots, knot] });
  }

  tell(news: News): void {
    (this.sayings ?? this.news).push(news);
  }

  unitCalled(name: string): Unit | undefined {
    return this.play.state.units.find((unit) => isSameName(unit.name, name));
  }

  result(): Acted {
    return { adventure: this.adventure, beats: this.play.beats, news: this.news };
  }
}
