import { senderOf } from '../adventure/act.ts';
import { type News, isHalted } from '../adventure/adventure.ts';
import type { Deed } from '../adventure/deeds.ts';
import { type KnownAdventure, knownAdventure } from '../adventure/known-adventure.ts';
import type { Realm } from '../adventure/realm.ts';
import type { Decision } from '../ai/decide.ts';
import { makeObservable } from '../input/observable.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/commands.ts';
import { type Knowledge, type KnownBeat, knowledgeOf, knownTo } from '../rules/knowledge.ts';
import type { Stage } from '../rules/stage.ts';
import { type State, type Team, isOver, unitNamed } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { isUp } from '../rules/unit.ts';
import { type Controllers, humansOf } from './controllers.ts';
import type { Explored } from './explored.ts';
import { Playback } from './playback.ts';
import { type Pose, posesOf } from './poses.ts';
import type { Run } from './run.ts';
import type { Player } from './simulate.ts';
import type { Tape } from './tape.ts';
import { Viewer } from './viewer.ts';

/** Gives the AI's next command, in its own time. */
export type Thinker = (known: Knowledge) => Promise<Decision>;

export interface SessionOptions {
  /** Scripts that play in the AI's place. */
  readonly scripts?: Partial<Record<Team, Player>>;
  /** The side to watch when no person plays: the party, unless given. */
  readonly watch?: Team;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall, such as a hidden tab, the game resumes instead of catching up. */
export const LONGEST_FRAME = 250;

/** Whether a deed sets time going after a load. Looking over the party does not, nor does letting go of a key. */
function startsTime(deed: Deed): boolean {
  if (deed.type === 'steer') return deed.direction !== undefined;
  return !['lead', 'hold', 'equip', 'train', 'perk', 'difficulty'].includes(deed.type);
}

/**
 * One stay on one map: the clock's ticks, the turns of the AI and of scripts, and the showing of what happens.
 * It keeps the true game to itself: all that is public here is what the viewer knows.
 */
export class Session {
  readonly realm: Realm;
  readonly controllers: Controllers;
  readonly place: string;
  readonly stage: Stage;
  readonly playback: Playback;
  readonly viewer: Viewer;
  /** With a tape, the game is a replay: nobody thinks, and the player only watches. */
  readonly tape: Tape | undefined;
  /** The game as it stands, which may be ahead of what is shown. */
  adventure: KnownAdventure;
  poses: readonly Pose[] = [];
  paused = false;
  /** After a load, neither the clock nor the enemy moves until the player does. */
  held = false;
  /** Multiplies the speed of animations in combat, and of a whole replay. */
  speed = 1;
  /** How the last of the AI's units to act in sight chose, for the overlay. */
  thinking: Decision['thinking'];

  private readonly run: Run;
  private readonly think: Thinker;
  private readonly thoughts = new WeakMap<KnownBeat, Decision['thinking']>();
  /** Beats that wait for the next frame, by when the view and the HUD are listening. */
  private unshown: readonly KnownBeat[] | undefined;
  private pondering = false;
  private decided: (Decision & { readonly state: State }) | undefined;
  private fault: { thrown: unknown } | undefined;
  private beforeTick: Knowledge | undefined;
  private sinceTick = 0;

  constructor(run: Run, think: Thinker, tape?: Tape, { scripts = {}, watch = 'party' }: SessionOptions = {}) {
    const { place, state } = run.adventure;
    this.run = run;
    this.realm = run.realm;
    this.controllers = run.controllers;
    this.place = place;
    this.stage = run.realm.stage(place);
    this.think = async (known) => {
      const script = scripts[known.team];
      return script ? { command: script(this.stage, known) } : think(known);
    };
    this.tape = tape;
    const humans = tape ? [] : humansOf(run.controllers);
    this.viewer = new Viewer(humans.length > 0 ? humans : [watch], this.awaited, state);
    const opening = run.opening.filter(({ event }) => event.type === 'turn-began');
    const known = knownTo(this.viewer.team, { state, beats: opening });
    this.adventure = knownAdventure(run.adventure, known.state);
    this.unshown = known.beats;
    this.playback = new Playback(known.state);
    this.playback.listen(({ beat }) => (this.thinking = this.thoughts.get(beat) ?? this.thinking));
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
    return this.run.explored(this.place, this.viewer.team);
  }

  /** The party has taken an exit, and this session is over. */
  get departed(): boolean {
    return this.run.adventure.place !== this.place;
  }

  /** Whether the person at the screen plays the side that it shows, and does not only watch it. */
  get playable(): boolean {
    return !this.tape && this.controllers[this.viewer.team] === 'human';
  }

