// Keeps a preview up to date, in a few milliseconds of each frame.
import type { Session } from '../game/session.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Coroutine } from '../world/coroutine.ts';
import type { CommandQueue } from './command-queue.ts';
import { isViolent, searchSteps, type UnitIntent } from './intent.ts';
import { NO_CONSEQUENCES, searchConsequences, type Consequences, type Preview } from './preview.ts';
import { sketchOf, type Sketch } from './sketch.ts';

/** While exploring, a route and a forecast are kept for this many ticks. */
const STALE_TICKS = { route: 5, forecast: 10 } as const;
/** Milliseconds that one frame may spend. */
const FRAME_MS = 5;

/** Work on one part of a preview, and the latest that it has given. */
interface Part<Value> {
  readonly key: string;
  readonly known: Knowledge;
  work?: Generator<Value | undefined, Value, undefined>;
  value?: Value;
}

/** While exploring the state changes at every tick, so work that is under way goes on, and a fresh result stands. */
function isCurrent(part: Part<unknown>, known: Knowledge, ticks: number): boolean {
  const passed = known.tick - part.known.tick;
  const isRecent = passed > 0 && (part.work !== undefined || passed < ticks);
  return part.known === known || (isExploring(part.known, known) && isRecent);
}

function isExploring(...states: Knowledge[]): boolean {
  return states.every(({ phase }) => phase === 'exploring');
}

/** Starts a part again if it is out of date, and works on it until `isLate`. */
function advanced<Value>(
  last: Part<Value> | undefined,
  { key, known, ticks }: { key: string; known: Knowledge; ticks: number },
  start: () => NonNullable<Part<Value>['work']>,
  isLate: () => boolean,
): Part<Value> {
  const same = last?.key === key ? last : undefined;
  const kept = same && isExploring(same.known, known) ? same.value : undefined;
  const part = same && isCurrent(same, known, ticks) ? same : { key, known, work: start(), value: kept };
  while (part.work && !isLate()) {
    const { done, value } = part.work.next();
    // A whole result from a moment ago is better than half of a new one.
    part.value = done ? value : (part.value ?? value);
    if (done) part.work = undefined;
  }
  return part;
}

export class Previewer {
  private sketch: Part<Sketch> | undefined;
  private consequences: Part<Consequences> | undefined;
  private last: { sketch?: Sketch; consequences?: Consequences; preview?: Preview } = {};

  forget(): void {
    this.sketch = this.consequences = undefined;
  }

  /** The same object is given for as long as nothing in it changes. `now` is a clock, in milliseconds. */
  update(
    session: Session,
    commands: CommandQueue,
    intent: UnitIntent,
    now: () => number,
  ): Preview | undefined {
    const { stage, state: known } = session;
    const [key, deadline] = [
      JSON.stringify([intent, commands.plan.orders, commands.plan.stage]),
      now() + FRAME_MS,
    ];
    let pieces = 0;
    // Even the slowest frame does one piece of work.
    const isLate = (): boolean => pieces++ > 0 && now() >= deadline;
    const sketching = function* (): Coroutine<Sketch> {
      const { known: state, first } = commands.plan.settingFor(intent);
      const steps = yield* searchSteps(stage, state, intent, commands.reach);
      return sketchOf(stage, state, intent, steps, first);
    };
    const ticks = intent.type === 'go' ? STALE_TICKS.route : 0;
    this.sketch = advanced(this.sketch, { key, known, ticks }, sketching, isLate);
    const sketch = this.sketch.value;
    if (!sketch) return undefined;
    const begun = { key, known: this.sketch.known, ticks: STALE_TICKS.forecast };
    if (!this.sketch.work)
      this.consequences = advanced(this.consequences, begun, () => searchConsequences(stage, sketch), isLate);
    const consequences = this.consequences?.key === key ? this.consequences.value : undefined;
    if (sketch !== this.last.sketch || consequences !== this.last.consequences)
      this.last = {
        sketch,
        consequences,
        preview: { ...sketch, ...(consequences ?? { ...NO_CONSEQUENCES, isPending: isViolent(intent) }) },
      };
    return this.last.preview;
  }
}
