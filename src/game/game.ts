import { act } from '../adventure/act.ts';
import { isHalted, type Adventure, type News } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import type { AdventureResult } from '../adventure/draft.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { TurnPlan } from '../ai/decision.ts';
import { isRefusal } from '../rules/apply.ts';
import { openObjectives } from '../rules/objectives/progress.ts';
import type { Refusal } from '../rules/state/commands.ts';
import type { RecordedEvent } from '../rules/state/draft.ts';
import { PLAYING_SIDES, type PlayingSide } from '../rules/state/state.ts';
import { dayNumberOf } from '../save/days.ts';
import { encodeGame } from '../save/encode.ts';
import type { Save, SavedGame } from '../save/format/game.ts';
import type { SavedSeason } from '../save/format/season.ts';
import type { GameSetup } from '../save/format/setup.ts';
import type { TicketGo } from '../save/format/ticket.ts';
import { recordAfter, seasonAfter } from '../save/job-record.ts';
import { madeWithOf } from '../save/made-with.ts';
import { outcomeDigest } from '../save/outcome.ts';
import { beginAt, note, type Entry, type Origin, type Replay } from '../save/replay.ts';
import { SINGLE_PLAYER, type Controllers } from './controllers.ts';
import { Explored } from './explored.ts';
import { historyAfter, restoreHistory, type Said } from './history.ts';
import { fightAfter, fightFrom, type PlayedFight } from './played-fight.ts';
import { encodePlan, restorePlan } from './saved-plan.ts';

/** Nobody is on the move or under suspicion and no time is running out, so play can be taken up again from here. */
function isCalm(scenario: Scenario, adventure: Adventure): boolean {
  const { phase, units, inFlight } = adventure.state;
  const stirring = units.some(({ side, walk, alert, suspicion, health }) =>
    side === 'party' ? walk : health > 0 && (alert || suspicion > 0),
  );
  const isTimed = openObjectives(scenario.stage(adventure.place), adventure.state).some(
    ({ within, optional }) => within !== undefined && !optional,
  );
  return phase === 'exploring' && inFlight.length === 0 && !stirring && !isTimed && !isHalted(adventure);
}

/** The page sends these by itself, as time passes, a key comes up or someone is selected. */
function isIdle(command: Command): boolean {
  return (
    command.type === 'tick' || command.type === 'lead' || (command.type === 'steer' && !command.direction)
  );
}

/** A command that may have opened a conversation, with the answers since. Without `before`, the game began in it. */
interface LastOrders {
  readonly before?: { readonly adventure: Adventure; readonly history: readonly Said[] };
  readonly commands: Command[];
}

/** A whole game from its start or its loading, across maps, with the record of all that was done in it. */
export class Game {
  readonly scenario: Scenario;
  /** The first map, as `?map=` names it. */
  readonly map: string;
  readonly controllers: Controllers;
  adventure: Adventure;
  /** What happened as the party came on to the map that it is on. */
  opening: readonly RecordedEvent[];
  /** News that has not been shown yet. */
  readonly news: News[];
  history: readonly Said[] = [];
  readonly entries: Entry[] = [];
  /** How many commands have played it on since it was started or loaded. Waiting and choosing a leader do not. */
  moves = 0;
  /** Milliseconds played, including those before the last load. */
  played = 0;
  /** The last calm moment before the latest fight, to which a beaten party can go back. A scored game has none. */
  checkpoint: SavedGame | undefined;
  /** What was added to the map's files to make the scenario, and the season whose job this is. Saves carry both. */
  setup: GameSetup | undefined;
  season: SavedSeason | undefined;
  /** When the game is the first try at a daily ticket. */
  ticket: Omit<TicketGo, 'entries'> | undefined;
  /** The latest. Only a ticket's is kept in saves, so any other begins where the game was loaded. */
  fight: PlayedFight | undefined;
  /** The AI's, for the rest of its turn. */
  plan: TurnPlan | undefined;
  /** Where this game was started or loaded. */
  readonly origin: Origin;
  /** The moment before the party last left a map. */
  departure: Adventure | undefined;
  lastOrders: LastOrders = { commands: [] };
  private readonly seen = { party: new Map<string, Explored>(), enemy: new Map<string, Explored>() };
  /** What had been explored of maps that are missing. */
  private readonly missingExplored: Save['explored'] = [];
  /** The last calm moment since that fight began. At first it is where the game was started or loaded. */
  private calm: Adventure | undefined;

