import type { Decision } from '../ai/decide.ts';
import { type Applied, apply, isRefusal } from '../rules/apply.ts';
import type { Command, Refusal } from '../rules/commands.ts';
import { type Knowledge, knowledgeOf } from '../rules/knowledge.ts';
import type { Beat } from '../rules/play.ts';
import type { Stage } from '../rules/stage.ts';
import { type State, isVisibleTo, unitNamed } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { isUp } from '../rules/unit.ts';
import { Explored } from './explored.ts';
import { Playback } from './playback.ts';
import { type Pose, posesOf } from './poses.ts';

/** Gives the enemy's next command, in its own time. */
export type Thinker = (known: Knowledge) => Promise<Decision>;

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall, such as a hidden tab, the game resumes instead of catching up. */
const LONGEST_FRAME = 250;

/** One map being played: the clock's ticks, the enemy's turns, and the showing of what happens. */
export class Session {
  readonly stage: Stage;
  readonly playback: Playback;
  readonly explored: Explored;
  /** The true state, which may be ahead of the one shown. */
  state: State;
  poses: readonly Pose[] = [];
  paused = false;
  /** Multiplies the speed of animations in combat. */
  speed = 1;
  /** How the last enemy who acted in sight chose, for the overlay. */
  thinking: Decision['thinking'];

  private readonly think: Thinker;
  private readonly thoughts = new WeakMap<Beat, Decision['thinking']>();
  private opening: readonly Beat[] | undefined;
  private pondering = false;
  private fault: { thrown: unknown } | undefined;
  private beforeTick: State | undefined;
  private sinceTick = 0;

  constructor(stage: Stage, start: Applied, think: Thinker) {
    this.stage = stage;
    this.state = start.state;
    this.opening = start.beats;
    this.think = think;
    this.playback = new Playback(start.state);
    this.explored = new Explored(stage.level.bounds);
    this.playback.listen(({ beat }) => (this.thinking = this.thoughts.get(beat) ?? this.thinking));
    this.lookRound();
  }

  get shown(): State {
    return this.playback.shown;
  }

  /** Whether a command from the player would be carried out now. */
  get ready(): boolean {
    return !this.playback.busy && this.state.turn === 'party';
  }

  /** A command from the player. */
  send(command: Command): Refusal | undefined {
    return this.state.turn === 'party' ? this.carryOut(command) : { reason: 'not-your-turn' };
  }

  update(elapsed: number): void {
    if (this.fault) throw this.fault.thrown;
    if (this.paused) return;
    const ms = Math.min(elapsed, LONGEST_FRAME);
    // The opening beats wait for the first frame, by when the view and the HUD are listening.
    if (this.opening)
      this.playback.add(
        this.opening.filter(({ event }) => event.type === 'turn-began'),
        this.state,
      );
    this.opening = undefined;
    this.playback.advance(this.shown.phase === 'exploring' ? ms : ms * this.speed);

    if (this.state.phase === 'exploring' && !this.playback.busy) this.sinceTick += ms;
    while (this.sinceTick >= TICK_MS && this.state.phase === 'exploring') {
      this.sinceTick -= TICK_MS;
      this.beforeTick = this.state;
      this.carryOut({ type: 'tick' });
    }
    if (this.state.phase !== 'exploring') [this.beforeTick, this.sinceTick] = [undefined, 0];
    this.ponder();
    this.lookRound();
  }

  private lookRound(): void {
    this.poses = posesOf(this.playback, this.beforeTick, this.sinceTick / TICK_MS);
    for (const { unit, at } of this.poses) {
      if (unit.side === 'party' && isUp(unit))
        this.explored.look(this.stage.world(this.shown), unit.name, at);
    }
  }

  private carryOut(command: Command, thinking?: Decision['thinking']): Refusal | undefined {
    const result = apply(this.stage, this.state, command);
    if (isRefusal(result)) return result;
    const thinker = thinking && unitNamed(result.state, thinking.unit);
    if (thinker && isVisibleTo(result.state, 'party', thinker))
      for (const beat of result.beats) this.thoughts.set(beat, thinking);
    this.state = result.state;
    this.playback.add(result.beats, result.state);
    return undefined;
  }

  /** The enemy thinks ahead while its last action is still being shown. */
  private ponder(): void {
    if (this.pondering || this.paused || this.state.phase !== 'combat' || this.state.turn !== 'enemy') return;
    this.pondering = true;
    this.think(knowledgeOf(this.state, 'enemy'))
      .then(({ command, thinking }) => {
        // Something that it could not know, such as a hidden body in a doorway, may make its order illegal.
        if (this.carryOut(command, thinking)) this.carryOut({ type: 'end-turn' });
        this.pondering = false;
        this.ponder();
      })
      .catch((thrown: unknown) => (this.fault = { thrown }));
  }
}
