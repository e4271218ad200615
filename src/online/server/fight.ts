import type { AdventureResult } from '../../adventure/draft.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import { Game } from '../../game/game.ts';
import { isRefusal } from '../../rules/apply.ts';
import type { MapCommand, Refusal } from '../../rules/state/commands.ts';
import type { Level } from '../../rules/state/level.ts';
import { PLAYING_SIDES, type PlayingSide, type State, isOver } from '../../rules/state/state.ts';
import { type MadeWith, changesSince, madeWithOf } from '../../save/made-with.ts';
import type { Origin } from '../../save/replay.ts';
import { afterConceding } from '../concession.ts';
import { sha256Of } from '../fairness.ts';
import { scenarioWith } from '../fight-setup.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import type { FightEnd, FightSnapshot } from '../messages.ts';
import { type FightUpdate, SideFeed } from '../updates.ts';
import { type Detachment, detachmentsInTurn, detachmentsOf } from './detachments.ts';
import { type FightRecord, type FightTerms, type StoredState, saveIn, storedState } from './fight-record.ts';

/** The true game, who may command what in it, and what each side is told. */
export class OnlineFight {
  readonly start: FightTerms;
  readonly level: Level;
  readonly feeds: Readonly<Record<PlayingSide, SideFeed>>;
  readonly commands: MapCommand[];
  state: State;
  /** Hears each side's share of each command. */
  onUpdate: (side: PlayingSide, update: FightUpdate) => void = () => {};
  private readonly game: Game;
  private readonly origin: Origin;
  private readonly detachments: readonly Detachment[];
  private readonly madeWith: MadeWith | undefined;
  private done: readonly number[];
  private conceded: PlayingSide | undefined;
  /** Made when it is first wanted after a command. */
  private stored: StoredState | undefined;

  /** `map` is the scenario without the squads. Throws `Unreadable` for a state that is damaged. */
  constructor(map: Scenario, { commands, progress, ...start }: FightRecord) {
    const scenario = scenarioWith(map, start.setup);
    [this.start, this.commands] = [start, [...commands]];
    [this.done, this.conceded] = [progress?.done ?? [], progress?.conceded];
    this.level = scenario.levels.get(scenario.first)!;
    this.detachments = detachmentsOf(this.level, start.players);
    this.origin = { seed: start.seed, difficulty: 'normal', pitched: true };
    this.game = new Game(scenario, scenario.first, progress ? saveIn(progress.state) : this.origin);
    const isUpdated =
      progress && (!progress.madeWith || changesSince(scenario, progress.madeWith).length > 0);
    this.madeWith = isUpdated ? undefined : madeWithOf(scenario, [scenario.first]);
    const { adventure, opening: events } = this.game;
    const now = this.conceded ? afterConceding(adventure, this.conceded) : { adventure, events };
    const feed = (side: PlayingSide): SideFeed => new SideFeed(side, now, progress?.steps[side]);
    [this.state, this.feeds] = [now.adventure.state, { party: feed('party'), enemy: feed('enemy') }];
  }

  /** Its list of commands is the fight's own, and goes on growing. */
  get record(): FightRecord {
    const { commands, feeds, done, conceded, madeWith } = this;
    const state = (this.stored ??= storedState(this.game));
    const steps = { party: feeds.party.step, enemy: feeds.enemy.step };
    return { ...this.start, commands, progress: { state, steps, done, conceded, madeWith } };
  }

  /** Differs for each turn. */
  get turn(): string {
    return `${this.state.round} ${this.state.turn}`;
  }

  /** Those that the turn is waiting for. */
  get toMove(): Detachment[] {
    return detachmentsInTurn(this.state, this.detachments).filter(
      ({ seat }) => seat === undefined || !this.done.includes(seat),
    );
  }

  /** For the players, once it is over. */
  get end(): FightEnd {
    const { game, origin, commands, conceded, madeWith } = this;
    const isRecorded = madeWith !== undefined && commands.length <= ONLINE_LIMITS.commands;
    return { conceded, replay: isRecorded ? { ...game.replay(), origin, entries: commands } : undefined };
  }

  detachmentOf(seat: number): Detachment | undefined {
    return this.detachments.find((one) => one.seat === seat);
  }

  snapshot(side: PlayingSide): FightSnapshot {
    const { seed, ...start } = this.start;
    const { step, adventure, opening } = this.feeds[side];
    const events = step === 0 ? opening.events : [];
    return { ...start, hash: sha256Of(seed), isUpdated: !this.madeWith, step, adventure, events };
  }

  /** Allies act in any order, and the turn ends when the last has ended it. To act again takes that back. */
  command({ seat, side, units }: Detachment, command: MapCommand): Refusal | undefined {
    if (isOver(this.state)) return { reason: 'game-over' };
    if (side !== this.state.turn) return { reason: 'not-your-turn' };
    const unit =
      'unit' in command ? command.unit : command.type === 'undo' && this.state.undo.at(-1)?.unit.name;
    if (typeof unit === 'string' && !units.includes(unit)) return { reason: 'not-your-unit' };
    const others = this.done.filter((other) => other !== seat);
    if (command.type === 'end-turn') {
      if (seat === undefined) return this.carryOut(command);
      this.done = [...others, seat];
    } else {
      const refusal = this.carryOut(command);
      if (refusal) return refusal;
      this.done = others;
    }
    if (this.toMove.length === 0) this.endTurn();
    return undefined;
  }

  endTurn(): void {
    this.carryOut({ type: 'end-turn' });
  }

  concede(side: PlayingSide): void {
    this.conceded = side;
    this.announce(afterConceding(this.game.adventure, side));
  }

  private carryOut(command: MapCommand): Refusal | undefined {
    const result = this.game.act(command, this.state.turn);
    if (isRefusal(result)) return result;
    if (command.type === 'end-turn') this.done = [];
    // The room's list outlasts a restart, so the game's own is not needed.
    this.game.entries.length = 0;
    if (this.commands.length <= ONLINE_LIMITS.commands) this.commands.push(command);
    this.stored = undefined;
    this.announce(result);
    return undefined;
  }

  private announce(result: AdventureResult): void {
    this.state = result.adventure.state;
    for (const side of PLAYING_SIDES) {
      const update = this.start.players[side].length > 0 && this.feeds[side].next(result);
      if (update) this.onUpdate(side, update);
    }
  }
}