  /** Throws `Unreadable` for a save that cannot be played. */
  constructor(scenario: Scenario, map: string, from: Origin | Save, controllers = SINGLE_PLAYER) {
    this.controllers = 'game' in from ? from.controllers : controllers;
    const origin = 'game' in from ? from.game : from;
    const { adventure, events, news } = beginAt(scenario, origin);
    [this.scenario, this.map, this.origin] = [scenario, map, origin];
    [this.adventure, this.opening, this.news] = [adventure, events, [...news]];
    if (adventure.state.phase === 'exploring') this.calm = adventure;
    this.fight = fightFrom(adventure);
    if (!('game' in from)) return;
    this.fight &&= { ...this.fight, isResumed: true };
    if (from.ticket) {
      const { entries, ...ticket } = from.ticket;
      const start = beginAt(scenario, { seed: dayNumberOf(ticket.day), difficulty: adventure.difficulty });
      [this.ticket, this.fight] = [ticket, { start: start.adventure, entries: [...entries] as Entry[] }];
    }
    [this.played, this.checkpoint] = [from.played, from.checkpoint];
    [this.setup, this.season] = [from.setup, from.season];
    this.plan = restorePlan(from.plan);
    this.history = restoreHistory(scenario.content, from, adventure);
    this.missingExplored = from.explored.filter(({ map: place }) => !scenario.levels.has(place));
    for (const { map: place, side, runs } of from.explored)
      if (scenario.levels.has(place)) this.explored(place, side).restore(runs);
  }

  /** Nothing in it is taken back. */
  get isScored(): boolean {
    return (this.season ?? this.ticket) !== undefined;
  }

  /** Where a beaten party goes back to, at the present difficulty. Without a checkpoint, that is where this game was started or loaded. */
  get fallback(): Origin {
    return { ...(this.checkpoint ?? this.origin), difficulty: this.adventure.difficulty };
  }

  act(command: Command, sender: PlayingSide): AdventureResult | Refusal {
    const result = act(this.scenario, this.adventure, command, sender);
    if (isRefusal(result)) return result;
    if (result.adventure.place !== this.adventure.place)
      [this.opening, this.departure] = [result.events, this.adventure];
    if (!this.adventure.talk)
      this.lastOrders = { before: { adventure: this.adventure, history: this.history }, commands: [] };
    this.lastOrders.commands.push(command);
    this.history = historyAfter(this.history, this.adventure, command);
    if (!isIdle(command)) this.moves++;
    this.fight = fightAfter(this.fight, this.adventure, command, result.adventure);
    this.adventure = result.adventure;
    this.season &&= seasonAfter(this.season, result.events);
    this.ticket &&= {
      ...this.ticket,
      commands: this.ticket.commands + 1,
      record: recordAfter(this.ticket.record, result.events),
    };
    this.news.push(...result.news);
    note(this.entries, command);
    if (isCalm(this.scenario, this.adventure)) this.calm = this.adventure;
    else if (this.calm && !this.isScored && this.adventure.state.phase !== 'exploring')
      [this.checkpoint, this.calm] = [encodeGame(this.scenario, this.calm), undefined];
    return result;
  }

  explored(place: string, side: PlayingSide): Explored {
    const seen = this.seen[side];
    if (!seen.has(place)) seen.set(place, new Explored(this.scenario.levels.get(place)!.bounds));
    return seen.get(place)!;
  }

  /** `time` is in milliseconds since 1970. */
  save(time: number, adventure = this.adventure): Save {
    const { place, state } = adventure;
    const title = this.scenario.features(place).title ?? place;
    const explored = PLAYING_SIDES.flatMap((side) =>
      [...this.seen[side]].map(([map, seen]) => ({ map, side, runs: seen.runs() })),
    );
    return {
      map: this.map,
      where: state.phase === 'combat' ? `${title}, round ${state.round}` : title,
      time,
      played: Math.round(this.played),
      setup: this.setup,
      season: this.season,
      ticket: this.ticket && { ...this.ticket, entries: [...this.fight!.entries] },
      game: encodeGame(this.scenario, adventure),
      checkpoint: this.checkpoint && { ...this.checkpoint, difficulty: adventure.difficulty },
      history: this.history,
      explored: [...explored, ...this.missingExplored],
      plan: adventure === this.adventure && state.phase === 'combat' ? encodePlan(this.plan) : undefined,
      controllers: this.controllers,
    };
  }

  replay(): Replay {
    const { scenario, map, setup, origin, adventure } = this;
    const madeWith = madeWithOf(
      scenario,
      [adventure, ...adventure.left].map(({ place }) => place),
    );
    return { map, setup, madeWith, origin, entries: [...this.entries], end: outcomeDigest(adventure) };
  }
}
