import type { Scenario } from '../../adventure/scenario.ts';
import { Game } from '../../game/game.ts';
import { isRefusal } from '../../rules/apply.ts';
import type { MapCommand, Refusal } from '../../rules/state/commands.ts';
import type { Level } from '../../rules/state/level.ts';
import { PLAYING_SIDES, type PlayingSide, type State, fighters, isOver } from '../../rules/state/state.ts';
import { outcomeDigest } from '../../save/outcome.ts';
import { sha256Of } from '../fairness.ts';
import { type FightSetup, scenarioWith } from '../fight-setup.ts';
import type { FightSnapshot } from '../messages.ts';
import { squadShare } from '../squads.ts';
import { type FightUpdate, SideFeed } from '../updates.ts';

/** A fight as plain JSON. The state follows from it. */
export interface FightRecord {
  readonly number: number;
  readonly setup: FightSetup;
  readonly seed: string;
  /** The ids of the seats that play each side. A side with none is the AI's. */
  readonly seats: Readonly<Record<PlayingSide, readonly number[]>>;
  readonly commands: readonly MapCommand[];
  /** The seats that have ended the turn under way. */
  readonly done: readonly number[];
  /** The digest of what the commands came to. */
  readonly outcome?: string;
}

/** Some of a side's units, and whose they are. */
export interface Detachment {
  readonly seat?: number;
  readonly side: PlayingSide;
  readonly units: readonly string[];
}

/** The true game, who may command what in it, and what each side is told. */
export class OnlineFight {
  readonly game: Game;
  readonly level: Level;
  readonly feeds: Readonly<Record<PlayingSide, SideFeed>>;
  readonly detachments: readonly Detachment[];
  /** Hears each side's share of each command. */
  onUpdate: (side: PlayingSide, update: FightUpdate) => void = () => {};
  private readonly began: FightRecord;
  private done: readonly number[] = [];

  /** `map` is the scenario without the squads. Throws if the recorded commands no longer play. */
  constructor(map: Scenario, record: FightRecord) {
    const { setup, seed, seats } = record;
    const scenario = scenarioWith(map, setup.squads);
    this.began = record;
    this.level = scenario.levels.get(scenario.first)!;
    this.game = new Game(scenario, scenario.first, { seed, difficulty: 'normal', pitched: true });
    const start = { adventure: this.game.adventure, events: this.game.opening };
    this.feeds = { party: new SideFeed('party', start), enemy: new SideFeed('enemy', start) };
    this.detachments = PLAYING_SIDES.flatMap((side): Detachment[] => {
      const units = this.level.units.filter((unit) => unit.side === side).map(({ name }) => name);
      const own = (n: number): string[] => squadShare(n, seats[side].length).map((place) => units[place]!);
      return seats[side].length > 0
        ? seats[side].map((seat, n) => ({ seat, side, units: own(n) }))
        : [{ side, units }];
    });
    for (const command of record.commands) this.carryOut(command);
    if (record.outcome !== undefined && record.outcome !== outcomeDigest(this.game.adventure))
      throw new Error('the rules or the map have changed since its fight was stored');
    this.done = record.done;
  }

  get state(): State {
    return this.game.adventure.state;
  }

  get record(): FightRecord {
    const { entries, adventure } = this.game;
    return {
      ...this.began,
      commands: entries as MapCommand[],
      done: this.done,
      outcome: outcomeDigest(adventure),
    };
  }

  /** Differs for each turn. */
  get turn(): string {
    return `${this.state.round} ${this.state.turn}`;
  }

  get number(): number {
    return this.began.number;
  }

  /** Those that the turn is waiting for. */
  get toMove(): Detachment[] {
    if (isOver(this.state)) return [];
    const { turn } = this.state;
    const standing = fighters(this.state, turn);
    const own = this.detachments.filter(({ side }) => side === turn);
    const able = own.filter(({ units }) => standing.some(({ name }) => units.includes(name)));
    // Someone must end the turn of a side that has only reserves.
    return (able.length > 0 ? able : own).filter(
      ({ seat }) => seat === undefined || !this.done.includes(seat),
    );
  }

  detachmentOf(seat: number): Detachment | undefined {
    return this.detachments.find((one) => one.seat === seat);
  }

  snapshot(side: PlayingSide): FightSnapshot {
    const { number, setup, seed } = this.began;
    const { step, adventure, opening } = this.feeds[side];
    return { number, setup, hash: sha256Of(seed), step, adventure, events: step === 0 ? opening.events : [] };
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

  private carryOut(command: MapCommand): Refusal | undefined {
    const result = this.game.act(command, this.state.turn);
    if (isRefusal(result)) return result;
    if (command.type === 'end-turn') this.done = [];
    for (const side of PLAYING_SIDES) {
      const update = this.began.seats[side].length > 0 && this.feeds[side].next(result);
      if (update) this.onUpdate(side, update);
    }
    return undefined;
  }
}
