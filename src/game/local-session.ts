import { senderOf } from '../adventure/act.ts';
import { isHalted, type Adventure, type News } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import { knownAdventure } from '../adventure/known-adventure.ts';
import type { Decision } from '../ai/decide.ts';
import type { TurnPlan } from '../ai/decision.ts';
import { isRefusal } from '../rules/apply.ts';
import { knowledgeOf, knownTo, type Knowledge, type KnownEvent } from '../rules/perception/knowledge.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { isOver, unitNamed, type PlayingSide, type State } from '../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../rules/state/time.ts';
import { humansOf, type Controllers } from './controllers.ts';
import type { Explored } from './explored.ts';
import type { Game } from './game.ts';
import type { Said } from './history.ts';
import type { Replayer } from './replayer.ts';
import { LONGEST_FRAME, Session } from './session.ts';
import { Viewer } from './viewer.ts';

/** Gives the AI's next command, asynchronously. */
export type Thinker = (known: Knowledge, plan?: TurnPlan) => Promise<Decision>;

export interface SessionOptions {
  /** The side to watch when no person plays: the party, unless given. */
  readonly watch?: PlayingSide;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Whether a command ends the pause after a load. Managing the party does not, nor does letting go of a key. */
function startsTime(command: Command): boolean {
  if (command.type === 'steer') return command.direction !== undefined;
  return !['lead', 'hold', 'equip', 'train', 'perk', 'difficulty'].includes(command.type);
}

/** The side that the game is waiting for. Conversations and shops are the party's. */
function awaitedIn(adventure: Adventure): PlayingSide {
  return isHalted(adventure) ? 'party' : adventure.state.turn;
}

/** A session of a game on this machine: the clock's ticks and the AI's turns. It keeps the true game to itself. */
export class LocalSession extends Session {
  readonly controllers: Controllers;
  private readonly game: Game;
  private readonly think: Thinker;
  private readonly thoughts = new WeakMap<KnownEvent, Decision['thinking']>();
  private awaitsDecision = false;
  private decided: (Decision & { readonly state: State }) | undefined;
  private fault: { thrown: unknown } | undefined;
  private beforeTick: Knowledge | undefined;
  private sinceTick = 0;

  constructor(game: Game, think: Thinker, replayer?: Replayer, { watch = 'party' }: SessionOptions = {}) {
    const { adventure } = game;
    const humans = replayer ? [] : humansOf(game.controllers);
    const viewer = new Viewer(humans.length > 0 ? humans : [watch], awaitedIn(adventure), adventure.state);
    const opening = game.opening.filter(({ event }) => event.type === 'turn-began');
    const { state, events } = knownTo(viewer.side, { state: adventure.state, events: opening });
    super(game.scenario, viewer, { adventure: knownAdventure(adventure, state), events }, replayer);
    this.game = game;
    this.controllers = game.controllers;
    this.think = think;
    this.playback.listen(({ recorded }) => (this.thinking = this.thoughts.get(recorded) ?? this.thinking));
    this.lookRound();
  }

  get explored(): Explored {
    return this.game.explored(this.place, this.viewer.side);
  }

  override get history(): readonly Said[] {
    return [...this.game.history, ...this.scene.said];
  }

  override get departed(): boolean {
    return this.game.adventure.place !== this.place;
  }

  protected override get halted(): boolean {
    return this.departed || isHalted(this.game.adventure);
  }

  send(command: Command): Refusal | undefined {
    const allowed = this.playable && !this.departed && !this.viewer.handOver;
    const refusal = allowed
      ? this.carryOut(command, this.viewer.side)
      : ({ reason: 'not-your-turn' } as const);
    if (!refusal && startsTime(command)) this.held = false;
    return refusal;
  }

  /** It is all the party's. */
  override takeNews(): News[] {
    return this.viewer.side === 'party' ? this.game.news.splice(0) : [];
  }

