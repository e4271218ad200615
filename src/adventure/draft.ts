import type { Refusal } from '../rules/state/commands.ts';
import { type RecordedEvent, MapDraft } from '../rules/state/draft.ts';
import type { Features } from '../rules/state/features.ts';
import type { Unit } from '../rules/state/unit.ts';
import {
  type Adventure,
  type MapMemory,
  type News,
  type Saying,
  type StoryNews,
  isSameName,
} from './adventure.ts';
import type { Scenario } from './scenario.ts';

export interface AdventureResult {
  readonly adventure: Adventure;
  /** Of the map that the party is on afterwards. */
  readonly events: readonly RecordedEvent[];
  readonly news: readonly News[];
}

/** A command's refusal, or nothing when it was carried out. */
export type MaybeRefusal = Refusal | undefined;

/** One command being carried out. The map's state lives in `map` until it is over. */
export class AdventureDraft {
  readonly scenario: Scenario;
  map: MapDraft;
  readonly news: News[] = [];
  /** While a knot runs, news is told in the conversation. */
  sayings: Saying[] | undefined;
  private rest: Adventure;

  constructor(scenario: Scenario, adventure: Adventure) {
    this.scenario = scenario;
    this.rest = adventure;
    this.map = new MapDraft(scenario.stage(adventure.place), adventure.state);
  }

  get adventure(): Adventure {
    if (this.rest.state !== this.map.state) this.rest = { ...this.rest, state: this.map.state };
    return this.rest;
  }

  get features(): Features {
    return this.scenario.features(this.rest.place);
  }

  get party(): Unit[] {
    return this.map.state.units.filter((unit) => unit.side === 'party');
  }

  set(changes: Partial<Omit<Adventure, 'state'>>): void {
    this.rest = { ...this.rest, ...changes };
  }

  /** Gives a function that undoes whatever is done to this map and the adventure from now on. */
  checkpoint(): () => void {
    const { map, rest } = this;
    const [state, events] = [map.snapshot(), map.events.length];
    return () => {
      this.rest = rest;
      map.state = state;
      // This drops the draft's indexes of the units.
      map.set({ units: state.units });
      map.events.length = events;
    };
  }

  remember(changes: Partial<MapMemory>): void {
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

  tell(news: StoryNews): void {
    (this.sayings ?? this.news).push(news);
  }

  unitCalled(name: string): Unit | undefined {
    return this.map.state.units.find((unit) => isSameName(unit.name, name));
  }

  result(): AdventureResult {
    return { adventure: this.adventure, events: this.map.events, news: this.news };
  }
}
