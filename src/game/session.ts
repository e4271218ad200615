import { senderOf } from '../adventure/act.ts';
import { type News, isHalted } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import { type KnownAdventure, knownAdventure } from '../adventure/known-adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { Decision } from '../ai/decide.ts';
import { makeObservable } from './observable.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { type Knowledge, type KnownEvent, knowledgeOf, knownTo } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { type State, type PlayingSide, isOver, unitNamed } from '../rules/state/state.ts';
import { TICKS_PER_SECOND } from '../rules/state/time.ts';
import { isUp } from '../rules/state/unit.ts';
import { type Controllers, humansOf } from './controllers.ts';
import type { Explored } from './explored.ts';
import { Playback } from './playback.ts';
import { type Pose, posesOf } from './poses.ts';
import type { Game } from './game.ts';
import type { Replayer } from './replayer.ts';
import { Scene } from './scene.ts';
import { scenePoses } from './scene-poses.ts';
import { Viewer } from './viewer.ts';

/** Gives the AI's next command, asynchronously. */
export type Thinker = (known: Knowledge) => Promise<Decision>;

export interface SessionOptions {
  /** The side to watch when no person plays: the party, unless given. */
  readonly watch?: PlayingSide;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The most milliseconds that one frame counts for, so that the game does not race to catch up after a stall. */
export const LONGEST_FRAME = 250;

/** Whether a command ends the pause after a load. Managing the party does not, nor does letting go of a key. */
function startsTime(command: Command): boolean {
  if (command.type === 'steer') return command.direction !== undefined;
  return !['lead', 'hold', 'equip', 'train', 'perk', 'difficulty'].includes(command.type);
}

/**
 * One stay on one map: the clock's ticks, the AI's turns, and the showing of what happens.
 * It keeps the true game to itself: all that is public here is what the viewer knows.
 */
export class Session {
  readonly scenario: Scenario;
  readonly controllers: Controllers;
  readonly place: string;
  readonly stage: Stage;
  readonly playback: Playback;
  readonly scene: Scene;
  readonly viewer: Viewer;
  /** With a replayer, the game is a replay: nobody thinks, and the player only watches. */
  readonly replayer: Replayer | undefined;
  /** The game as it stands, which may be ahead of what is shown. */
  adventure: KnownAdventure;
  poses: readonly Pose[] = [];
  paused = false;
  /** After a load, neither the clock nor the enemy moves until the player does. */
  held = false;
  /** Multiplies the speed of animations in combat, and of a whole replay. */
  speed = 1;
  /** The reasons for the last decision of an AI unit in sight, for the thinking overlay. */
  thinking: Decision['thinking'];

  private readonly game: Game;
  private readonly think: Thinker;
  private readonly thoughts = new WeakMap<KnownEvent, Decision['thinking']>();
  /** Events that wait for the next frame, by when the view and the HUD are listening. */
  private unshown: readonly KnownEvent[] | undefined;
  private awaitsDecision = false;
  private decided: (Decision & { readonly state: State }) | undefined;
  private fault: { thrown: unknown } | undefined;
  private beforeTick: Knowledge | undefined;
  private sinceTick = 0;
  private beforeScene: readonly Pose[] = [];

  constructor(game: Game, think: Thinker, replayer?: Replayer, { watch = 'party' }: SessionOptions = {}) {
    const { place, state } = game.adventure;
    this.game = game;
    this.scenario = game.scenario;
    this.controllers = game.controllers;
    this.place = place;
    this.stage = game.scenario.stage(place);
    this.think = think;
    this.replayer = replayer;
    const humans = replayer ? [] : humansOf(game.controllers);
    this.viewer = new Viewer(humans.length > 0 ? humans : [watch], this.awaited, state);
    const opening = game.opening.filter(({ event }) => event.type === 'turn-began');
    const known = knownTo(this.viewer.side, { state, events: opening });
    this.adventure = knownAdventure(game.adventure, known.state);
    this.unshown = known.events;
    this.playback = new Playback(known.state);
    this.playback.listen(({ recorded }) => (this.thinking = this.thoughts.get(recorded) ?? this.thinking));
    this.scene = new Scene(game.history);
    this.scene.open(this.adventure);
    makeObservable(this, ['held', 'adventure', 'thinking']);
    this.lookRound();
  }

  get state(): Knowledge {
    return this.adventure.state;
  }

  get shown(): Knowledge {
    return this.playback.shown;
  }

  get explored(): Explored {
    return this.game.explored(this.place, this.viewer.side);
  }

  /** The party has taken an exit, and this session is over. */
  get departed(): boolean {
    return this.game.adventure.place !== this.place;
  }

  /** Whether the person at the screen plays the side that it shows, and does not only watch it. */
  get playable(): boolean {
    return !this.replayer && this.controllers[this.viewer.side] === 'human';
  }

