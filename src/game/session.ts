import { senderOf } from '../adventure/act.ts';
import { isHalted } from '../adventure/adventure.ts';
import type { Deed } from '../adventure/deeds.ts';
import type { Decision } from '../ai/decide.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/commands.ts';
import { type Knowledge, knowledgeOf } from '../rules/knowledge.ts';
import type { Beat } from '../rules/play.ts';
import type { Stage } from '../rules/stage.ts';
import { type State, isVisibleTo, unitNamed } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { isUp } from '../rules/unit.ts';
import type { Explored } from './explored.ts';
import { Playback } from './playback.ts';
import { type Pose, posesOf } from './poses.ts';
import type { Run } from './run.ts';
import type { Tape } from './tape.ts';

/** Gives the enemy's next command, in its own time. */
export type Thinker = (known: Knowledge) => Promise<Decision>;

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall, such as a hidden tab, the game resumes instead of catching up. */
const LONGEST_FRAME = 250;
/** The deeds that the player may do while it is the enemy's turn. */
const ANY_TIME: readonly Deed['type'][] = ['choose', 'close', 'buy', 'sell', 'difficulty'];

/** One stay on one map: the clock's ticks, the enemy's turns, and the showing of what happens. */
export class Session {
  readonly run: Run;
  readonly place: string;
  readonly stage: Stage;
  readonly playback: Playback;
  readonly explored: Explored;
  /** With a tape, the game is a replay: nobody thinks, and the player only watches. */
  readonly tape: Tape | undefined;
  /** The true state, which may be ahead of the one shown. */
  state: State;
  poses: readonly Pose[] = [];
  paused = false;
  /** Multiplies the speed of animations in combat, and of a whole replay. */
  speed = 1;
  /** How the last enemy who acted in sight chose, for the overlay. */
  thinking: Decision['thinking'];

  private readonly think: Thinker;
  private readonly thoughts = new WeakMap<Beat, Decision['thinking']>();
  private opened = false;
  private pondering = false;
  private decided: (Decision & { readonly state: State }) | undefined;
  private fault: { thrown: unknown } | undefined;
  private beforeTick: State | undefined;
  private sinceTick = 0;

  constructor(run: Run, think: Thinker, tape?: Tape) {
    const { place, state } = run.adventure;
    this.run = run;
    this.place = place;
    this.stage = run.realm.stage(place);
    this.explored = run.explored(place);
    this.state = state;
    this.think = think;
    this.tape = tape;
    this.playback = new Playback(state);
    this.playback.listen(({ beat }) => (this.thinking = this.thoughts.get(beat) ?? this.thinking));
    this.lookRound();
  }

  get shown(): State {
    return this.playback.shown;
  }

  /** The party has taken an exit, and this session is over. */
  get departed(): boolean {
    return this.run.adventure.place !== this.place;
  }

  /** Whether an order from the player would be carried out now. */
  get ready(): boolean {
    return !this.playback.busy && this.state.turn === 'party' && !this.halted && !this.tape;
  }

  private get halted(): boolean {
    return this.departed || isHalted(this.run.adventure);
  }

  /** A deed of the player's. */
  send(deed: Deed): Refusal | undefined {
    const allowed =
      !this.tape && !this.departed && (this.state.turn === 'party' || ANY_TIME.includes(deed.type));
    return allowed ? this.carryOut(deed) : { reason: 'not-your-turn' };
  }

  update(elapsed: number): void {
    if (this.fault) throw this.fault.thrown;
    if (this.paused) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    if (!this.opened) {
      // This waits for the first frame, by when the view and the HUD are listening.
      const opening = this.run.opening.filter(({ event }) => event.type === 'turn-began');
      this.playback.add(opening, this.state);
      this.opened = true;
    }
    this.playback.advance(this.shown.phase === 'exploring' && !this.tape ? ms : ms * this.speed);
    if (this.tape) this.playTape(this.tape, ms * this.speed);
    else this.keepTime(ms);
    if (this.state.phase !== 'exploring' || this.halted) [this.beforeTick, this.sinceTick] = [undefined, 0];
    this.lookRound();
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
      this.carryOut({ type: 'tick' });
    }
    this.ponder();
  }

  private playTape(tape: Tape, ms: number): void {
    if (!this.playback.busy) tape.wait(ms);
    while (!this.playback.busy && !this.departed) {
      const deed = tape.take(this.run.adventure);
      if (!deed) break;
      if (this.carryOut(deed)) tape.verified = false;
    }
    this.sinceTick = TICK_MS * Math.min(1, tape.share(this.run.adventure));
  }

  private lookRound(): void {
    this.poses = posesOf(this.playback, this.beforeTick, this.sinceTick / TICK_MS);
    for (const { unit, at } of this.poses) {
      if (unit.side === 'party' && isUp(unit))
        this.explored.look(this.stage.world(this.shown), unit.name, at);
    }
  }

  private carryOut(deed: Deed, thinking?: Decision['thinking']): Refusal | undefined {
    const result = this.run.act(deed, senderOf(this.run.adventure, deed));
    if (isRefusal(result)) return result;
    if (this.departed) return undefined;
    const { state } = result.adventure;
    const thinker = thinking && unitNamed(state, thinking.unit);
    if (thinker && isVisibleTo(state, 'party', thinker))
      for (const beat of result.beats) this.thoughts.set(beat, thinking);
    if (deed.type === 'tick') this.beforeTick = this.state;
    this.state = state;
    this.playback.add(result.beats, state);
    return undefined;
  }

  /** The enemy thinks while its last action is being shown, but acts only after it: a save is never further on. */
  private ponder(): void {
    const { state, decided } = this;
    if (this.pondering || this.paused || this.halted || state.phase !== 'combat' || state.turn !== 'enemy')
      return;
    if (decided?.state === state) {
      if (this.playback.busy) return;
      // Something that it could not know, such as a hidden body in a doorway, may make its order illegal.
      if (this.carryOut(decided.command, decided.thinking)) this.carryOut({ type: 'end-turn' });
      return this.ponder();
    }
    this.pondering = true;
    this.think(knowledgeOf(state, 'enemy'))
      .then((decision) => {
        this.pondering = false;
        this.decided = { ...decision, state };
        this.ponder();
      })
      .catch((thrown: unknown) => (this.fault = { thrown }));
  }
}