  /** The new viewer is shown what its side saw of the other's turn, from the next frame. */
  override takeOver(): void {
    const { adventure } = this.game;
    const backlog = this.viewer.takeOver(adventure.state);
    if (!backlog) return;
    this.adventure = knownAdventure(adventure, knowledgeOf(adventure.state, this.viewer.side));
    [this.unshown, this.beforeTick] = [backlog.events, undefined];
    this.playback.add([], backlog.from);
    this.lookRound();
  }

  /** In a replay, goes on to the next map or to the end. */
  override skip(): void {
    const { replayer, playback } = this;
    playback.skip();
    while (replayer && replayer.verified === undefined && !this.departed) {
      this.playReplay(replayer, LONGEST_FRAME);
      playback.skip();
      this.scene.skip();
      this.lookRound(this.beforeTick, this.sinceTick / TICK_MS);
    }
  }

  protected advance(ms: number): void {
    if (this.fault) throw this.fault.thrown;
    if (this.replayer) this.playReplay(this.replayer, ms * this.speed);
    else if (!this.held) this.keepTime(ms);
    if (this.state.phase !== 'exploring' || this.halted) [this.beforeTick, this.sinceTick] = [undefined, 0];
    this.lookRound(this.beforeTick, this.sinceTick / TICK_MS);
    if (!this.playback.busy && !isOver(this.state)) this.viewer.offerTo(awaitedIn(this.game.adventure));
  }

  private keepTime(ms: number): void {
    if (!this.playback.busy) this.sinceTick += ms;
    while (this.sinceTick >= TICK_MS && this.state.phase === 'exploring' && !this.halted) {
      this.sinceTick -= TICK_MS;
      this.carryOut({ type: 'tick' }, this.state.turn);
    }
    this.runAi();
  }

  private playReplay(replayer: Replayer, ms: number): void {
    const isIdle = (): boolean => !this.playback.busy && this.scene.finished;
    if (isIdle()) replayer.wait(ms);
    while (isIdle() && !this.departed) {
      const command = replayer.take(this.game.adventure);
      if (!command) break;
      if (this.carryOut(command, senderOf(this.game.adventure, command))) replayer.verified = false;
    }
    this.sinceTick = TICK_MS * Math.min(1, replayer.share(this.game.adventure));
  }

  private carryOut(
    command: Command,
    sender: PlayingSide,
    thinking?: Decision['thinking'],
  ): Refusal | undefined {
    const result = this.game.act(command, sender);
    if (isRefusal(result)) return result;
    if (this.departed) return undefined;
    const { state, events } = this.viewer.witness({ state: result.adventure.state, events: result.events });
    if (thinking && unitNamed(state, thinking.unit))
      for (const recorded of events) this.thoughts.set(recorded, thinking);
    if (command.type === 'tick') this.beforeTick = this.state;
    this.adventure = knownAdventure(result.adventure, state);
    this.followTalk(command);
    this.playback.add(events, state);
    return undefined;
  }

  /** Once its turn is on the screen the AI plays it straight through, so that its units can be shown acting together. */
  private runAi(): void {
    const { decided } = this;
    const { state } = this.game.adventure;
    const { phase, turn, round } = state;
    if (
      this.awaitsDecision ||
      this.paused ||
      this.halted ||
      phase !== 'combat' ||
      this.controllers[turn] === 'human'
    )
      return;
    if (decided?.state === state) {
      if (this.playback.busy && (this.shown.turn !== turn || this.shown.round !== round)) return;
      this.game.plan = decided.plan;
      // A refused command ends the turn, or the same one would be given for ever.
      if (this.carryOut(decided.command, turn, decided.thinking)) this.carryOut({ type: 'end-turn' }, turn);
      return this.runAi();
    }
    this.awaitsDecision = true;
    this.think(knowledgeOf(state, turn), this.game.plan)
      .then((decision) => {
        this.awaitsDecision = false;
        this.decided = { ...decision, state };
        this.runAi();
      })
      .catch((thrown: unknown) => (this.fault = { thrown }));
  }
}