  /** Whether an order from the player would be carried out now. */
  get ready(): boolean {
    const { playback, unshown, state, halted, playable } = this;
    return !playback.busy && !unshown && state.turn === state.team && !halted && playable;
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
    return this.departed || isHalted(this.run.adventure);
  }

  /** The side that the game is waiting for. Conversations and shops are the party's. */
  private get awaited(): Team {
    const { adventure } = this.run;
    return isHalted(adventure) ? 'party' : adventure.state.turn;
  }

  /** A deed of the player's. */
  send(deed: Deed): Refusal | undefined {
    const allowed = this.playable && !this.departed && !this.viewer.handOver;
    const refusal = allowed ? this.carryOut(deed, this.viewer.team) : ({ reason: 'not-your-turn' } as const);
    if (!refusal && startsTime(deed)) this.held = false;
    return refusal;
  }

  /** The news that has not been shown yet. It is all the party's. */
  takeNews(): News[] {
    return this.viewer.team === 'party' ? this.run.news.splice(0) : [];
  }

  /** Ends a hand-over. The new viewer is shown what its side saw of the other's turn, from the next frame. */
  takeOver(): void {
    const { adventure } = this.run;
    const backlog = this.viewer.takeOver(adventure.state);
    if (!backlog) return;
    this.adventure = knownAdventure(adventure, knowledgeOf(adventure.state, this.viewer.team));
    [this.unshown, this.beforeTick] = [backlog.beats, undefined];
    this.playback.add([], backlog.from);
    this.lookRound();
  }

  update(elapsed: number): void {
    if (this.fault) throw this.fault.thrown;
    if (this.paused || this.viewer.handOver) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    if (this.unshown) this.playback.add(this.unshown, this.state);
    this.unshown = undefined;
    this.playback.advance(this.shown.phase === 'exploring' && !this.tape ? ms : ms * this.speed);
    if (this.tape) this.playTape(this.tape, ms * this.speed);
    else if (!this.held) this.keepTime(ms);
    if (this.state.phase !== 'exploring' || this.halted) [this.beforeTick, this.sinceTick] = [undefined, 0];
    this.lookRound();
    if (!this.playback.busy && !isOver(this.state)) this.viewer.offerTo(this.awaited);
  }

  /** Ends the animations that are waiting. In a replay, goes on to the next map or to the end. */
  skip(): void {
    const { tape, playback } = this;
    playback.skip();
    while (tape && tape.verified === undefined && !this.departed) {
      this.playTape(tape, LONGEST_FRAME);
      playback.skip();
      this.lookRound();
    }
  }

  private keepTime(ms: number): void {
    if (!this.playback.busy) this.sinceTick += ms;
    while (this.sinceTick >= TICK_MS && this.state.phase === 'exploring' && !this.halted) {
      this.sinceTick -= TICK_MS;
      this.carryOut({ type: 'tick' }, this.state.turn);
    }
    this.ponder();
  }

  private playTape(tape: Tape, ms: number): void {
    if (!this.playback.busy) tape.wait(ms);
    while (!this.playback.busy && !this.departed) {
      const deed = tape.take(this.run.adventure);
      if (!deed) break;
      if (this.carryOut(deed, senderOf(this.run.adventure, deed))) tape.verified = false;
    }
    this.sinceTick = TICK_MS * Math.min(1, tape.share(this.run.adventure));
  }

  private lookRound(): void {
    this.poses = posesOf(this.playback, this.beforeTick, this.sinceTick / TICK_MS);
    for (const { unit, at } of this.poses) {
      if (unit.side === this.viewer.team && isUp(unit))
        this.explored.look(this.stage.world(this.shown), unit.name, at);
    }
  }

  private carryOut(deed: Deed, sender: Team, thinking?: Decision['thinking']): Refusal | undefined {
    const result = this.run.act(deed, sender);
    if (isRefusal(result)) return result;
    if (this.departed) return undefined;
    const { state, beats } = this.viewer.witness({ state: result.adventure.state, beats: result.beats });
    if (thinking && unitNamed(state, thinking.unit))
      for (const beat of beats) this.thoughts.set(beat, thinking);
    if (deed.type === 'tick') this.beforeTick = this.state;
    this.adventure = knownAdventure(result.adventure, state);
    this.playback.add(beats, state);
    return undefined;
  }

  /** The AI thinks while its last action is being shown, but acts only after it: a save is never further on. */
  private ponder(): void {
    const { decided } = this;
    const { state } = this.run.adventure;
    const { phase, turn } = state;
    if (
      this.pondering ||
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
      return this.ponder();
    }
    this.pondering = true;
    this.think(knowledgeOf(state, turn))
      .then((decision) => {
        this.pondering = false;
        this.decided = { ...decision, state };
        this.ponder();
      })
      .catch((thrown: unknown) => (this.fault = { thrown }));
  }
}
