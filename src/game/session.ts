import { type News, isHalted } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import type { KnownAdventure } from '../adventure/known-adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { Decision } from '../ai/decide.ts';
import { makeObservable } from './observable.ts';
import type { Refusal } from '../rules/state/commands.ts';
import type { Knowledge, KnownEvent } from '../rules/perception/knowledge.ts';
import { isOver, type PlayingSide } from '../rules/state/state.ts';
import type { Stage } from '../rules/state/stage.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import type { Controllers } from './controllers.ts';
import type { Explored } from './explored.ts';
import type { Said } from './history.ts';
import { Playback } from './playback.ts';
import { type Pose, posesOf } from './poses.ts';
import type { Replayer } from './replayer.ts';
import { Scene } from './scene.ts';
import { rewound, scenePoses } from './scene-poses.ts';
import { stateSoFar } from './scene-state.ts';
import type { Viewer } from './viewer.ts';

/** The most milliseconds that one frame counts for, so that the game does not race to catch up after a stall. */
export const LONGEST_FRAME = 250;

/** What a side knows at some moment, and the events that it saw lead up to it. */
export interface KnownResult {
  readonly adventure: KnownAdventure;
  readonly events: readonly KnownEvent[];
}

/**
 * One stay on one map, as the viewer knows it, and the showing of what happens there. A subclass carries out the
 * commands and supplies their results: from a game on this machine, or from a room on a server.
 */
export abstract class Session {
  readonly scenario: Scenario;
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
  /** Hears of a command that was refused after `send` had let it go. */
  onRefusal: (refusal: Refusal) => void = () => {};
  /** Those who played each side, for the replay of a fight between two people online. */
  sideNames: Readonly<Record<PlayingSide, string>> | undefined;
  abstract readonly controllers: Controllers;
  abstract readonly explored: Explored;

  /** Events that wait for the next frame, by when the view and the HUD are listening. */
  protected unshown: readonly KnownEvent[] | undefined;
  private beforeScene: readonly Pose[] = [];

  constructor(scenario: Scenario, viewer: Viewer, { adventure, events }: KnownResult, replayer?: Replayer) {
    this.scenario = scenario;
    this.place = adventure.place;
    this.stage = scenario.stage(adventure.place);
    this.viewer = viewer;
    this.replayer = replayer;
    this.adventure = adventure;
    this.unshown = events;
    this.playback = new Playback(adventure.state);
    this.scene = new Scene();
    this.followTalk();
    makeObservable(this, ['held', 'adventure', 'thinking']);
  }

  get state(): Knowledge {
    return this.adventure.state;
  }

  get shown(): Knowledge {
    return stateSoFar(this.scene, this.stage, this.playback.shown);
  }

  /** All that the viewer has been shown of conversations, oldest first. */
  get history(): readonly Said[] {
    return this.scene.said;
  }

  /** The party has taken an exit, and this session is over. */
  get departed(): boolean {
    return false;
  }

  /** Whether the person at the screen plays the side that it shows, and does not only watch it. */
  get playable(): boolean {
    return !this.replayer && this.controllers[this.viewer.side] === 'human';
  }

  /** The standing units that the player may select. */
  get squad(): Unit[] {
    return this.shown.units.filter((unit) => unit.side === this.viewer.side && isUp(unit));
  }

  /** False while the game is on a server that cannot be reached. */
  get connected(): boolean {
    return true;
  }

  /** Whether the turn that is shown is waiting for the player. */
  get toMove(): boolean {
    return this.playable && this.shown.turn === this.shown.side;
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
      !isOver(this.state) &&
      (this.state.phase === 'exploring' || this.controllers[this.state.turn] !== 'human')
    );
  }

  protected get halted(): boolean {
    return isHalted(this.adventure);
  }

  /** A command of the player's. */
  abstract send(command: Command): Refusal | undefined;

  /** The news that has not been shown yet. */
  takeNews(): News[] {
    return [];
  }

  /** Ends a hand-over, where two people share the screen. */
  takeOver(): void {}

  update(elapsed: number): void {
    if (this.paused || this.viewer.handOver) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    if (this.unshown) this.playback.add(this.unshown, this.state);
    this.unshown = undefined;
    this.playback.advance(this.shown.phase === 'exploring' && !this.replayer ? ms : ms * this.speed);
    this.followTalk();
    if (!this.playback.busy) this.scene.advance(this.replayer ? ms * this.speed : ms, !this.playable);
    if (this.scene.spent && this.playable) this.send({ type: 'close' });
    this.advance(ms);
  }

  /** Ends the animations that are waiting. */
  skip(): void {
    this.playback.skip();
  }

  /** Takes the game on by one frame, and ends with `lookRound`. */
  protected abstract advance(ms: number): void;

  /** Gives the scene the game's conversation, when that has changed. `cause` is the command that changed it. */
  protected followTalk(cause?: Command): void {
    if (this.adventure.talk === this.scene.talk) return;
    this.beforeScene = this.poses;
    this.scene.open(this.adventure, cause?.type === 'choose');
  }

  /** `share` is how much of the tick since `beforeTick` has passed. */
  protected lookRound(beforeTick?: Knowledge, share = 0): void {
    const { playback, scene } = this;
    const inSight = posesOf(playback, beforeTick, share);
    if (playback.busy) this.beforeScene = inSight;
    this.poses = playback.busy
      ? inSight.map((pose) => (pose.moving ? pose : rewound(scene, pose)))
      : scenePoses(this, inSight, this.beforeScene);
    for (const { unit, at } of this.poses) {
      if (unit.side === this.viewer.side && isUp(unit))
        this.explored.look(this.stage.world(this.shown), unit.name, at);
    }
  }
}