  /** Whether a command from the player would be carried out now. */
  get ready(): boolean {
    const { playback, unshown, state, halted, playable } = this;
    return !playback.busy && !unshown && state.turn === state.side && !halted && playable;
  }

  /** Whether time would be passing, but for `held`. */
  get waiting(): boolean {
    return (
      this.held &&
      !this.halted &&
      (this.state.phase === 'exploring' || this.controllers[this.state.turn] !== 'human')
    );
  }

  private get halted(): boolean {
    return this.departed || isHalted(this.game.adventure);
  }

  /** The side that the game is waiting for. Conversations and shops are the party's. */
  private get awaited(): PlayingSide {
    const { adventure } = this.game;
    return isHalted(adventure) ? 'party' : adventure.state.turn;
  }

  /** A command of the player's. */
  send(command: Command): Refusal | undefined {
    const allowed = this.playable && !this.departed && !this.viewer.handOver;
    const refusal = allowed
      ? this.carryOut(command, this.viewer.side)
      : ({ reason: 'not-your-turn' } as const);
    if (!refusal && startsTime(command)) this.held = false;
    return refusal;
  }

  /** The news that has not been shown yet. It is all the party's. */
  takeNews(): News[] {
    return this.viewer.side === 'party' ? this.game.news.splice(0) : [];
  }

  /** Ends a hand-over. The new viewer is shown what its side saw of the other's turn, from the next frame. */
  takeOver(): void {
    const { adventure } = this.game;
    const backlog = this.viewer.takeOver(adventure.state);
    if (!backlog) return;
    this.adventure = knownAdventure(adventure, knowledgeOf(adventure.state, this.viewer.side));
    [this.unshown, this.beforeTick] = [backlog.events, undefined];
    this.playback.add([], backlog.from);
    this.scene.open(this.adventure);
    this.lookRound();
  }

  update(elapsed: number): void {
    if (this.fault) throw this.fault.thrown;
    if (this.paused || this.viewer.handOver) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    if (this.unshown) this.playback.add(this.unshown, this.state);
    this.unshown = undefined;
    this.playback.advance(this.shown.phase === 'exploring' && !this.replayer ? ms : ms * this.speed);
    if (!this.playback.busy) this.scene.advance(this.replayer ? ms * this.speed : ms, !this.playable);
    if (this.scene.spent && this.playable) this.send({ type: 'close' });
    if (this.replayer) this.playReplay(this.replayer, ms * this.speed);
    else if (!this.held) this.keepTime(ms);
    if (this.state.phase !== 'exploring' || this.halted) [this.beforeTick, this.sinceTick] = [undefined, 0];
    this.lookRound();
    if (!this.playback.busy && !isOver(this.state)) this.viewer.offerTo(this.awaited);
  }

  /** Ends the animations that are waiting. In a replay, goes on to the next map or to the end. */
  skip(): void {
    const { replayer, playback } = this;
    playback.skip();
    this.scene.skip();
    while (replayer && replayer.verified === undefined && !this.departed) {
      this.playReplay(replayer, LONGEST_FRAME);
      playback.skip();
      this.scene.skip();
      this.lookRound();
    }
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

  private lookRound(): void {
    const inSight = posesOf(this.playback, this.beforeTick, this.sinceTick / TICK_MS);
    if (this.playback.busy) this.beforeScene = inSight;
    this.poses = this.playback.busy
      ? inSight
      : scenePoses(this.scene, this.adventure, inSight, this.beforeScene);
    for (const { unit, at } of this.poses) {
      if (unit.side === this.viewer.side && isUp(unit))
        this.explored.look(this.stage.world(this.shown), unit.name, at);
    }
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
    const { talk } = this.scene;
    if (this.adventure.talk !== talk) {
      this.beforeScene = this.poses;
      this.scene.open(
        this.adventure,
        command.type === 'choose' ? talk?.choices[command.choice]?.text : undefined,
      );
    }
    this.playback.add(events, state);
    return undefined;
  }

  /** The AI thinks while its last action is shown, but acts only afterwards, so a save is never ahead of the screen. */
  private runAi(): void {
    const { decided } = this;
    const { state } = this.game.adventure;
    const { phase, turn } = state;
    if (
      this.awaitsDecision ||
      this.paused ||
      this.halted ||
      phase !== 'combat' ||
      this.controllers[turn] === 'human'
    )
      return;
    if (decided?.state === state) {
      if (this.playback.busy) return;
      // A refused command ends the turn, or the same one would be given for ever.
      if (this.carryOut(decided.command, turn, decided.thinking)) this.carryOut({ type: 'end-turn' }, turn);
      return this.runAi();
    }
    this.awaitsDecision = true;
    this.think(knowledgeOf(state, turn))
      .then((decision) => {
        this.awaitsDecision = false;
        this.decided = { ...decision, state };
        this.runAi();
      })
      .catch((thrown: unknown) => (this.fault = { thrown }));
  }
}
